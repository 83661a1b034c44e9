// For a game that is too big for the compiler, or firmware in C: solve at run time, prove, and export.
#include "games/tic_tac_toe.hpp"

#include <foregone/io.hpp>

#include <iostream>

namespace fg = foregone;

int main() {
    const auto solved = fg::solve(games::tic_tac_toe{}, fg::allocating);
    fg::error problem = solved.error();
    if (problem == fg::error::none) {
        problem = fg::check_now(solved.value(), fg::allocating).cause;
    }
    if (problem == fg::error::none) {
        problem = fg::write_c(std::cout, solved.value(), {.name = "noughts", .command = "export_game"});
    }
    if (problem != fg::error::none) {
        std::cerr << "export_game: " << fg::message(problem) << '\n';
        return 1;
    }
}
