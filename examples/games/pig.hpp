// Pig: roll a die as often as you dare and add up the faces. Holding banks that total, and a 1 loses it.
// The first to reach the target wins.
#pragma once

#include <foregone/game.hpp>

namespace games {

/// The rules for any target. A position's digits, in that base, are the mover's score, the opponent's score
/// and the turn's total. If the first and last reach the target together, the mover has won.
struct pig {
    enum action : uint8_t { roll, hold };

    static constexpr bool chance = true;

    uint32_t target = 100;
    uint32_t positions = target * target * target;

    constexpr uint32_t at(uint32_t own, uint32_t other, uint32_t turn) const {
        return (own * target + other) * target + turn;
    }

    static constexpr foregone::outcome ending(uint32_t /*at*/) { return foregone::outcome::win; }

    constexpr void moves(uint32_t from, auto&& visit) const {
        using foregone::label;
        using foregone::odds;
        const uint32_t own = from / target / target;
        const uint32_t other = from / target % target;
        const uint32_t turn = from % target;
        if (own + turn >= target) {
            return;
        }
        visit(at(other, own, 0), label(roll), odds(1));
        for (uint32_t face = 2; face <= 6; ++face) {
            const uint32_t won = positions - 1;
            visit(own + turn + face < target ? from + face : won, label(roll), odds(1), foregone::again);
        }
        if (turn != 0) {
            visit(at(other, own + turn, 0), label(hold));
        }
    }
};

/// The same with no data, for the compiler.
template <uint32_t Target>
struct pig_to {
    static constexpr pig rules{Target};
    static constexpr bool chance = true;
    static constexpr uint32_t positions = rules.positions;

    static constexpr foregone::outcome ending(uint32_t at) { return pig::ending(at); }
    static constexpr void moves(uint32_t from, auto&& visit) { rules.moves(from, visit); }
};

} // namespace games
