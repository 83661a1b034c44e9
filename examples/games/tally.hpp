// Counts a solution's wins, losses and draws, for the examples to compare with published figures.
#pragma once

#include <foregone/game.hpp>

#include <cstdio>

namespace games {

/// Prints the counts, and says whether they are the expected ones.
template <class Solution>
bool tally(const char* name, const Solution& solved, uint32_t wins, uint32_t losses, uint32_t draws) {
    const foregone::game_summary found = solved.summary();
    std::printf("%s: %u positions; the mover wins %u, loses %u and draws %u.\n", name, solved.size(),
                found.wins, found.losses, found.draws);
    return found.wins == wins && found.losses == losses && found.draws == draws;
}

} // namespace games
