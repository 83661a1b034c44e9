// Tic-tac-toe: solved and proved by the compiler up to symmetry, and again at run time in full.
#include "games/tic_tac_toe.hpp"
#include "games/tally.hpp"

namespace fg = foregone;

constexpr auto classes = fg::solution<games::tic_tac_toe_classes>;

static_assert(fg::verified(classes));
static_assert(classes.outcome(0) == fg::outcome::draw);
static_assert(classes.size() == 765); // OEIS A008907

int main() {
    std::printf("Perfect play from %u bytes:", classes.bytes());
    for (auto next = classes.best_move(0); next.has_value(); next = classes.best_move(next.value())) {
        std::putchar(' ');
        for (uint32_t square = 0, board = next.value(); square != 9; ++square, board /= 3) {
            std::putchar(".XO"[board % 3]);
        }
    }
    std::putchar('\n');

    // The 5,478 positions are split as GamesmanClassic gives them.
    const auto whole = fg::solve(games::tic_tac_toe{}, fg::allocating);
    return games::tally("Up to symmetry", classes, 390, 224, 151) &&
                   games::tally("In full", whole.value(), 2836, 1574, 1068)
               ? 0
               : 1;
}
