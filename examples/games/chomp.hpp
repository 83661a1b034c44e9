// Chomp. A player takes a square of a chocolate bar, with all that lie above it and to its right. The bottom
// left square is poisoned, so whoever is left with it loses.
#pragma once

#include <foregone/game.hpp>

namespace games {

/// A position has four bits for the height of each column. A move's label is 100 times its column plus its
/// row.
template <unsigned Columns, unsigned Rows>
struct chomp {
    using position = uint64_t;

    static constexpr position start = (UINT64_MAX >> (64 - 4 * Columns)) / 15 * Rows;

    static constexpr unsigned height(position at, unsigned column) { return at >> 4 * column & 15U; }

    static constexpr void moves(position from, auto&& visit) {
        for (unsigned column = 0; column != Columns; ++column) {
            for (unsigned row = column == 0 ? 1 : 0; row < height(from, column); ++row) {
                position to = from;
                for (unsigned cut = column; cut != Columns && height(from, cut) > row; ++cut) {
                    to -= position{height(from, cut) - row} << 4 * cut;
                }
                visit(to, foregone::label(100 * column + row));
            }
        }
    }
};

} // namespace games
