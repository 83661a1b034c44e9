// At run time bytes() is the size of the data, as in flash. unit/layouts has the tables.
#include <foregone/search.hpp>
#include <support/catch.hpp>
#include <support/games.hpp>

#include <type_traits>

namespace {

template <auto Rules>
void has_the_same_members() {
    CAPTURE(fg::plan<Rules>.last());
    const auto now = fg::solve(Rules, fg::allocating).value();
    if constexpr (std::is_same_v<decltype(fg::guess::up_to(1)), std::remove_const_t<decltype(Rules)>>) {
        // This plan alone has another form at run time: it reads the solver's arrays.
        CHECK((now.bytes() != 0 && now.bytes() < fg::workspace_bytes(Rules)));
    } else {
        CHECK(now.bytes() == fg::plan<Rules>.bytes());
    }
    CHECK(now.cost() == fg::plan<Rules>.cost());
    CHECK(now.first() == fg::plan<Rules>.first());
    CHECK(now.last() == fg::plan<Rules>.last());
}

} // namespace

TEMPLATE_TEST_CASE("a solution and its columns have the same bytes at both times", "", TEST_GAMES) {
    constexpr auto compiled = fg::solution<TestType>;
    const auto now = fg::solve(TestType{}, fg::allocating).value();
    CHECK(now.bytes() == compiled.bytes());
    CHECK(now.position_column().bytes() == compiled.position_column().bytes());
    CHECK(now.outcome_column().bytes() == compiled.outcome_column().bytes());
    CHECK(now.remoteness_column().bytes() == compiled.remoteness_column().bytes());
    CHECK(now.move_column().bytes() == compiled.move_column().bytes());
    STATIC_REQUIRE(compiled.outcome_column().bytes() >= compiled.size() / 8);
    STATIC_REQUIRE(compiled.bytes() <= fg::measured<TestType>.table_bytes);
}

TEST_CASE("a plan has the same members at both times") {
    has_the_same_members<fg::guess::up_to(1)>();
    has_the_same_members<fg::guess::up_to(20)>();
    has_the_same_members<fg::guess::up_to(1'000)>();
    has_the_same_members<fg::guess::between(7, 7)>();
    has_the_same_members<fg::guess::between(10, 40)>();
    has_the_same_members<fg::threshold::levels(100).max_fails(2)>();
    has_the_same_members<fg::threshold::levels(12).priced(1, 3).mirror()>();
}
