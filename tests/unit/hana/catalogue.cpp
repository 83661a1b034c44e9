#include <support/catch.hpp>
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
    STATIC_REQUIRE(some.fits<126>());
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
