// Gives each node of a graph its slot, and leaves every move pointing at a node.
//   With a bitmap: count the stored positions before each cell, which ranks them; then aim the moves.
//   With a node for each number too: list the positions as they are ranked, and put their states in place.
//   With chains: copy the positions, sort them, and find each one's node.
#pragma once

#include <foregone/engine/sort.hpp>
#include <foregone/games/own/solving/graph.hpp>

namespace foregone::detail {

class ordering {
public:
    constexpr ordering() = default;
    constexpr ordering(const graph_places& at, game_limits size)
        : at_(at), size_(size), step_(at.index.hashed ? step::copy : step::rank),
          sort_(at.sorted, at.index.hashed ? size.nodes : 0, false) {}

    constexpr bool done() const { return step_ == step::done; }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        if (step_ == step::attach && !sort_.done()) {
            return sort_.advance(memory, budget);
        }
        const bool by_number = at_.index.numbers != 0;
        // The items of each step, and the statements that one takes.
        const uint32_t counts[] = {at_.index.cells, size_.nodes, by_number ? 0 : size_.moves, size_.nodes,
                                   size_.nodes};
        const uint32_t costs[] = {by_number ? 32 * 8U : 4U, by_number ? 10U : 16U, 16, 12, 128};
        const auto now = static_cast<unsigned>(step_);
        for (const uint32_t end = next_ + affordable(budget, costs[now], counts[now] - next_);
             next_ != end;) {
            next_ += step_ == step::rank ? (by_number ? list(memory, end - next_) : rank(memory, end - next_))
                     : step_ == step::place ? place(memory, end - next_)
                     : step_ == step::aim   ? aim(memory, end - next_)
                     : step_ == step::copy  ? copy(memory, end - next_)
                                            : attach(memory, end - next_);
        }
        if (next_ == counts[now]) {
            next_ = 0;
            step_ = step_ == step::aim ? step::done : static_cast<step>(now + 1);
        }
    }

private:
    enum class step : uint8_t { rank, place, aim, copy, attach, done };

    // Each of these does at most so many items from next_ on, and says how many.
    constexpr uint32_t rank(auto& memory, uint32_t most) {
        const uint32_t count = smaller(most, memory.room(at_.seen + next_));
        uint64_t* const seen = memory.write(at_.seen + next_);
        for (uint32_t i = 0; i != count; ++i) {
            const auto here = FOREGONE_DETAIL_COUNT_BITS(seen[i]);
            seen[i] |= uint64_t{(ranked_ += here) - here} << 32U;
        }
        return count;
    }

    constexpr uint32_t list(auto& memory, uint32_t count) {
        const uint32_t sorted = at_.sorted;
        uint32_t slot = ranked_;
        for (uint32_t cell = next_; cell != next_ + count; ++cell) {
            uint64_t bits = memory[at_.seen + cell];
            memory.set(at_.seen + cell, uint64_t{slot} << 32U | bits);
            for (const uint64_t first = uint64_t{cell} * 32; bits != 0; bits &= bits - 1) {
                memory.set(sorted + slot++, (first + FOREGONE_DETAIL_LOWEST_BIT(bits)) * 0x1'0000'0001U);
            }
        }
        ranked_ = slot;
        return count;
    }

    constexpr uint32_t place(auto& memory, uint32_t count) {
        const graph_places at = at_;
        for (uint32_t node = next_, end = next_ + count; node != end; ++node) {
            const auto position = static_cast<uint32_t>(memory[at.found + node]);
            if (at.index.numbers != 0) {
                memory.set(position, memory[at.queue + node]);
            } else {
                memory.set(at.sorted + at.rank_of(memory, position), uint64_t{position} << 32U | node);
            }
        }
        return count;
    }

    constexpr uint32_t aim(auto& memory, uint32_t most) {
        const uint32_t count = smaller(most, memory.room(at_.moves + next_));
        const graph_places at = at_;
        uint64_t* const moves = memory.write(at.moves + next_);
        for (uint32_t i = 0; i != count; ++i) {
            const uint32_t slot = at.rank_of(memory, static_cast<uint32_t>(moves[i]));
            moves[i] = (moves[i] & ~uint64_t{UINT32_MAX}) | (memory[at.sorted + slot] & UINT32_MAX);
        }
        return count;
    }

    constexpr uint32_t copy(auto& memory, uint32_t count) {
        for (uint32_t node = next_; node != next_ + count; ++node) {
            memory.set(at_.sorted + node, memory[at_.found + 2 * node]);
        }
        return count;
    }

    constexpr uint32_t attach(auto& memory, uint32_t count) {
        for (uint32_t slot = next_; slot != next_ + count; ++slot) {
            const uint64_t position = memory[at_.sorted + slot];
            const uint32_t node = at_.node_in(memory, at_.chain_of(position), position);
            memory.set(at_.sorted + slot, node);
            memory.set(at_.found + 2 * node + 1, memory[at_.found + 2 * node + 1] | uint64_t{slot} << 32U);
        }
        return count;
    }

    graph_places at_;
    game_limits size_{};
    step step_ = step::done;
    key_sort sort_;
    uint32_t next_ = 0;
    uint32_t ranked_ = 0;
};

} // namespace foregone::detail
