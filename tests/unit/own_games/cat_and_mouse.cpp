// Graphs of 64 nodes, made so that the answer can be counted. Each has the corridor 2, 3, 1, 4, 5, ..., 63,
// in which the mouse starts two steps ahead of the cat and 60 from the far end.
#include <games/cat_and_mouse.hpp>
#include <support/catch.hpp>

namespace {

constexpr games::graph<64> corridor_with_edge(std::size_t from, std::size_t to) {
    games::graph<64> made{};
    const auto join = [&](std::size_t a, std::size_t b) {
        made[a] |= games::neighbours(b);
        made[b] |= games::neighbours(a);
    };
    join(2, 3);
    join(3, 1);
    join(1, 4);
    for (std::size_t node = 4; node != 63; ++node) {
        join(node, node + 1);
    }
    join(from, to);
    return made;
}

constexpr auto hole_ahead = corridor_with_edge(63, 0);
constexpr auto hole_behind = corridor_with_edge(0, 2);
constexpr auto ring = corridor_with_edge(63, 2);

template <const auto& Graph>
auto solved() {
    return fg::solve(games::cat_and_mouse<Graph>{}, fg::allocating).value();
}

} // namespace

TEST_CASE("the mouse outruns the cat to a hole 61 steps away") {
    const auto game = solved<hole_ahead>();
    CHECK(game.outcome({1, 2, false}) == fg::outcome::win);
    CHECK(game.remoteness({1, 2, false}) == 61 + 60);
}

TEST_CASE("at a dead end the mouse must turn back, and is caught after 61 moves each") {
    const auto game = solved<hole_behind>();
    CHECK(game.outcome({1, 2, false}) == fg::outcome::loss);
    CHECK(game.remoteness({1, 2, false}) == 61 + 61);
}

TEST_CASE("on a ring with no way to the hole the chase never ends") {
    CHECK(solved<ring>().outcome({1, 2, false}) == fg::outcome::draw);
}
