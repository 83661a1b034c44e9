// Sliding puzzles: the 2 by 3 solved and proved by the compiler, and the 8-puzzle at run time. Their longest
// solutions are OEIS A151944.
#include "games/sliding_puzzle.hpp"

#include <foregone/io.hpp>

#include <iostream>

namespace fg = foregone;

constexpr auto small = fg::puzzle<games::sliding_puzzle<2, 3>>;

static_assert(fg::verified(small));
static_assert(small.summary() == fg::puzzle_summary{.solvable = 360, .longest = 21});

int main() {
    const auto solved = fg::solve(games::sliding_puzzle<3, 3>{}, fg::allocating).value();
    std::cout << "The 8-puzzle has " << solved.summary() << ".\nFrom 867/254/3_1, slide";
    uint32_t moves = 0;
    for (auto best = solved.best_option(0x1'0345'2768U); best.has_value(); ++moves) {
        std::cout << ' ' << best.value().label;
        best = solved.best_option(best.value().move);
    }
    const uint32_t bytes = fg::strategy_of(solved, fg::allocating).value().bytes();
    std::cout << "\nIts moves alone take " << bytes << " bytes.\n";
    const bool as_published = solved.summary() == fg::puzzle_summary{.solvable = 181'440, .longest = 31};
    return as_published && moves == 31 && bytes < 60'000 ? 0 : 1;
}
