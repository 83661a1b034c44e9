// How large a game's table will be, from a count of its positions and moves. Nothing is solved.
#pragma once

#include <foregone/game/solution.hpp>

namespace foregone {

struct game_size {
    uint32_t positions = 0;       ///< those that are stored
    uint32_t moves = 0;           ///< from those positions
    uint64_t outcome_bytes = 0;   ///< at most, for a program that reads only outcomes
    uint64_t table_bytes = 0;     ///< at most, for every column
    uint64_t workspace_bytes = 0; ///< the buffer that `solve` needs
};

namespace detail {

/// The bounds allow for draws, for a line of play through every position, and for any 32-bit margin.
template <class Game>
constexpr game_size size_from(const exploration<Game, false>& census) {
    using rules = numbered<Game>;
    const game_limits count = census.counted();
    const auto column = [&](unsigned width) { return cell_format{count.nodes, width}.bytes(); };
    const uint64_t outcomes =
        column(2) + (rules::indexed ? directory_shape::smallest(count.positions, count.nodes).bytes() : 0);
    // Narrower cells can need a byte or two more at their end than wider ones.
    const uint64_t others = column(bit_width(count.nodes - 1)) +
                            column(bit_width(larger<uint32_t>(census.most_moves(), 1) - 1)) +
                            (rules::scored ? column(32) : 0) + 4;
    const uint64_t cells = graph_places::for_solving(count, rules::indexed, rules::scored, false).end;
    return {count.nodes, count.moves, outcomes, outcomes + others,
            cells * sizeof(uint64_t) + alignof(uint64_t) - 1};
}

template <class Game>
struct census_task {
    using after = void;
    using game_type = Game;
    static constexpr exploration<Game, false> job() {
        return {instance<Game>, graph_places::for_counting(compiled_room<Game>(), numbered<Game>::indexed)};
    }
};

} // namespace detail

/// The size of `solution<Game>`, counted while compiling.
template <class Game>
inline constexpr game_size measured = [] {
    if constexpr (detail::admits_game<Game>()) {
        if constexpr (detail::succeeds<detail::census_task<Game>>) {
            return detail::size_from(detail::finished<detail::census_task<Game>>::state.work);
        }
    }
    return game_size{};
}();

} // namespace foregone
