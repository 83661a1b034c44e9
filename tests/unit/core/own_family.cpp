// A family that the library does not know gets every verb.
#include "own_family.hpp"

#include <support/catch.hpp>

#include <algorithm>

using toy::squares;

TEST_CASE("a new family has its own values, and every verb") {
    constexpr auto table = fg::table<squares{}, 20>;
    STATIC_REQUIRE(fg::verified(table, [](auto n) { return n * n; }));
    CHECK(std::ranges::equal(fg::solve<fg::pieces>(squares{}, 20, fg::allocating).value(), table));
    CHECK(fg::with_fallback(table, fg::allocating)(1'000).value() == 1'000'000);
    CHECK(fg::answer(squares{}, 1'001, fg::allocating).error() == fg::error::past_limit);
}
