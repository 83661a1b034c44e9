// The sliding puzzle: numbered tiles and one gap, to be put in order.
#pragma once

#include <foregone/game.hpp>

namespace games {

/// A position has four bits for the tile on each square, top left first; 0 is the gap. A move's label is its
/// tile.
template <unsigned Rows, unsigned Columns>
struct sliding_puzzle {
    using position = uint64_t;

    static constexpr int players = 1;
    static constexpr unsigned squares = Rows * Columns;

    /// Moves can be undone, so all that can be solved is reached from the goal.
    static constexpr position start = 0x0FED'CBA9'8765'4321U & UINT64_MAX >> (68 - 4 * squares);

    static constexpr bool goal(position at) { return at == start; }

    static constexpr position tile(position at, unsigned square) { return at >> 4 * square & 15U; }

    static constexpr void moves(position from, auto&& visit) {
        unsigned gap = 0;
        while (tile(from, gap) != 0) {
            ++gap;
        }
        const auto slide = [&](bool on_board, unsigned square) {
            if (on_board) {
                const position moved = tile(from, square);
                visit(from ^ moved << 4 * square ^ moved << 4 * gap, foregone::label(moved));
            }
        };
        slide(gap >= Columns, gap - Columns);
        slide(gap % Columns != 0, gap - 1);
        slide(gap % Columns != Columns - 1, gap + 1);
        slide(gap + Columns < squares, gap + Columns);
    }
};

} // namespace games
