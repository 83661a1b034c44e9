// Where a game's move graph lies in a job's memory. Nodes are the stored positions in the order found;
// slots are the same positions in increasing order. With no start and no symmetry, both equal the position.
// Otherwise a position is found by a bitmap over all numbers or, where those are too many, by hash chains.
#pragma once

#include <foregone/engine/hashing.hpp>
#include <foregone/games/own/solving/states.hpp>

namespace foregone::detail {

// The high half of a node's state is the last move into it, counted from 1. An open node counts its moves
// that are not yet refuted.
// A move is: whether the mover goes again (1 bit), the node it leaves (31 bits), where it leads (32 bits).
// Its link is the same, with the previous move into that node in place of where it leads.
inline constexpr uint64_t again_flag = uint64_t{1} << 63U;
inline constexpr uint32_t node_mask = INT32_MAX;

// With chance, the moves are outcomes. In place of the node that it leaves, each has whether it opens a move
// (1 bit) and its odds (30 bits); and the high half of a state is the node's first outcome.
inline constexpr uint64_t opening_flag = uint64_t{1} << 62U;
inline constexpr uint64_t odds_mask = low_bits(30);

/// Added to a margin, so that an empty cell is worse than any margin.
inline constexpr int64_t margin_bias = int64_t{1} << 40U;

/// How positions are found: the cells of a bitmap, or of the heads of hash chains. With neither, no need.
struct graph_index {
    uint32_t cells = 0;
    bool hashed = false;
    /// If not 0, there is a node for each of this many numbers, stored or not, and moves need no aiming.
    uint32_t numbers = 0;

    /// A cell has a bit for each of 32 positions, under the number of stored positions before them.
    static constexpr graph_index bitmap(uint64_t last) { return {static_cast<uint32_t>(last / 32 + 1)}; }

    /// A bitmap, with a node for each number if there are at most `most`. A margin has no place to wait, and
    /// chance takes the nodes in the order found.
    template <class Game>
    static constexpr graph_index bitmap(uint64_t last, uint32_t most) {
        return {bitmap(last).cells, false,
                !scored_game<Game> && !chance_game<Game> && last < most ? static_cast<uint32_t>(last + 1)
                                                                        : 0};
    }

    /// A cell has the heads of two chains.
    static constexpr graph_index chains(uint32_t nodes) { return {nodes / 2 + 1, true}; }

    /// A bitmap is quicker, and is taken if it is no larger than the graph itself.
    template <class Game>
    static constexpr graph_index at_run_time(const Game& game, game_limits size) {
        const uint64_t last = numbered<Game>::last(game);
        const bool small = last <= UINT32_MAX && last / 32 < uint64_t{4} * size.nodes + size.moves;
        return !numbered<Game>::indexed    ? graph_index{}
               : !has_start<Game> || small ? bitmap<Game>(last, 2 * size.nodes)
                                           : chains(size.nodes);
    }

    /// Every slice copies the heads, so they are few and the chains are longer.
    template <class Game>
    static constexpr graph_index compiled() {
        return !numbered<Game>::indexed    ? graph_index{}
               : has_short_numbering<Game> ? bitmap<Game>(numbered<Game>::last(Game{}), 200'000)
                                           : chains(16'000);
    }
};

/// The first cell of each array. States come first, at 0.
struct graph_places {
    game_limits room{};
    graph_index index{};
    uint32_t seen = 0; ///< the index
    uint32_t found =
        0; ///< each node's position; if hashed, then its slot over the next node + 1 in its chain
    uint32_t sorted = 0;  ///< each slot's node; if not hashed, under its position
    uint32_t margins = 0; ///< with chance, and then even: two bounds for each node, and then a mark for each
    uint32_t queue = 0;   ///< at first, if there is a node for each number, the states in the order found
    uint32_t moves = 0;
    uint32_t gains = 0;
    uint32_t links = 0; ///< equal to `moves` if those need not be kept
    uint32_t end = 0;

    /// Enough to count the nodes and moves. With twice the room, the nodes found so far stay where they are.
    static constexpr graph_places for_counting(game_limits room, graph_index index) {
        graph_places at{room, index};
        at.found = index.hashed ? 0 : index.cells;
        at.seen = index.hashed ? 2 * room.nodes : 0;
        at.end = index.cells == 0 ? 0 : index.cells + at.position_cell(room.nodes) - at.found;
        return at;
    }

    template <class Game>
    static constexpr graph_places for_solving(game_limits room, graph_index index, bool keep_moves) {
        constexpr bool scored = scored_game<Game>;
        const uint32_t states = larger(room.nodes, index.numbers);
        graph_places at{room, index, states, states + index.cells};
        const uint32_t listed = index.cells != 0 ? room.nodes : 0;
        at.sorted = at.position_cell(listed);
        at.margins = at.sorted + listed + (chance_game<Game> ? (at.sorted + listed) % 2 : 0);
        at.queue = at.margins + (chance_game<Game> ? 3 : scored ? 1 : 0) * room.nodes;
        // A cell to spare after each array lets a pointer be taken before it is known to be needed.
        at.moves = at.queue + room.nodes + 1;
        at.gains = at.moves + room.moves + 1;
        const uint32_t after_gains = at.gains + (scored ? room.moves : 0);
        at.links = keep_moves ? after_gains : at.moves;
        at.end = after_gains + (keep_moves ? room.moves : 0);
        return at;
    }

    constexpr uint32_t position_cell(uint32_t node) const { return found + (index.hashed ? 2 * node : node); }

    constexpr uint32_t chain_of(uint64_t position) const { return spread(position, 2 * index.cells); }

    /// The node in this chain that is `position`, or `no_slot`.
    constexpr uint32_t node_in(const auto& memory, uint32_t chain, uint64_t position) const {
        auto next = static_cast<uint32_t>(memory[seen + chain / 2] >> (chain % 2 * 32));
        while (next != 0 && memory[found + 2 * next - 2] != position) {
            next = static_cast<uint32_t>(memory[found + 2 * next - 1]);
        }
        return next - 1;
    }

    constexpr void add_to(auto& memory, uint32_t chain, uint32_t node) const {
        const uint64_t heads = memory[seen + chain / 2];
        const uint64_t next = heads >> (chain % 2 * 32) & UINT32_MAX;
        memory.set(found + 2 * node + 1, next);
        memory.set(seen + chain / 2, heads ^ (next ^ (node + 1)) << (chain % 2 * 32));
    }

    /// In a bitmap, how many stored positions come before this one: its slot, if it is stored.
    constexpr uint32_t rank_of(const auto& memory, uint32_t position) const {
        const uint64_t cell = memory[seen + position / 32];
        return static_cast<uint32_t>(cell >> 32U) +
               FOREGONE_DETAIL_COUNT_BITS(cell & ((uint64_t{1} << (position % 32)) - 1));
    }

    constexpr uint32_t slot_of_node(const auto& memory, uint32_t node) const {
        return index.hashed
                   ? static_cast<uint32_t>(memory[found + 2 * node + 1] >> 32U)
                   : rank_of(memory, index.numbers != 0 ? node : static_cast<uint32_t>(memory[found + node]));
    }

    /// `no_slot` if it is not stored.
    constexpr uint32_t slot_of(const auto& memory, uint64_t position) const {
        if (index.hashed) {
            const uint32_t node = node_in(memory, chain_of(position), position);
            return node != no_slot ? slot_of_node(memory, node) : no_slot;
        }
        const auto number = static_cast<uint32_t>(position);
        return (memory[seen + number / 32] >> (number % 32) & 1U) != 0 ? rank_of(memory, number) : no_slot;
    }

    constexpr int64_t margin_of(const auto& memory, uint32_t node) const {
        return static_cast<int64_t>(memory[margins + node]) - margin_bias;
    }
};

} // namespace foregone::detail
