// Jobs that take one column each out of a game that the compiler has solved. `Solved` is its last slice.
// They reach it by pointer: through a reference, GCC would make and keep its address at every use.
#pragma once

#include <foregone/games/own/solving/solver.hpp>
#include <foregone/layout/values.hpp>

namespace foregone::detail {

/// Outcomes, 32 slots at a time. Whether there is a draw is known only at the end, so it writes them at both
/// widths: first two bits each, then one.
template <class Game, class Solved>
class outcome_reading {
public:
    using cell = uint64_t;
    static constexpr job_traits traits{.stores_values = true};

    static constexpr uint64_t cells() { return uint64_t{2} * words; }
    constexpr bool done() const { return next_ == words; }
    constexpr work_done progress() const { return {next_, words}; }

    constexpr stored_values stored() const {
        const bool draws = draws_ != 0;
        return {.offset = draws ? 0 : words, .count = size, .highest = draws ? 2U : 1U, .grouped = true};
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        constexpr uint64_t low_of_each = 0x5555'5555'5555'5555;
        for (const uint32_t end = next_ + affordable(budget, 32 * 40, words - next_); next_ != end; ++next_) {
            const uint32_t count = smaller<uint32_t>(32, size - 32 * next_);
            const uint64_t kinds = kinds_from(32 * next_, count);
            const uint64_t wins = kinds >> 1U & low_of_each;
            const uint64_t draws = ~(kinds | wins) & low_of_each & low_bits(2 * static_cast<unsigned>(count));
            draws_ |= draws;
            memory.set(next_, wins | draws << 1U);
            memory.set(words + next_, even_bits(wins));
        }
    }

private:
    static constexpr uint32_t size = Solved::state.work.counted().nodes;
    static constexpr uint32_t words = (size + 31) / 32;

    /// The kinds of the nodes at `count` slots, two bits each.
    static constexpr uint64_t kinds_from(uint32_t first, uint32_t count) {
        const auto* source = &Solved::state.memory;
        [[maybe_unused]] const auto* solver = &Solved::state.work;
        uint64_t kinds = 0;
        if constexpr (numbered<Game>::scored || numbered<Game>::indexed) {
            for (uint32_t slot = first + count; slot-- != first;) {
                kinds =
                    kinds << 2U | (numbered<Game>::scored ? kind_of(sign_of(solver->margin_at(*source, slot)))
                                                          : (*source)[solver->node_at(*source, slot)] & 3U);
            }
        } else {
            for (const uint64_t* const states = source->read(first); count-- != 0;) {
                kinds = kinds << 2U | (states[count] & 3U);
            }
        }
        return kinds;
    }

    /// Closes the gaps between bits 0, 2, 4 and so on; the others must be 0.
    static constexpr uint64_t even_bits(uint64_t bits) {
        bits = (bits | bits >> 1U) & 0x3333'3333'3333'3333U;
        bits = (bits | bits >> 2U) & 0x0F0F'0F0F'0F0F'0F0FU;
        bits = (bits | bits >> 4U) & 0x00FF'00FF'00FF'00FFU;
        bits = (bits | bits >> 8U) & 0x0000'FFFF'0000'FFFFU;
        return (bits | bits >> 16U) & UINT32_MAX;
    }

    uint32_t next_ = 0;
    uint64_t draws_ = 0;
};

/// For each slot, how many moves the rules list before the first best one.
template <class Game, class Solved>
class move_reading {
    using rules = numbered<Game>;

public:
    using cell = uint32_t;
    static constexpr job_traits traits{.stores_values = true};

    static constexpr uint64_t cells() { return uint64_t{size} * (rules::indexed ? 3 : 1); }
    constexpr bool done() const { return next_ == Solved::state.work.counted().moves && noted_ == size; }
    constexpr work_done progress() const { return {next_, Solved::state.work.counted().moves}; }

    constexpr stored_values stored() const { return {.count = size, .highest = used_bits_}; }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        if (next_ == Solved::state.work.counted().moves) {
            return scatter(memory, affordable(game_budget(budget), 2 * 6, (noted_ - size) / 2));
        }
        const auto* source = &Solved::state.memory;
        const auto* solver = &Solved::state.work;
        const graph_places at = solver->places();
        uint32_t closed = closed_;
        uint32_t skipped = skipped_;
        const uint32_t count = affordable(budget, rules::scored ? 48 : 32, solver->counted().moves - next_);
        for (uint32_t next = next_, end = next_ + count; next != end; ++next) {
            const uint64_t move = (*source)[at.moves + next];
            const uint32_t node = static_cast<uint32_t>(move >> 32U) & node_mask;
            // A goal has moves, but no best one.
            if (node == closed || (rules::puzzle && static_cast<uint32_t>((*source)[node]) == won_node)) {
                continue;
            }
            if (!solver->is_best(*source, node, static_cast<uint32_t>(move), move >= again_flag,
                                 rules::scored ? static_cast<int64_t>((*source)[at.gains + next]) : 0)) {
                ++skipped;
                continue;
            }
            if (skipped != 0) {
                if constexpr (rules::indexed) {
                    memory.set(noted_++, at.slot_of_node(*source, node));
                }
                memory.set(rules::indexed ? noted_++ : node, skipped);
                used_bits_ |= skipped;
                skipped = 0;
            }
            closed = node;
        }
        next_ += count;
        closed_ = closed;
        skipped_ = skipped;
    }

private:
    static constexpr uint32_t size = Solved::state.work.counted().nodes;

    /// A slice copies each page that it writes, so moves for scattered slots are noted in a row after the
    /// column, and put in place by a few slices at the end.
    constexpr void scatter(auto& memory, uint32_t count) {
        for (; count != 0; --count, noted_ -= 2) {
            memory.set(memory[noted_ - 2], memory[noted_ - 1]);
        }
    }

    uint32_t noted_ = size; ///< where those notes end
    uint32_t next_ = 0;
    uint32_t closed_ = no_slot; ///< the last node that was given its move
    uint32_t skipped_ = 0;
    uint32_t used_bits_ = 0;
};

} // namespace foregone::detail
