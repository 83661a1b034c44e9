#include <support/catch.hpp>
#include <support/games.hpp>
#include <support/known_values.hpp>

#include <string>

using known_values::tables;

TEST_CASE("the known values hold") {
    STATIC_REQUIRE(fg::verified(tables));
}

TEST_CASE("a table is found by name, with its own type") {
    STATIC_REQUIRE(tables.get<"costs">()[10] == 16);
    STATIC_REQUIRE(tables.get<"race">()[10] == fg::outcome::loss);
    STATIC_REQUIRE(tables.get<"plan">().start().guess() == fg::guess::plan<100>.start().guess());
}

TEST_CASE("the budget counts each table once") {
    constexpr fg::catalogue some{fg::named<"a">(fg::divisor::wins<1000>),
                                 fg::named<"b">(fg::divisor::wins<1000>),
                                 fg::named<"c">(fg::race::wins<7, 1>)};
    STATIC_REQUIRE(some.bytes() == 126);
    constexpr auto total = fg::divisor::wins<1000>.flash_bytes() + fg::race::wins<7, 1>.flash_bytes();
    STATIC_REQUIRE((total > 126 && some.flash_bytes() == total && some.fits<total>()));
}

TEST_CASE("tables are visited in order") {
    std::string names;
    tables.for_each([&](std::string_view name, auto /*table*/) { names.append(name).append(" "); });
    CHECK(names == "costs window plan divisor race ");
}

TEST_CASE("the fold solves every rule of the race") {
    constexpr auto rules = fg::race::moves(2, 3, 9);
    STATIC_REQUIRE(!fg::reference::fold<known_values::tutorial_race, 100>[10]);
    STATIC_REQUIRE(fg::verified(fg::table<rules, 256>, fg::reference::fold<rules, 256>));
    STATIC_REQUIRE(fg::verified(fg::table<rules.misere(), 40>, fg::reference::fold<rules.misere(), 40>));
}

TEST_CASE("the budget counts shared data once") {
    constexpr fg::catalogue divisors{fg::named<"bools">(fg::divisor::wins<1000>),
                                     fg::named<"outcomes">(fg::table<fg::divisor::rules{}, 1000>)};
    STATIC_REQUIRE(divisors.bytes() == 125);

    constexpr fg::catalogue races{fg::named<"bools">(fg::race::wins<799, 1, 5, 7>),
                                  fg::named<"outcomes">(fg::table<fg::race::moves(7, 5, 1), 799>)};
    STATIC_REQUIRE(races.bytes() == 100);

    constexpr auto solution = fg::solution<test::halving>;
    constexpr fg::catalogue game{fg::named<"all">(solution),
                                 fg::named<"outcomes">(solution.outcome_column())};
    STATIC_REQUIRE(game.bytes() == solution.bytes());

    static constexpr std::uint16_t numbers[] = {1, 2, 3};
    STATIC_REQUIRE(
        fg::catalogue{fg::named<"a">(fg::adopt<numbers>), fg::named<"b">(fg::adopt<numbers, 1>)}.bytes() ==
        6);

    constexpr fg::catalogue plans{fg::named<"a">(fg::guess::plan<100>),
                                  fg::named<"b">(fg::plan<fg::guess::up_to(100)>)};
    STATIC_REQUIRE(plans.bytes() == fg::guess::plan<100>.bytes());
}
