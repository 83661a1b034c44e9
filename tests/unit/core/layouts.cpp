// One suite, run over every layout.
#include <foregone/foregone.hpp>
#include <support/catch.hpp>

#include <algorithm>
#include <array>
#include <climits>
#include <iterator>
#include <numeric>
#include <type_traits>

namespace {

constexpr std::uint64_t scrambled(std::uint64_t n) {
    n = (n + 1) * 0x9E3779B97F4A7C15U;
    return (n ^ n >> 29U) * 0xBF58476D1CE4E5B9U;
}

template <unsigned Width>
struct noise {
    constexpr std::uint64_t operator()(std::uint64_t n) const {
        return n == 1 ? UINT64_MAX >> (64 - Width) : scrambled(n) >> (64 - Width);
    }
};

/// Compares the run-time read path; `verified` compares the compile-time one.
template <int Last, class Layout, class Function>
bool reads_back(Function function) {
    constexpr auto table = fg::tabulate<Last, Layout>(Function{});
    static_assert(fg::verified(table, Function{}));
    for (std::uint32_t n = 0; n <= Last; ++n) {
        if (table[n] != function(n)) {
            return false;
        }
    }
    return true;
}

} // namespace

TEMPLATE_TEST_CASE("every layout is the same lookup table", "", fg::packed, fg::pieces, fg::periodic) {
    constexpr auto rules = fg::race::moves(2, 4, 7).misere();
    constexpr auto table = fg::table<rules, 100, TestType>;
    STATIC_REQUIRE(fg::lookup_table<decltype(table)>);
    STATIC_REQUIRE(std::is_empty_v<decltype(table)>);
    STATIC_REQUIRE(std::random_access_iterator<decltype(table.begin())>);
    STATIC_REQUIRE(fg::verified(table));
    STATIC_REQUIRE(fg::verified(fg::table<rules.winning_move(), 100, TestType>));

    CHECK(table.first() == 0);
    CHECK(std::ranges::equal(table, fg::table<rules, 100>));
    CHECK(table.at(-1).error() == fg::error::below_first);
    CHECK(table.at(LLONG_MIN).error() == fg::error::below_first);
    CHECK(table.at(table.last() - 1).value() == table[table.last() - 1]);
    CHECK(table.at(table.last()).value() == table[table.last()]);
    __extension__ using wide = unsigned __int128;
    CHECK(table.at(wide{table.last()} + 1).error() == fg::error::past_last);
    CHECK(table.at(wide{1} << 64U).error() == fg::error::past_last);

    const fg::view_of<fg::outcome> view = table;
    CHECK(std::ranges::equal(view, table));
    CHECK((view.last() == table.last() && view.bytes() == table.bytes()));
}

TEMPLATE_TEST_CASE("any values survive a layout", "", fg::packed, fg::pieces) {
    CHECK(reads_back<40, TestType>(noise<1>{}));
    CHECK(reads_back<40, TestType>(noise<5>{}));
    CHECK(reads_back<40, TestType>(noise<16>{}));
    CHECK(reads_back<40, TestType>(noise<24>{}));
    CHECK(reads_back<40, TestType>(noise<31>{}));
    CHECK(reads_back<40, TestType>(noise<64>{}));
    CHECK(reads_back<0, TestType>([](std::uint64_t) { return 7; }));
    CHECK(reads_back<9, TestType>([](std::uint64_t) { return 0; }));
    CHECK(reads_back<9, TestType>([](std::uint64_t) { return -3; }));
    CHECK(reads_back<40, TestType>(
        [](std::uint64_t n) { return static_cast<std::int8_t>(scrambled(n) >> 56U); }));
    CHECK(reads_back<40, TestType>([](std::uint64_t n) {
        return n == 3 ? INT64_MIN : n == 4 ? INT64_MAX : 0;
    }));
}

TEST_CASE("cells that straddle words, pages and the tail read back") {
    CHECK(reads_back<700, fg::packed>(noise<57>{}));
    CHECK(reads_back<255, fg::packed>(noise<59>{}));
}

TEST_CASE("cells are as narrow as the values allow") {
    STATIC_REQUIRE(fg::divisor::wins<1000>.bytes() == 125);
    STATIC_REQUIRE(fg::race::wins<799, 1, 5, 7>.bytes() == 100);
    STATIC_REQUIRE(fg::guess::costs<200>.bytes() == 250);
    STATIC_REQUIRE(fg::table<fg::race::moves(1, 5, 7), 100, fg::periodic>.bytes() <= 2);
    STATIC_REQUIRE(fg::tabulate<1000, fg::pieces>([](int n) { return 3 * n; }).bytes() == 1);
}

TEST_CASE("at() checks an index before narrowing it") {
    constexpr auto costs = fg::guess::costs<200>;
    CHECK(costs.at(199).has_value());
    CHECK(costs.at(std::uint8_t{200}).value() == 952);
    CHECK(costs.at(201).error() == fg::error::past_last);
    CHECK(costs.at((std::uint64_t{1} << 32U) + 10).error() == fg::error::past_last);
    CHECK(costs.at(UINT64_MAX).error() == fg::error::past_last);
    CHECK(costs.at(0).error() == fg::error::below_first);
    CHECK(costs.at(0).value_or(5) == 5);
    CHECK(std::accumulate(costs.begin(), costs.begin() + 100, 0U) == 17'575);
}

TEST_CASE("the order and repeats of moves never make a second table") {
    STATIC_REQUIRE(
        std::is_same_v<decltype(fg::race::wins<9, 7, 1, 5, 1>), decltype(fg::race::wins<9, 1, 5, 7>)>);
    STATIC_REQUIRE(std::is_same_v<decltype(fg::table<fg::race::moves(std::array{5, 1}).winning_move(), 9>),
                                  decltype(fg::table<fg::race::moves(1, 5U).winning_move(), 9>)>);
}

TEST_CASE("naming a table does not solve it") {
    // Solving this one would fail to compile.
    constexpr auto named = fg::tabulate<10>([](int n) { return 1 / n; });
    STATIC_REQUIRE(fg::lookup_table<decltype(named)>);
    STATIC_REQUIRE(named.last() == 10);
}
