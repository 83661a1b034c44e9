// Tic-tac-toe. A position is nine base-3 digits, top left first: 0 for empty, 1 for X, 2 for O.
#pragma once

#include <foregone/game.hpp>

namespace games {

/// Every board, legal or not. X is to move if the marks are even in number.
struct tic_tac_toe_boards {
    static constexpr uint32_t positions = 19'683;

    /// X's squares in bits 0 to 8, O's in bits 9 to 17.
    static constexpr uint32_t marks(uint32_t board) {
        uint32_t found = 0;
        for (uint32_t square = 1; board != 0; board /= 3, square *= 2) {
            found |= board % 3 == 2 ? square << 9U : board % 3 * square;
        }
        return found;
    }

    /// The octal masks pick the first square of each row, column and diagonal, for both players.
    static constexpr bool has_line(uint32_t m) {
        return ((m & m >> 1U & m >> 2U & 0111111U) | (m & m >> 3U & m >> 6U & 0007007U) |
                (m & m >> 4U & m >> 8U & 0001001U) | (m & m >> 2U & m >> 4U & 0004004U)) != 0;
    }

    static constexpr void moves(uint32_t board, auto&& visit) {
        const uint32_t taken = marks(board);
        if (has_line(taken)) {
            return;
        }
        const uint32_t mark = __builtin_parityl(taken) == 0 ? 1 : 2;
        for (uint32_t empty = ~(taken | taken >> 9U) & 0777U, digit = mark; empty != 0;
             empty /= 2, digit *= 3) {
            if (empty % 2 != 0) {
                visit(board + digit);
            }
        }
    }

    static constexpr foregone::outcome ending(uint32_t board) {
        return has_line(marks(board)) ? foregone::outcome::loss : foregone::outcome::draw;
    }
};

/// The 5,478 boards of legal play.
struct tic_tac_toe : tic_tac_toe_boards {
    static constexpr uint32_t start = 0;
};

/// One board of each of the 765 classes under rotation and reflection.
struct tic_tac_toe_classes : tic_tac_toe {
    /// Turns the rows upside down.
    static constexpr uint32_t flipped(uint32_t b) { return b % 27 * 729 + b / 27 % 27 * 27 + b / 729; }

    /// Swaps rows with columns: each row's digits go three places apart.
    static constexpr uint32_t transposed(uint32_t b) {
        return spread(b % 27) + 3 * spread(b / 27 % 27) + 9 * spread(b / 729);
    }

    static constexpr uint32_t spread(uint32_t row) { return row % 3 + row / 3 % 3 * 27 + row / 9 * 729; }

    /// The two reflections in turn pass through all eight orientations.
    static constexpr uint32_t canonical(uint32_t board) {
        uint32_t least = board;
        for (int step = 0; step != 7; ++step) {
            board = step % 2 == 0 ? flipped(board) : transposed(board);
            least = board < least ? board : least;
        }
        return least;
    }
};

} // namespace games
