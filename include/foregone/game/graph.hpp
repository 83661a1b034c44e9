// Where a game's move graph lies in a job's memory. Nodes are the stored positions in the order found;
// slots are the same positions in increasing order. With no start and no symmetry, both equal the position.
#pragma once

#include <foregone/engine/job.hpp>
#include <foregone/game/rules.hpp>

namespace foregone::detail {

inline constexpr game_limits run_time_game{uint32_t{1} << 31U, 50'000'000, 500'000'000};

// A node's state is: last move into it (32 bits, counted from 1), a count (30 bits), a kind (2 bits).
// An open node counts its moves that are not yet refuted. A settled one counts its remoteness.
inline constexpr uint64_t open_node = 0;
inline constexpr uint64_t lost_node = 1;
inline constexpr uint64_t won_node = 2;
inline constexpr uint64_t one_count = 4;

// A move is: whether the mover goes again (1 bit), the node it leaves (31 bits), where it leads (32 bits).
// Its link is the same, with the previous move into that node in place of where it leads.
inline constexpr uint64_t again_flag = uint64_t{1} << 63U;
inline constexpr uint32_t node_mask = INT32_MAX;

/// Added to a margin, so that an empty cell is worse than any margin.
inline constexpr int64_t margin_bias = int64_t{1} << 40U;

/// The first cell of each array. States come first, at 0.
struct graph_places {
    uint32_t node_room = 0;
    uint32_t move_room = 0;
    uint32_t seen = 0;   ///< a bit for each of 32 positions, under the number of stored positions before them
    uint32_t found = 0;  ///< each node's position
    uint32_t sorted = 0; ///< each slot's position, over its node
    uint32_t margins = 0;
    uint32_t queue = 0;
    uint32_t moves = 0;
    uint32_t gains = 0;
    uint32_t links = 0; ///< equal to `moves` if those need not be kept
    uint32_t end = 0;

    static constexpr uint32_t seen_cells(uint32_t positions) { return positions / 32 + 1; }

    /// Enough to count the nodes and moves.
    static constexpr graph_places for_counting(game_limits room, bool indexed) {
        const uint32_t found = indexed ? seen_cells(room.positions) : 0;
        const uint32_t end = indexed ? found + room.nodes : 0;
        return {.node_room = room.nodes, .move_room = room.moves, .found = found, .end = end};
    }

    static constexpr graph_places for_solving(game_limits room, bool indexed, bool scored, bool keep_moves) {
        graph_places at{.node_room = room.nodes, .move_room = room.moves, .seen = room.nodes};
        at.found = at.seen + (indexed ? seen_cells(room.positions) : 0);
        at.sorted = at.found + (indexed ? room.nodes : 0);
        at.margins = at.sorted + (indexed ? room.nodes : 0);
        at.queue = at.margins + (scored ? room.nodes : 0);
        // A cell to spare after each array lets a pointer be taken before it is known to be needed.
        at.moves = at.queue + room.nodes + 1;
        at.gains = at.moves + room.moves + 1;
        const uint32_t after_gains = at.gains + (scored ? room.moves : 0);
        at.links = keep_moves ? after_gains : at.moves;
        at.end = after_gains + (keep_moves ? room.moves : 0);
        return at;
    }

    constexpr bool is_stored(const auto& memory, uint32_t position) const {
        return (memory[seen + position / 32] >> (position % 32) & 1U) != 0;
    }

    constexpr uint32_t slot_of(const auto& memory, uint32_t position) const {
        const uint64_t cell = memory[seen + position / 32];
        return static_cast<uint32_t>(cell >> 32U) +
               FOREGONE_DETAIL_COUNT_BITS(cell & ((uint64_t{1} << (position % 32)) - 1));
    }

    constexpr int64_t margin_of(const auto& memory, uint32_t node) const {
        return static_cast<int64_t>(memory[margins + node]) - margin_bias;
    }
};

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

} // namespace foregone::detail
