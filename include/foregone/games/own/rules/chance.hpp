// Games with chance: how the outcomes that the rules list make up moves, and the units of a chance.
#pragma once

#include <foregone/base/traits.hpp>

namespace foregone::detail {

/// The most that the odds of one move may add up to.
inline constexpr int64_t most_odds = 1'000'000'000;

/// A stored chance counts in these parts, so that 0, a half and 1 are exact in 16 bits.
inline constexpr uint32_t stored_certainty = 65'534;

/// Bounds count in these.
inline constexpr uint64_t certainty = uint64_t{1} << 58U;

/// The most that a position's two bounds may differ: under 10^-9.
inline constexpr uint64_t widest_gap = certainty >> 30U;

/// The chance that each player can be sure of. What the opponent's leaves is the mover's upper bound.
struct chance_bounds {
    uint64_t mover = 0;
    uint64_t opponent = 0;

    constexpr uint64_t middle() const { return (mover + certainty - opponent) / 2; }
};

/// Follows the outcomes of one position. Those in a row that have odds and the same label are one move.
struct move_parting {
    uint32_t moves = 0;
    bool sound = true; ///< all odds so far are positive, and no move's pass `most_odds`
    int64_t label = 0;
    int64_t total = 0; ///< the odds of the last move so far; 0 if it is a sure one

    /// Whether this outcome opens a move.
    constexpr bool opens(int64_t name, int64_t weight) {
        const int64_t before = name == label ? total : 0;
        sound = sound && weight > 0 && weight <= most_odds - before;
        total = before + (sound ? weight : 1);
        label = name;
        moves += before == 0 ? 1 : 0;
        return before == 0;
    }

    constexpr void add_sure_move() {
        total = 0;
        ++moves;
    }
};

} // namespace foregone::detail
