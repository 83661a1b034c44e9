// Mu Torere: eight points in a ring, and a centre. A piece moves to the empty point from a ring neighbour or
// from the centre, or into the centre if it is next to an opposing piece. Who cannot move loses.
#pragma once

#include <foregone/hana.hpp>

#include <array>

namespace games {

struct mu_torere {
    enum class piece : uint8_t { none, black, white };
    using occupant = foregone::bounded<piece::none, piece::white>;
    static constexpr size_t centre = 8;

    struct position {
        BOOST_HANA_DEFINE_STRUCT(position, (std::array<occupant, 9>, board), (bool, white_moves));
    };

    static constexpr position start{{piece::black, piece::black, piece::black, piece::black, piece::white,
                                     piece::white, piece::white, piece::white, piece::none},
                                    false};

    static constexpr void moves(const position& from, auto&& visit) {
        const piece own = from.white_moves ? piece::white : piece::black;
        size_t empty = 0;
        while (from.board[empty] != piece::none) {
            ++empty;
        }
        for (size_t point = 0; point != 9; ++point) {
            const size_t left = (point + 7) % 8;
            const size_t right = (point + 1) % 8;
            if (from.board[point] == own &&
                (empty == centre ? from.board[left] != own || from.board[right] != own
                                 : point == centre || left == empty || right == empty)) {
                position to{from.board, !from.white_moves};
                to.board[empty] = own;
                to.board[point] = piece::none;
                visit(to);
            }
        }
    }
};

} // namespace games
