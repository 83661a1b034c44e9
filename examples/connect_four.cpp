// Connect Four, solved at run time.
//   connect_four          counts the positions of the 4 by 4 board
//   connect_four play     plays on the 5 by 4 board, and does not lose
//   connect_four export   proves that player, and writes it as a C header for firmware/arduino/connect_four
#include "games/connect_four.hpp"

#include <foregone/io.hpp>

#include <bit>
#include <iostream>

namespace fg = foregone;

namespace {

using rules = games::connect_four<5, 4>;

/// X moves first.
std::string board_of(rules::position at) {
    const rules::position filled = rules::discs(at);
    const rules::position crosses = std::popcount(filled) % 2 == 0 ? at : ~at;
    std::string text;
    for (unsigned row = 4; row-- != 0; text += '\n') {
        for (unsigned column = 0; column != 5; ++column) {
            const rules::position cell = rules::position{1} << (column * rules::stride + row);
            text += (filled & cell) == 0 ? ". " : (crosses & cell) != 0 ? "X " : "O ";
        }
    }
    return text + "0 1 2 3 4";
}

fg::error play_or_export(bool plays) {
    const auto solved = fg::solve(rules{}, fg::allocating);
    if (!solved.has_value()) {
        return solved.error();
    }
    if (plays) {
        return fg::play(solved.value(), rules::start, board_of).error();
    }
    const auto player = fg::strategy_of(solved.value(), fg::allocating);
    const fg::error problem =
        player.has_value() ? fg::check_now(player.value(), fg::allocating).cause : player.error();
    return problem != fg::error::none
               ? problem
               : fg::write_c(std::cout, player.value(),
                             {.name = "connect_four", .command = "connect_four export"});
}

} // namespace

int main(int count, char** words) {
    if (count == 1) {
        const auto solved = fg::solve(games::connect_four<4, 4>{}, fg::allocating).value();
        std::cout << solved.size() << " positions: " << solved.summary() << ".\n";
        return solved.size() == 161'029 ? 0 : 1;
    }
    const std::string mode = words[1];
    if (count != 2 || (mode != "play" && mode != "export")) {
        std::cerr << "usage: connect_four [play | export]\n";
        return 2;
    }
    const fg::error problem = play_or_export(mode == "play");
    if (problem != fg::error::none && problem != fg::error::cancelled) {
        std::cerr << "connect_four: " << problem << '\n';
        return 1;
    }
}
