// Mu Torere: a game with cycles, whose position is a struct with an array of enums.
#include "games/mu_torere.hpp"
#include "games/tally.hpp"

namespace fg = foregone;

constexpr auto solved = fg::solution<games::mu_torere>;

static_assert(fg::verified(solved));
static_assert(solved.outcome(games::mu_torere::start) == fg::outcome::draw);

int main() {
    // GamesmanClassic gives these counts.
    return games::tally("Mu Torere", solved, 208, 128, 844) ? 0 : 1;
}
