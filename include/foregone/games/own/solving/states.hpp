// What the solvers know of one position, and of a whole game.
#pragma once

#include <foregone/engine/job.hpp>
#include <foregone/games/own/rules/move_rules.hpp>

namespace foregone::detail {

inline constexpr game_limits run_time_game{50'000'000, 500'000'000};

/// What one pass over a game's stored positions counts.
struct game_count : game_limits {
    uint32_t most_moves = 0; ///< from one position
    uint64_t largest = 0;    ///< of the stored positions
};

// The low half of a state is a count (30 bits) over a kind (2 bits). A settled node counts its remoteness.
inline constexpr uint64_t open_node = 0;
inline constexpr uint64_t lost_node = 1;
inline constexpr uint64_t won_node = 2;
inline constexpr uint64_t one_count = 4;

constexpr bool fits_margin(int64_t number) {
    return number <= INT32_MAX && number >= -INT32_MAX;
}

/// A node that stays open is a draw.
constexpr outcome outcome_in(uint64_t state) {
    return static_cast<outcome>(((state & 3U) + 2) % 3);
}

constexpr uint64_t kind_of(outcome result) {
    return (static_cast<uint64_t>(result) + 1) % 3;
}

// These two take the low half of a state: without the list head few differ, and GCC remembers every call.

constexpr uint32_t remoteness_in(uint32_t state) {
    return (state & 3U) == open_node ? 0 : state >> 2U;
}

/// Whether a move is a best one: it holds the draw, or keeps the result and is one ply nearer to it.
constexpr bool keeps_result(uint32_t from, uint32_t to, bool same_player) {
    return (from & 3U) == open_node ? (to & 3U) == open_node
                                    : from == ((to + one_count) ^ (same_player ? 0U : 3U));
}

constexpr bool keeps_margin(int64_t from, int64_t to, bool same_player, int64_t gain) {
    return from == gain + (same_player ? to : -to);
}

/// A column from a solver that has position_at, state_at and margin_at; only with chance, the moves too.
template <class Game, game_column Column>
constexpr value_in_column<Game, Column> column_value(const auto& solver, const auto& memory, uint32_t slot) {
    if constexpr (Column == game_column::position) {
        return static_cast<number_of<Game>>(solver.position_at(memory, slot));
    } else if constexpr (Column == game_column::chance) {
        const uint64_t parts = (solver.bounds_at(memory, slot).middle() >> 16U) * stored_certainty;
        return static_cast<uint32_t>((parts + (certainty >> 17U)) / (certainty >> 16U));
    } else if constexpr (Column == game_column::move) {
        return solver.choice_at(memory, slot);
    } else if constexpr (Column == game_column::remoteness) {
        return remoteness_in(solver.state_at(memory, slot));
    } else if constexpr (Column == game_column::margin) {
        return static_cast<int32_t>(solver.margin_at(memory, slot));
    } else if constexpr (scored_game<Game>) {
        return sign_of(solver.margin_at(memory, slot));
    } else {
        return outcome_in(solver.state_at(memory, slot));
    }
}

} // namespace foregone::detail
