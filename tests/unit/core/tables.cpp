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

TEST_CASE("an adopted array is read the same way in flash") {
    static constexpr std::int16_t numbers[] = {-300, 7, 32'767};
    constexpr auto table = fg::adopt_flash<numbers, 5>;
    STATIC_REQUIRE(fg::verified(table, fg::adopt<numbers, 5>) && table.bytes() == 6);
    for (std::uint32_t n = 5; n != 8; ++n) {
        CHECK(table[n] == numbers[n - 5]);
    }
    CHECK(table.at(8).error() == fg::error::past_last);
}
