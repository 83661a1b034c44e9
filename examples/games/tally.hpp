// Counts a solution's wins, losses and draws, for the examples to compare with published figures.
#pragma once

#include <foregone/game.hpp>

#include <algorithm>
#include <cstdio>

namespace games {

/// Prints the counts, and says whether they are the expected ones.
template <class Solution>
bool tally(const char* name, const Solution& solved, long wins, long losses, long draws) {
    const auto outcomes = solved.outcome_column();
    const auto count = [&](foregone::outcome kind) -> long {
        return std::count(outcomes.begin(), outcomes.end(), kind);
    };
    const long won = count(foregone::outcome::win);
    const long lost = count(foregone::outcome::loss);
    const long drawn = count(foregone::outcome::draw);
    std::printf("%s: %u positions; the mover wins %ld, loses %ld and draws %ld.\n", name, solved.size(), won,
                lost, drawn);
    return won == wins && lost == losses && drawn == draws;
}

} // namespace games
