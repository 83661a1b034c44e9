// Connect Four on a small board, as a bitboard.
#pragma once

#include <foregone/game.hpp>

namespace games {

/// Each column takes Rows + 1 bits, the lowest row first: 1 for a disc of the player to move, 0 for one of
/// the opponent's, and then a 1 that marks the first empty cell. A move's label is its column, from 0.
template <unsigned Columns, unsigned Rows>
struct connect_four {
    using position = uint64_t;

    static constexpr unsigned stride = Rows + 1;
    static constexpr position column_bits = (position{1} << stride) - 1;
    static constexpr position bottom_row = ((position{1} << Columns * stride) - 1) / column_bits;
    static constexpr position start = bottom_row;

    /// The cells that hold a disc: those with a 1 above them in their column.
    static constexpr position discs(position at) {
        position below = 0;
        for (unsigned row = 0; row != Rows; ++row) {
            below = ((at | below) & ~bottom_row) >> 1U;
        }
        return below;
    }

    static constexpr bool has_four(position own) {
        const auto in_line = [own](unsigned step) {
            const position pairs = own & own >> step;
            return pairs & pairs >> 2 * step;
        };
        return (in_line(1) | in_line(stride - 1) | in_line(stride) | in_line(stride + 1)) != 0;
    }

    static constexpr void moves(position from, auto&& visit) {
        const position filled = discs(from);
        if (has_four(filled & ~from)) {
            return;
        }
        for (unsigned column = 0; column != Columns; ++column) {
            const position empty = (filled + bottom_row) & column_bits / 2 << column * stride;
            if (empty != 0) {
                visit((from ^ filled) + empty, foregone::label(column));
            }
        }
    }

    static constexpr foregone::outcome ending(position at) {
        return has_four(discs(at) & ~at) ? foregone::outcome::loss : foregone::outcome::draw;
    }
};

} // namespace games
