// Each domain finds just its own indices, and each kind of value comes back as it was given.
#include "subjects.hpp"

#include <support/catch.hpp>

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>
#include <ranges>
#include <set>
#include <span>
#include <vector>

namespace {

using namespace subjects;

constexpr std::array scattered = [] {
    std::array<std::uint64_t, 300> made{};
    for (std::uint64_t state = 1; std::uint64_t& key : made) {
        key = state = state * 6'364'136'223'846'793'005U + 1'442'695'040'888'963'407U;
    }
    return made;
}();

constexpr int map[2][3] = {{1, 2, 3}, {4, 5, 6}};
constexpr float gains[] = {0.5F, 1.5F};

struct command {
    const char* name;
    int (*run)(int);
};

constexpr int twice(int n) {
    return 2 * n;
}

struct nested {
    BOOST_HANA_DEFINE_STRUCT(nested, (cell, inner), (plain, other), (const char*, name));
};

} // namespace

TEST_CASE("a signed range has its own indices and no others") {
    for (int c = -40; c <= 125; ++c) {
        REQUIRE(fahrenheit[c] == to_fahrenheit(c));
    }
    STATIC_REQUIRE((fahrenheit.first() == -40 && fahrenheit.last() == 125 && fahrenheit.size() == 166));
    STATIC_REQUIRE(fg::lookup_table<decltype(fahrenheit)>);
    CHECK(fahrenheit.at(-41).error() == fg::error::below_first);
    CHECK(fahrenheit.at(126).error() == fg::error::past_last);
    CHECK(fahrenheit.at(static_cast<std::uint64_t>(-1)).error() == fg::error::past_last);
    CHECK(fahrenheit.at(static_cast<std::uint32_t>(-1)).error() == fg::error::past_last);
    CHECK(fahrenheit.at(INT64_MIN).error() == fg::error::below_first);
    CHECK(fahrenheit.at(std::int64_t{1} << 32U).error() == fg::error::past_last);
}

TEST_CASE("a range may lie at either end of 64 bits") {
    constexpr auto top = fg::tabulate(fg::range<UINT64_MAX - 2, UINT64_MAX>, [](auto n) { return n % 10; });
    constexpr auto bottom = fg::tabulate(fg::range<INT64_MIN, INT64_MIN + 2>, [](auto n) { return n % 10; });
    STATIC_REQUIRE((top[UINT64_MAX] == 5 && bottom[INT64_MIN] == -8));
    STATIC_REQUIRE((fg::verified(top) && fg::verified(bottom)));
    CHECK(top.at(-1).error() == fg::error::below_first);
    CHECK(bottom.at(std::uint64_t{1} << 63U).error() == fg::error::past_last);
}

TEST_CASE("clamped compares an index of any type before it narrows") {
    __extension__ using wide = __int128;
    for (int c = -60; c <= 140; ++c) {
        REQUIRE(fahrenheit.clamped(c) == to_fahrenheit(std::clamp(c, -40, 125)));
    }
    CHECK((fahrenheit.clamped(INT64_MIN) == -40 && fahrenheit.clamped(-(wide{1} << 64U)) == -40));
    CHECK((fahrenheit.clamped(UINT64_MAX) == 257 && fahrenheit.clamped(wide{1} << 64U) == 257));
    CHECK((fahrenheit.clamped(UINT32_MAX) == 257 && fahrenheit.clamped(std::uint8_t{255}) == 257));
    CHECK(
        (fahrenheit.clamped(std::int8_t{-128}) == -40 && fahrenheit.clamped(std::int64_t{1} << 32U) == 257));
    CHECK((spark.clamped(-1, 99U) == spark(0, 5) && spark.clamped(16, -3) == spark(15, -2)));
    CHECK(
        (spark.clamped(7, 1) == spark(7, 1) && ratios.clamped(static_cast<gear>(9)) == ratios[gear::second]));

    constexpr auto falling = fg::tabulate(fg::descending(fg::range<2, 9>), [](int n) { return n; });
    STATIC_REQUIRE((falling.clamped(0) == 2 && falling.clamped(4) == 4 && falling.clamped(10) == 9));
    constexpr auto top = fg::tabulate(fg::range<UINT64_MAX - 2, UINT64_MAX>, [](auto n) { return n % 10; });
    STATIC_REQUIRE((top.clamped(-1) == 3 && fg::to_array(falling).clamped(99) == 9));
}

TEST_CASE("a bool is an index, and so is an enum of C's kind") {
    enum pin : std::uint8_t { low, high };
    constexpr auto either = fg::tabulate(fg::grid(fg::range<false, true>, fg::range<0, 2>),
                                         [](bool on, int n) { return on ? n : -n; });
    STATIC_REQUIRE(
        (either(true, 2) == 2 && either(false, 2) == -2 && either(1, true) == 1 && fg::verified(either)));
    STATIC_REQUIRE((fahrenheit[false] == 32 && fahrenheit.at(true).value() == 33 && fahrenheit[high] == 33));
    STATIC_REQUIRE(fg::tabulate(fg::keys<true, false>, [](auto on) { return !on; })[false]);
    CHECK(either.at(2, 0).error() == fg::error::past_last);
}

TEST_CASE("an auto parameter is signed, or the enum") {
    constexpr auto widths = [](auto n) { return std::is_signed_v<decltype(n)> ? sizeof(n) : 0; };
    STATIC_REQUIRE(fg::tabulate(fg::range<0U, 3U>, widths)[0] == 4);
    STATIC_REQUIRE(fg::tabulate(fg::keys<1, 5'000'000'000>, widths)[1] == 8);
    STATIC_REQUIRE(fg::tabulate(fg::keys<gear::second, gear::reverse>,
                                [](auto g) { return g; })[gear::second] == gear::second);
    CHECK(ratios[gear::reverse] == -10);
    CHECK(ratios.at(static_cast<gear>(3)).error() == fg::error::past_last);
}

TEST_CASE("a grid checks each coordinate, and its last changes fastest") {
    std::vector<int> in_order;
    for (int rpm = 0; rpm <= 15; ++rpm) {
        for (int load = -2; load <= 5; ++load) {
            REQUIRE(spark(rpm, load) == advance(rpm, load));
            in_order.push_back(advance(rpm, load));
        }
    }
    CHECK(std::ranges::equal(spark, in_order));
    CHECK(spark.at(3, 6).error() == fg::error::past_last);
    CHECK(spark.at(3, -3).error() == fg::error::below_first);
    CHECK(spark.at(16, 0).error() == fg::error::past_last);

    constexpr auto digits = [](int a, gear b, int c, int d) {
        return 1000 * a + 100 * static_cast<int>(b) + 10 * c + d;
    };
    constexpr auto four = fg::tabulate(fg::grid(fg::range<1, 9>, fg::range<gear::neutral, gear::second>,
                                                fg::keys<7, 2, 5>, fg::descending(fg::range<0, 8>)),
                                       digits);
    STATIC_REQUIRE((four.size() == 729 && fg::verified(four) && fg::verified(four, fg::increasing)));
    CHECK(four(9, gear::first, 5, 3) == 9153);
    CHECK(four.at(9, gear::first, 4, 3).error() == fg::error::not_a_key);
}

TEST_CASE("keys are found, and their neighbours are not") {
    constexpr auto table = fg::tabulate(fg::keys_in<scattered>, [](std::uint64_t key) { return key % 1000; });
    const std::set<std::uint64_t> sorted(scattered.begin(), scattered.end());
    auto stored = table.begin();
    for (const std::uint64_t key : sorted) {
        REQUIRE(table[key] == key % 1000);
        REQUIRE(*stored++ == key % 1000);
        REQUIRE(table.at(key + 1).error() == fg::error::not_a_key);
        REQUIRE(table.at(key - 1).error() == fg::error::not_a_key);
    }
    CHECK(table.at(static_cast<std::int64_t>(*sorted.rbegin())).error() == fg::error::not_a_key);
    CHECK(ports[-7] == -7);
    CHECK(ports.at(std::int64_t{22} + (std::int64_t{1} << 32U)).error() == fg::error::not_a_key);
    STATIC_REQUIRE(fg::tabulate(fg::keys<5>, [](int n) { return n; }).at(5).value() == 5);
    STATIC_REQUIRE(ports.bytes() == 8 + 2);
}

TEST_CASE("floats keep every bit, in any exact layout") {
    constexpr auto odd = [](int n) {
        using limits = std::numeric_limits<double>;
        return std::array{-0.0, limits::denorm_min(), -limits::infinity(), limits::max(),
                          0.1}[static_cast<std::size_t>(n)];
    };
    const auto same_bits = [&](auto table) {
        for (int n = 0; n != 5; ++n) {
            CHECK(std::bit_cast<std::uint64_t>(table[n]) == std::bit_cast<std::uint64_t>(odd(n)));
        }
    };
    same_bits(fg::tabulate<4>(odd));
    same_bits(fg::tabulate<fg::unpacked>(fg::range<0, 4>, odd));
    same_bits(fg::tabulate<fg::smallest>(fg::range<0, 4>, odd));
    CHECK(std::ranges::equal(halves, std::array{2.0, 1.5, 1.0, 0.5, 0.0, -0.5, -1.0, -1.5}));
}

TEST_CASE("a Hana struct is a column for each field, and any other is stored whole") {
    constexpr auto gain = fg::tabulate(fg::range<0, 99>, [](int n) { return make_cell(n).gain; });
    STATIC_REQUIRE(cells.bytes() == 50 + gain.bytes() + 13);
    STATIC_REQUIRE(plains.bytes() == 3 * sizeof(plain));
    STATIC_REQUIRE(fg::tabulate<fg::unpacked>(fg::range<0, 9>, make_cell).data()[3].offset == 30'003);
    for (int n = 0; n != 100; ++n) {
        REQUIRE((cells[n].offset == 30'000 + n % 13 && cells[n].gain * 4 == static_cast<float>(n) &&
                 cells[n].valid == (n % 2 == 0)));
    }
    CHECK(plains[2].pair[0] == 2);

    constexpr auto deep = fg::tabulate(fg::range<0, 5>, [](std::uint8_t n) {
        return nested{make_cell(n), make_plain(n), n == 0 ? "none" : "some"};
    });
    STATIC_REQUIRE(fg::verified(deep));
    CHECK((deep[4].inner.offset == 30'004 && deep[4].other.low == -4 &&
           std::string_view(deep[0].name) == "none"));

    constexpr auto commands = fg::tabulate(fg::keys<'d', 'q'>, [](char key) {
        return key == 'd' ? command{"double", twice} : command{"quit", nullptr};
    });
    CHECK(commands['d'].run(4) == 8);
}

TEST_CASE("an unpacked table is a plain array") {
    const std::span<const float> all = window;
    CHECK((all.data() == window.data() && all.size() == 256 && all[81] == window[81]));
    STATIC_REQUIRE(window.bytes() == 256 * sizeof(float));
    constexpr auto costs = fg::guess::costs<20, fg::unpacked>;
    STATIC_REQUIRE((costs.data()[9] == 16 && costs.bytes() == 80 && fg::verified(costs)));
    STATIC_REQUIRE(fg::verified(fg::table<fg::race::moves(1, 5, 7), 100, fg::unpacked>));

    std::vector<char> buffer(fg::workspace_bytes<fg::unpacked>(fg::race::moves(1, 2), 100));
    const auto solved = fg::solve<fg::unpacked>(fg::race::moves(1, 2), 100, buffer).value();
    CHECK((solved.data()[3] == fg::outcome::loss && solved.bytes() == 101 &&
           fg::check_now(solved, fg::allocating).ok));
}

TEST_CASE("to_array gives an object with the table's indices") {
    [[gnu::section(".data.placed")]] static constinit auto copy = fg::to_array(fahrenheit);
    STATIC_REQUIRE(sizeof(copy) == 166 * sizeof(int));
    CHECK((copy[-40] == -40 && copy.data()[165] == 257 && copy.size() == 166));
    copy[0] = 0;
    CHECK(fg::check_now(copy, fahrenheit, fg::allocating).index == 0);

    static constexpr auto rows = fg::to_array(spark);
    STATIC_REQUIRE((rows(15, -2) == 47 && fg::verified(fg::adopt<rows>, spark)));
    STATIC_REQUIRE(fg::to_array(fg::guess::costs<200, fg::pieces>)[100] == 400);
    STATIC_REQUIRE(fg::to_array(cells)[14].offset == 30'001);
}

TEST_CASE("arrays of floats, of rows, and from below 0 can be adopted") {
    STATIC_REQUIRE((fg::adopt<map>(1, 1) == 5 && fg::adopt<map, -1>(-1, 2) == 3 &&
                    fg::adopt<map>.bytes() == sizeof(map)));
    STATIC_REQUIRE(fg::adopt<gains, -1>[0] == 1.5F);
    CHECK(fg::adopt<gains>.at(1).value() == 1.5F);
    CHECK(fg::adopt<map>.at(0, 3).error() == fg::error::past_last);
}

TEST_CASE("tables work with the standard algorithms and ranges") {
    const auto exercise = [](const auto& table) {
        using type = std::remove_cvref_t<decltype(table)>;
        STATIC_REQUIRE((std::ranges::random_access_range<type> && std::ranges::sized_range<type>));
        const std::vector<typename type::value_type> copy(table.begin(), table.end());
        CHECK(copy.size() == std::size(table));
        CHECK(*std::prev(table.end()) == copy.back());
        CHECK(std::equal(copy.rbegin(), copy.rend(), std::make_reverse_iterator(table.end())));
        CHECK(*std::max_element(table.begin(), table.end()) == std::ranges::max(copy));
        CHECK(std::find_end(table.begin(), table.end(), copy.end() - 1, copy.end()) == table.end() - 1);
    };
    exercise(fahrenheit);
    exercise(ports);
    exercise(window);
    exercise(fg::guess::costs<50>);
    exercise(fg::table<fg::race::moves(1, 2), 30, fg::periodic>);
    CHECK(std::lower_bound(fahrenheit.begin(), fahrenheit.end(), 212) - fahrenheit.begin() == 140);
}

TEST_CASE("every kind of table goes through views and the catalogue") {
    constexpr fg::view_over<fg::range<-40, 125>, int> degrees = fahrenheit;
    constexpr fg::view_over<fg::grid(fg::range<0, 15>, fg::range<-2, 5>), int> timing = spark;
    constexpr fg::view_over<fg::range<0, 99>, cell> calibration = cells;
    constexpr fg::view squares = fg::tabulate(fg::range<2, 9>, [](std::uint32_t n) { return n * n; });
    CHECK(
        (degrees[100] == 212 && timing(1, -2) == 5 && calibration[13].offset == 30'000 && squares[9] == 81));
    constexpr fg::view_over<fg::range<0, 9>, double> halved = fg::tabulate<9>([](int n) { return n / 2.0; });
    constexpr fg::view_over<fg::keys<443, 22, 50'000, -7>, int> listed = ports;
    CHECK((halved[3] == 1.5 && listed[-7] == -7 && listed.bytes() == ports.bytes()));
    constexpr fg::view_of<float> samples = window;
    constexpr fg::view_of<plain> rows = plains;
    CHECK((samples[81] == window[81] && rows.at(3).value().low == -3));
    CHECK(degrees.at(126).error() == fg::error::past_last);

    constexpr auto zeros = fg::tabulate(fg::keys<443, 22, 50'000, -7>, [](int /*port*/) { return 0; });
    constexpr fg::catalogue tables{fg::named<"degrees">(fahrenheit).against(fg::increasing, fg::range<-5, 5>),
                                   fg::named<"window">(window),
                                   fg::named<"cells">(cells),
                                   fg::named<"plains">(plains),
                                   fg::named<"ports">(ports),
                                   fg::named<"zeros">(zeros)};
    STATIC_REQUIRE(tables.verified());
    // The two tables of ports share their keys.
    STATIC_REQUIRE(tables.bytes() ==
                   fahrenheit.bytes() + window.bytes() + cells.bytes() + plains.bytes() + ports.bytes());
}
