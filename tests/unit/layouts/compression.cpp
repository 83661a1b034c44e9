// The layouts that plan or choose, on values that are made at run time.
#include "shapes.hpp"

#include <foregone/io.hpp>
#include <support/catch.hpp>
#include <support/process.hpp>

#include <algorithm>
#include <array>
#include <sstream>

namespace fg = foregone;

namespace {

using numbers = std::vector<std::int64_t>;

constexpr std::array<std::int64_t, 6> tolerances{0, 1, 2, 70, 1'000'000, INT64_MAX};

/// Calls `visit(values, tolerance)` for each shape, at several sizes and widths.
void each_case(unsigned rounds, std::size_t longest, const auto& visit) {
    constexpr std::array<unsigned, 10> widths{1, 7, 14, 16, 27, 32, 56, 57, 63, 64};
    std::mt19937_64 random(15);
    for (unsigned round = 0; round != rounds; ++round) {
        const auto kind = static_cast<test::shape>(round % test::shape_count);
        const std::size_t count = 1 + random() % (round % 5 == 0 ? 10 : longest);
        const unsigned bits = widths[random() % widths.size()];
        const std::int64_t tolerance = tolerances[round % 3 == 0 ? 0 : random() % tolerances.size()];
        CAPTURE(round, count, bits, tolerance);
        const auto levels = test::levels_of(kind, count, bits, random);
        visit(test::about_zero(levels, random() % 2 == 0 || bits == 64 ? bits : 64), tolerance);
    }
}

template <class Layout>
auto stored(const auto& samples) {
    auto table = fg::solve<Layout>(samples, fg::allocating);
    REQUIRE(table.error() == fg::error::none);
    return std::move(table).value();
}

/// Also requires each entry to be in the range of the values, and both ends to be exact.
template <class Value>
std::uint64_t worst_error(const auto& table, const std::vector<Value>& values) {
    const auto [least, most] = std::ranges::minmax(values);
    std::uint64_t worst = 0;
    bool in_range = true;
    for (std::size_t i = 0; i != values.size(); ++i) {
        const auto [low, high] = std::minmax({table[i], values[i]});
        worst = std::max(worst, static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low));
        in_range = in_range && low >= least && high <= most;
    }
    REQUIRE(in_range);
    REQUIRE((table[0] == values.front() && table[values.size() - 1] == values.back()));
    return worst;
}

template <class Layout>
std::uint64_t checked_flash(const numbers& values, std::int64_t tolerance) {
    const auto table = stored<Layout>(fg::samples(values).within(tolerance));
    CAPTURE(table.layout_name());
    CHECK(worst_error(table, values) == table.max_error());
    CHECK(table.max_error() <= static_cast<std::uint64_t>(tolerance));
    return table.flash_bytes();
}

struct listed_reading {
    std::array<std::uint64_t, 4> values;
    std::uint64_t operator()(std::uint32_t i) const { return values.at(i); }
};

} // namespace

TEST_CASE("every layout keeps within the tolerance, and smallest takes about the least flash of any") {
    each_case(400, 700, [](const numbers& values, std::int64_t tolerance) {
        const std::uint64_t least = std::min(
            {checked_flash<fg::packed>(values, tolerance), checked_flash<fg::pieces>(values, tolerance),
             checked_flash<fg::curves>(values, tolerance), checked_flash<fg::lines>(values, tolerance),
             checked_flash<fg::shared_blocks>(values, tolerance)});
        // A plain array is kept unless another is clearly smaller.
        CHECK(checked_flash<fg::smallest>(values, tolerance) <= least + least / 4 + 32);
    });
}

TEST_CASE("monotonic values stay monotonic if asked, and others are refused") {
    unsigned disordered = 0;
    each_case(200, 400, [&](numbers values, std::int64_t tolerance) {
        const auto in_order = [](const auto& each) {
            return std::is_sorted(each.begin(), each.end()) ||
                   std::is_sorted(each.begin(), each.end(), std::greater());
        };
        const auto asked = fg::samples(values).within(tolerance);
        CHECK(fg::solve<fg::smallest>(asked.monotonic(), fg::allocating).error() ==
              (in_order(values) ? fg::error::none : fg::error::not_monotonic));

        const bool rising = values.size() % 2 == 0;
        std::ranges::sort(values, [&](auto a, auto b) { return rising ? a < b : a > b; });
        const auto table = stored<fg::smallest>(asked.monotonic());
        const numbers read(table.begin(), table.end());
        CHECK((rising ? std::ranges::is_sorted(read) : std::ranges::is_sorted(read, std::greater())));
        CHECK(worst_error(table, values) <= static_cast<std::uint64_t>(tolerance));
        const auto free = stored<fg::smallest>(asked);
        disordered += in_order(numbers(free.begin(), free.end())) ? 0U : 1U;
    });
    CHECK(disordered > 0);
}

TEST_CASE("exported C reads what the table reads") {
    std::ostringstream program;
    std::string calls;
    std::string expected;
    unsigned count = 0;
    const auto add = [&](const auto& table) {
        const std::string name = "t" + std::to_string(count++);
        REQUIRE(fg::write_c(program, table, {name}) == fg::error::none);
        calls += "SHOW(" + name + ")\n";
        expected += std::to_string(table.bytes()) + '\n';
        for (const std::int64_t value : table) {
            expected += std::to_string(value) + '\n';
        }
    };
    each_case(24, 150, [&](const numbers& values, std::int64_t tolerance) {
        add(stored<fg::curves>(fg::samples(values).within(tolerance)));
        add(stored<fg::lines>(fg::samples(values).within(tolerance)));
        add(stored<fg::shared_blocks>(fg::samples(values)));
    });
    CHECK(test::run_c(program.str() + R"(#include <stdio.h>
#define SHOW(t) printf("%u\n", t##_BYTES); for (n = 0; n != t##_COUNT; ++n) printf("%lld\n", (long long)t##_get(n));
int main(void) { uint16_t n;
)" + calls + "return 0; }\n") == expected);
}

TEST_CASE("the buffer that is asked for is enough, and a small one is refused") {
    each_case(24, 200, [](const numbers& values, std::int64_t tolerance) {
        const auto asked = fg::samples(values).within(tolerance);
        std::vector<char> buffer(fg::workspace_bytes<fg::smallest>(asked));
        CHECK(fg::solve<fg::smallest>(asked, buffer).value().bytes() == stored<fg::smallest>(asked).bytes());
        buffer.resize(8 * values.size() + 16);
        CHECK(fg::solve<fg::smallest>(asked, buffer).error() == fg::error::workspace_too_small);
    });
}

TEST_CASE("samples have a first index of either sign, and refuse what cannot be stored") {
    const numbers values{5, -7, 9};
    const auto table = stored<fg::smallest>(fg::samples(values).from(-2));
    CHECK(fg::check_now(
              table, [&](int n) { return values.at(static_cast<std::size_t>(n) + 2); }, fg::allocating)
              .ok);
    CHECK((table.first() == -2 && table.last() == 0 && table[-1] == -7 && table.at(0).value() == 9));
    CHECK(numbers(table.begin(), table.end()) == values);
    CHECK(table.at(-3).error() == fg::error::below_first);
    CHECK(table.at(INT64_MIN).error() == fg::error::below_first);
    CHECK(table.at(1).error() == fg::error::past_last);
    CHECK(table.at(UINT64_MAX).error() == fg::error::past_last);

    const auto error_of = [](const auto& asked) {
        return fg::solve<fg::smallest>(asked, fg::allocating).error();
    };
    CHECK(error_of(fg::samples(values.data(), 0)) == fg::error::empty_range);
    CHECK(error_of(fg::samples(values.data(), SIZE_MAX)) == fg::error::past_limit);
    CHECK(error_of(fg::samples(values).from(INT32_MAX - 2)) == fg::error::none);
    CHECK(error_of(fg::samples(values).from(INT32_MAX - 1)) == fg::error::past_limit);
    CHECK(error_of(fg::samples(values).from(INT64_MIN)) == fg::error::below_first);
    CHECK(error_of(fg::samples(values).within(-1)) == fg::error::negative_limit);
    const auto stop = [](std::uint64_t, std::uint64_t) { return false; };
    CHECK(fg::solve<fg::smallest>(fg::samples(values), fg::allocating, stop).error() == fg::error::cancelled);
}

TEST_CASE("each layout finds the pattern that it is for") {
    numbers parabola;
    numbers tiles;
    numbers bent;
    for (std::int64_t n = 0; n != 1'001; ++n) {
        parabola.push_back(1'000'003 * n * n - 77'777 * n);
        tiles.push_back(n % 64 < 32 ? n % 4 * 1'000'000 : n % 8);
        bent.push_back(n < 300 ? (n * 7 + 1) / 3 : 700 - (n - 300 + 3) / 7);
    }
    const auto choice = [](const numbers& values) {
        const auto table = stored<fg::smallest>(fg::samples(values));
        return table.layout_name() + (' ' + std::to_string(table.reads())) +
               (table.bytes() < 40 ? "" : " large");
    };
    CHECK(choice(parabola) == "curves 0");
    CHECK(choice(tiles).starts_with("shared_blocks"));
    CHECK(choice(bent) == "lines 4");
    CHECK(choice({3, 0, 2, 1, 1, 3, 0}) == "unpacked 1");
}

TEST_CASE("the survey rejects a reading that is too far, out of range, out of order or off at an end") {
    const std::array<std::uint64_t, 4> given{10, 20, 20, 30};
    const auto survey = [&](const std::array<std::uint64_t, 4>& read, bool monotonic) {
        const fg::detail::flat_memory<const std::uint64_t> memory{given.data()};
        auto running = fg::detail::driver_for(fg::allocating);
        running.run(fg::detail::error_survey(&memory, {0, 4, 30, 10}, {2, monotonic}, listed_reading{read}));
        return running.problem.cause;
    };
    CHECK(survey({10, 22, 18, 30}, false) == fg::error::none);
    CHECK(survey({10, 22, 18, 30}, true) == fg::error::out_of_order);
    CHECK(survey({10, 23, 20, 30}, false) == fg::error::too_far);
    CHECK(survey({11, 20, 20, 30}, false) == fg::error::too_far);
    CHECK(survey({10, 20, 20, 29}, false) == fg::error::too_far);
    CHECK(survey({9, 20, 20, 30}, false) == fg::error::too_far);
    CHECK(survey({10, 20, 20, 31}, false) == fg::error::too_far);
}
