// Pig to 100, where Neller and Presser give the first player a chance of 0.5306.
//   pig          solves it, and checks that figure
//   pig play     plays it in the terminal
//   pig export   proves the perfect player and writes it as C, for firmware/arduino/pig
#include "games/pig.hpp"

#include <foregone/io.hpp>

#include <cmath>
#include <ctime>
#include <iostream>

namespace fg = foregone;

namespace {

std::string scores_of(uint32_t at) {
    if (at / 10'000 + at % 100 >= 100) {
        return "That makes 100.";
    }
    return "The mover has " + std::to_string(at / 10'000) + " and " + std::to_string(at % 100) +
           " in this turn, against " + std::to_string(at / 100 % 100) + ". 0 rolls and 1 holds.";
}

fg::error export_player(const auto& solved) {
    const auto player = fg::strategy_of(solved, fg::allocating);
    const fg::error problem =
        player.has_value() ? fg::check_now(player.value(), fg::allocating).cause : player.error();
    return problem != fg::error::none
               ? problem
               : fg::write_c(std::cout, player.value(), {.name = "pig", .command = "pig export"});
}

} // namespace

int main(int count, char** words) {
    const std::string mode = count == 2 ? words[1] : "";
    if (count != 1 && mode != "play" && mode != "export") {
        std::cerr << "usage: pig [play | export]\n";
        return 2;
    }
    const auto solved = fg::solve(games::pig{100}, fg::allocating).value();
    if (count == 1) {
        std::cout << "The first player wins with a chance of " << solved.win_chance(0) << ".\n";
        return std::abs(solved.win_chance(0) - 0.5306) < 0.00005 ? 0 : 1;
    }
    const auto seed = static_cast<uint64_t>(std::time(nullptr));
    const fg::error problem =
        mode == "play" ? fg::play(solved, 0, scores_of, {.seed = seed}).error() : export_player(solved);
    if (problem != fg::error::none && problem != fg::error::cancelled) {
        std::cerr << "pig: " << problem << '\n';
        return 1;
    }
}
