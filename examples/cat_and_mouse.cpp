// Cat and Mouse on three graphs. The last is a win in 37 plies on 11 nodes, which a search that stops at
// twice the node count calls a draw.
#include "games/cat_and_mouse.hpp"

#include <cstdio>

namespace fg = foregone;
using games::neighbours;

// The first two graphs and their answers are from LeetCode 913, the third graph from LeetCode-Feedback 7436.
constexpr games::graph<6> endless{neighbours(2, 5),    neighbours(3),    neighbours(0, 4, 5),
                                  neighbours(1, 4, 5), neighbours(2, 3), neighbours(0, 2, 3)};
constexpr games::graph<4> escape{neighbours(1, 3), neighbours(0), neighbours(3), neighbours(0, 2)};
constexpr games::graph<11> long_chase{neighbours(3),           neighbours(4, 5, 6),    neighbours(4),
                                      neighbours(0, 8, 9, 10), neighbours(1, 2, 5, 8), neighbours(1, 4, 8, 9),
                                      neighbours(1, 7, 9, 10), neighbours(6, 8, 10),   neighbours(3, 4, 5, 7),
                                      neighbours(3, 5, 6, 10), neighbours(3, 6, 7, 9)};

template <const auto& Graph>
constexpr auto solved = fg::solution<games::cat_and_mouse<Graph>>;

static_assert(fg::verified(solved<endless>) && solved<endless>.outcome({1, 2, false}) == fg::outcome::draw);
static_assert(fg::verified(solved<escape>) && solved<escape>.outcome({1, 2, false}) == fg::outcome::win);
static_assert(fg::verified(solved<long_chase>) &&
              solved<long_chase>.outcome({1, 2, false}) == fg::outcome::loss);
static_assert(solved<long_chase>.remoteness({1, 2, false}) == 37);

int main() {
    auto at = games::cat_and_mouse<long_chase>::start;
    int plies = 0;
    for (; solved<long_chase>.best_move(at).has_value(); ++plies) {
        at = solved<long_chase>.best_move(at).value();
        std::printf("%s %d, ", at.cat_moves ? "mouse" : "cat", at.cat_moves ? at.mouse.value : at.cat.value);
    }
    std::printf("caught after %d plies.\n", plies);
    return plies == 37 && at.mouse == at.cat ? 0 : 1;
}
