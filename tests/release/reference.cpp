// reference.hpp alone: the textbook methods.
#include <foregone/reference.hpp>

#include "expect.hpp"

namespace fg = foregone;
namespace reference = fg::reference;

constexpr auto costs = fg::guess::costs<20>;
static_assert(fg::table<reference::cubic_cost, 20>[10] == 16 &&
              fg::verified(costs, fg::table<reference::cubic_cost, 20>));
static_assert(fg::table<reference::windowed_upper_bound, 20>[12] == 25);
static_assert(fg::check(fg::table<reference::windowed_upper_bound, 20>, costs).index == 12);
static_assert(reference::cost_between<4>(1, 4).value() == 4 && reference::cost_between<4>(2, 4).value() == 3);
static_assert(reference::cost_between<4>(1, 5).error() == fg::error::past_last);
static_assert(!reference::bottom_up(fg::race::moves(1, 5, 7), 10).value() &&
              reference::memoised(fg::race::moves(1, 5, 7), 11).value());

int main() {
    EXPECT(fg::answer(reference::cubic_cost, 100, fg::allocating).value() == 400);
    const auto moves = fg::race::moves(1, 2);
    const fg::divisor::rules divisor{};
    for (int n = 1; n <= 12; ++n) {
        EXPECT(reference::backtracking(moves, n).value() == (n % 3 != 0));
        EXPECT(reference::memoised(moves, n).value() == (n % 3 != 0));
        EXPECT(reference::bottom_up(moves, n).value() == (n % 3 != 0));
        EXPECT(reference::running_totals(moves, n).value() == (n % 3 != 0));
        EXPECT(reference::backtracking(divisor, n).value() == (n % 2 == 0));
        EXPECT(reference::memoised(divisor, n).value() == (n % 2 == 0));
        EXPECT(reference::bottom_up(divisor, n).value() == (n % 2 == 0));
        EXPECT(reference::reachable(fg::race::moves(4, 6), n).value() == (n % 2 == 0 && n != 2));
    }
    EXPECT(reference::memoised(moves, 5000).value() && reference::bottom_up(moves.misere(), 3).value());
}
