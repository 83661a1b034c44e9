// Mirrors, series and the order of axes, which `smallest` finds in front of any layout.
#include <foregone/io.hpp>
#include <foregone/solve.hpp>
#include <support/catch.hpp>
#include <support/curves.hpp>
#include <support/listed.hpp>
#include <support/process.hpp>

#include <algorithm>
#include <random>
#include <sstream>

namespace fg = foregone;

namespace {

using namespace std::string_view_literals;
using numbers = std::vector<std::int64_t>;

auto smallest_of(const numbers& values, std::int64_t tolerance = 0, fg::chip target = fg::chip::m0) {
    auto table = fg::solve<fg::smallest>(fg::samples(values).within(tolerance).on(target), fg::allocating);
    REQUIRE(table.error() == fg::error::none);
    return std::move(table).value();
}

/// Adds a mirror image, with the glass on the last entry or past it.
void mirror(numbers& row, bool on_entry, bool inverts, std::int64_t sum) {
    for (std::size_t i = row.size() - (on_entry ? 1 : 0); i-- != 0;) {
        row.push_back(inverts ? sum - row[i] : row[i]);
    }
}

/// Series in turn, each a rough ramp with up to three mirrors.
numbers folded_series(std::mt19937_64& random) {
    std::vector<numbers> rows(1 + random() % 4);
    const std::size_t length = 20 + random() % 60;
    const std::int64_t scale = std::int64_t{1} << random() % 40,
                       sum = static_cast<std::int64_t>(random() % 99) - 49;
    for (numbers& row : rows) {
        auto level = static_cast<std::int64_t>(random() % 9'000) - 4'000;
        while (row.size() != length) {
            row.push_back((level += static_cast<std::int64_t>(random() % 5)) * scale);
        }
    }
    for (auto folds = 1 + random() % 3; folds != 0; --folds) {
        const bool on_entry = random() % 2 == 0;
        for (numbers& row : rows) {
            mirror(row, on_entry, random() % 2 == 0, sum);
        }
    }
    numbers values;
    for (std::size_t i = 0; i != rows.size() * rows[0].size(); ++i) {
        values.push_back(rows[i % rows.size()][i / rows.size()]);
    }
    return values;
}

std::string printed_by_c(const std::string& headers, const std::string& statements) {
    return test::run_c(headers + "#include <stdio.h>\nint main(void) { int n, k;\n" + statements +
                       "(void)k; return 0; }\n");
}

} // namespace

TEST_CASE("seeded mirrors and series are found, and read back in C++ and in C") {
    std::mt19937_64 random(24);
    std::ostringstream headers;
    std::string statements =
        R"(#define SHOW(t) for (n = 0; n != t##_COUNT; ++n) printf("%lld\n", (long long)t##_get((uint16_t)n));
)";
    std::string expected;
    unsigned mirrored = 0, in_series = 0;
    for (unsigned round = 0; round != 60; ++round) {
        const numbers values = folded_series(random);
        const auto table = smallest_of(values, 0, static_cast<fg::chip>(round % 4));
        CAPTURE(round);
        CHECK(std::ranges::equal(table, values));
        mirrored += test::contains(table.arrangement_name(), "mirrored") ? 1U : 0U;
        in_series += test::contains(table.arrangement_name(), "by series") ? 1U : 0U;

        const auto loose = smallest_of(values, 3, static_cast<fg::chip>(round % 4));
        const std::string name = "t" + std::to_string(round);
        REQUIRE(fg::write_c(headers, round % 3 == 0 ? loose : table, {name}) == fg::error::none);
        statements += "SHOW(" + name + ")\n";
        for (const std::int64_t value : round % 3 == 0 ? loose : table) {
            expected += std::to_string(value) + '\n';
        }
    }
    CHECK(mirrored >= 45);
    CHECK(in_series >= 30);
    CHECK(printed_by_c(headers.str(), statements) == expected);
}

TEST_CASE("one entry out of place rules a mirror out, unless the error allowed covers it") {
    for (const std::size_t place : {1U, 700U, 2'049U, 4'095U}) {
        numbers values = test::listed(4'096, test::sine);
        ++values[place];
        CAPTURE(place);
        const auto exact = smallest_of(values);
        CHECK((std::ranges::equal(exact, values) && exact.arrangement_name() == ""sv));
        const auto loose = smallest_of(values, 4);
        CHECK((loose.arrangement_name() == "mirrored"sv && loose.max_error() <= 4));
    }
}

TEST_CASE("three quarters of a wave is folded, and an order that must be kept is not") {
    CHECK(smallest_of(test::listed(3'072, test::sine)).bytes() <=
          smallest_of(test::listed(4'096, test::sine)).bytes() + 16);
    const numbers rising =
        test::listed(2'049, [](std::uint32_t n) { return test::sine((n + 3'072) % 4'096); });
    CHECK(smallest_of(rising).arrangement_name() == "mirrored"sv);
    CHECK(fg::solve<fg::smallest>(fg::samples(rising).within(2).monotonic(), fg::allocating)
              .value()
              .arrangement_name() == ""sv);
}

TEST_CASE("the compiler arranges as a program does") {
    constexpr auto twiddles = fg::tabulate<4'095, fg::smallest>(test::twiddles);
    STATIC_REQUIRE((twiddles.arrangement_name() == "by series, mirrored"sv && twiddles.flash_bytes() <= 600));
    const numbers values = test::listed(4'096, test::twiddles);
    CHECK((std::ranges::equal(twiddles, values) && twiddles.bytes() == smallest_of(values).bytes()));
}

TEST_CASE("a grid is stored along its smoothest axis, whichever that is") {
    constexpr auto cell = [](int slow, int smooth, int rough) {
        return smooth * smooth * (rough * rough % 7 + 1) + slow * 9'000;
    };
    constexpr auto map =
        fg::tabulate<fg::smallest>(fg::grid(fg::keys<3, 8>, fg::range<-9, 90>, fg::range<0, 4>), cell);
    STATIC_REQUIRE((map.arrangement_name() == "by rows"sv && map.bytes() < 120 && fg::verified(map, cell)));
    CHECK((map.at(8, 90, 4).value() == cell(8, 90, 4) && !map.at(8, 91, 4).has_value()));
    CHECK(std::ranges::equal(map, fg::tabulate(map.domain(), cell)));
    CHECK(fg::solve(map, fg::allocating).value().bytes() == map.bytes());

    constexpr auto bowl = [](int x, int y) { return 77'777 - x * x * (y * y % 5 + 2) - x % 3 * (x % 3); };
    constexpr auto loose = fg::tabulate<fg::within<6>>(fg::grid(fg::range<-60, 60>, fg::range<0, 9>), bowl);
    STATIC_REQUIRE((loose.arrangement_name() == "by rows, mirrored"sv && fg::verified(loose)));
    CHECK((loose.clamped(-99, -1) == bowl(-60, 0) && loose.clamped(99, 99) == bowl(60, 9)));

    std::ostringstream headers;
    REQUIRE((fg::write_c(headers, map, {"a"}) == fg::error::none &&
             fg::write_c(headers, loose, {"b"}) == fg::error::none));
    std::string expected = std::to_string(map.bytes()) + '\n';
    for (int n = -9; n <= 60; ++n) {
        for (int k = 0; k != 5; ++k) {
            expected += std::to_string(cell(8, n, k)) + ' ' + std::to_string(loose(n, 2 * k + 1)) + '\n';
        }
    }
    CHECK(printed_by_c(headers.str(), R"(printf("%u\n", a_BYTES);
for (n = -9; n <= 60; ++n) for (k = 0; k != 5; ++k)
    printf("%ld %ld\n", (long)a_get(8, (int16_t)n, (uint16_t)k), (long)b_clamped(n, 2 * k + 1));
)") == expected);
}

TEST_CASE("the choice weighs the code of the chip that it is for") {
    const numbers gamma = test::listed(128, [](std::uint32_t n) { return test::gamma(2 * n); });
    CHECK(smallest_of(gamma, 0, fg::chip::m0).layout_name() == "curves"sv);
    CHECK(smallest_of(gamma, 0, fg::chip::avr).layout_name() == "unpacked"sv);
}

TEST_CASE("samples of a large table do not rule out the layout that suits it") {
    const auto layout_for = [](auto function) {
        return std::string(smallest_of(test::listed(40'000, function)).layout_name());
    };
    const auto noise = [](std::uint64_t n) {
        return static_cast<std::int64_t>(fg::detail::scattered(n + 1) >> 44U);
    };
    CHECK(layout_for([&](std::uint32_t n) { return noise(n % 8'192); }) == "shared_blocks");
    CHECK(layout_for([&](std::uint32_t n) { return n < 3'000 ? noise(n) : 0; }) == "shared_blocks");
    CHECK(layout_for([&](std::uint32_t n) { return noise(static_cast<std::uint64_t>(noise(n)) % 50); }) ==
          "shared_blocks");
    CHECK(layout_for([&](std::uint32_t n) { return noise(n / 13) + n % 13 * (noise(n / 13) % 99); }) ==
          "pieces");
    CHECK(layout_for(noise) == "packed");
}
