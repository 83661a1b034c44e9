// What every static table does, whatever its layout.
#include <foregone/foregone.hpp>
#include <support/catch.hpp>

#include <array>
#include <numeric>
#include <type_traits>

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

TEST_CASE("an adopted array has its own first index") {
    static constexpr std::int16_t numbers[] = {-300, 7, 32'767};
    constexpr auto table = fg::adopt<numbers, 5>;
    STATIC_REQUIRE(table.bytes() == 6);
    for (std::uint32_t n = 5; n != 8; ++n) {
        CHECK(table[n] == numbers[n - 5]);
    }
    CHECK(table.at(8).error() == fg::error::past_last);
}

TEST_CASE("an auto parameter is signed, and wide where a table is named by its size") {
    constexpr auto thirds = [](auto n) { return static_cast<int>((n - 5) * 100 / 3); };
    STATIC_REQUIRE(
        (fg::tabulate<10>(thirds)[0] == -166 && fg::tabulate(fg::range<0, 10>, thirds)[0] == -166));
    STATIC_REQUIRE(fg::tabulate<9>([](auto n) { return n << 40U; })[3] == std::int64_t{3} << 40U);
    static constexpr int pasted[] = {-166, -133, -100};
    STATIC_REQUIRE(fg::verified(fg::adopt<pasted>, thirds));
    STATIC_REQUIRE(fg::verified(fg::race::wins<3, 1>, [](auto n) { return n - 5 < 0 && n % 2 == 1; }));
}

TEST_CASE("the namesake header makes, checks and carries on a table over any range") {
    static constexpr float rows[2][2] = {{1, 2}, {3, 4}};
    constexpr auto halves = fg::tabulate<fg::unpacked>(fg::range<-3, 5>, [](int n) { return n / 2.0; });
    STATIC_REQUIRE((fg::verified(halves) && fg::adopt<rows>(1, 0) == 3));
    STATIC_REQUIRE(fg::check(halves, [](int n) { return n < 2 ? n / 2.0 : 0; }).index == 2);
    STATIC_REQUIRE(fg::with_fallback(halves)(INT32_MAX - 9).value() == (INT32_MAX - 9) / 2.0);
    CHECK(fg::with_fallback(halves)(-4).error() == fg::error::below_first);
}

TEST_CASE("every table over a range clamps") {
    constexpr auto costs = fg::guess::costs<200>;
    constexpr fg::view view = costs;
    STATIC_REQUIRE((costs.clamped(0) == 0 && costs.clamped(10) == 16 && costs.clamped(201) == 952));
    CHECK((view.clamped(-1) == 0 && view.clamped(10) == 16 && view.clamped(UINT64_MAX) == 952));
    constexpr auto endless = fg::table<fg::race::moves(1, 2), 30, fg::periodic>;
    CHECK((endless.clamped(-2) == endless[0] && endless.clamped(1'000) == fg::outcome::win));
}
