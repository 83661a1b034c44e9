// Sutton and Barto's gambler: stake part of your capital on a coin, again and again, until you reach the
// target or have nothing left.
#pragma once

#include <foregone/game.hpp>

namespace games {

/// A position is the capital, and a move's label its stake. The coin falls heads two times in five.
template <uint32_t Target>
struct gambler {
    static constexpr int players = 1;
    static constexpr bool chance = true;
    static constexpr uint32_t positions = Target + 1;

    static constexpr bool goal(uint32_t capital) { return capital == Target; }

    static constexpr void moves(uint32_t capital, auto&& visit) {
        for (uint32_t stake = 1; stake <= capital && capital + stake <= Target; ++stake) {
            visit(capital + stake, foregone::label(stake), foregone::odds(2));
            visit(capital - stake, foregone::label(stake), foregone::odds(3));
        }
    }
};

} // namespace games
