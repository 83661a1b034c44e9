// Retrograde analysis of a move graph, in time linear in nodes plus moves.
//   1. Link the moves into each node in a list.
//   2. Queue the nodes where the game is over.
//   3. Take nodes from the queue, so in order of remoteness. A node that can move to a result in its favour
//      is won; one whose last move has been refuted is lost. Whatever is never settled is a draw.
// A scored node is settled by its last move too, with the best margin seen. One left over leads to a cycle.
#pragma once

#include <foregone/games/own/solving/graph.hpp>

namespace foregone::detail {

template <bool Indexed, bool Scored>
class retrograde {
public:
    constexpr retrograde() = default;
    constexpr retrograde(const graph_places& at, game_limits size)
        : at_(at), size_(size), step_(step::link) {}

    constexpr bool done() const { return step_ == step::done; }
    constexpr refusal problem() const { return problem_; }

    /// Out of twice the nodes.
    constexpr uint64_t progress() const {
        if (step_ == step::link) {
            return uint64_t{next_} * size_.nodes / (size_.moves + 1);
        }
        return uint64_t{size_.nodes} + (step_ > step::settle ? size_.nodes : taken_);
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        if (step_ == step::settle) {
            return settle(memory, budget / (Scored ? 32 : 14) + 1);
        }
        // The items of each step, and the statements that one takes.
        const uint32_t counts[] = {size_.moves, larger(size_.nodes, at_.index.numbers), 0, size_.nodes};
        const uint32_t costs[] = {14, 6, 0, 8};
        const auto now = static_cast<unsigned>(step_);
        for (const uint32_t end = next_ + affordable(budget, costs[now], counts[now] - next_);
             next_ != end;) {
            next_ += step_ == step::link   ? link(memory, end - next_)
                     : step_ == step::seed ? seed(memory, end - next_)
                                           : find_cycle(memory, end - next_);
        }
        if (next_ == counts[now]) {
            next_ = 0;
            step_ = static_cast<step>(now + 1);
        }
    }

private:
    enum class step : uint8_t { link, seed, settle, find_cycle, done };

    // Each of these does at most so many items from next_ on, and says how many.
    constexpr uint32_t link(auto& memory, uint32_t count) {
        const uint32_t moves = at_.moves - 1;
        const uint32_t links = at_.links - 1;
        // GCC keeps each distinct number, so this makes few.
        uint64_t head = uint64_t{next_} << 32U;
        for (uint32_t number = next_ + 1, end = number + count; number != end; ++number) {
            const uint64_t move = memory[moves + number];
            const uint64_t target = memory[static_cast<uint32_t>(move)];
            memory.set(links + number, (move & ~uint64_t{UINT32_MAX}) | target >> 32U);
            memory.set(static_cast<uint32_t>(move), (head += uint64_t{1} << 32U) | (target & UINT32_MAX));
        }
        return count;
    }

    constexpr uint32_t seed(auto& memory, uint32_t most) {
        const uint32_t count = smaller(most, memory.room(next_));
        const uint64_t* const states = memory.read(next_);
        for (uint32_t i = 0; i != count; ++i) {
            if ((states[i] & 3U) != open_node) {
                memory.set(at_.queue + queued_++, Scored ? next_ + i : states[i]);
            }
        }
        return count;
    }

    /// The queue holds states; in a scored game, nodes. A long list may span slices.
    constexpr void settle(auto& memory, uint32_t allowed) {
        const uint32_t links = at_.links - 1;
        uint32_t move = move_;
        uint32_t result = result_;
        for (; allowed != 0; --allowed) {
            if (move != 0) {
                const uint64_t link = memory[links + move];
                const uint32_t node = static_cast<uint32_t>(link >> 32U) & node_mask;
                if constexpr (Scored) {
                    score(memory, node, link, move - 1, result);
                } else if (const uint64_t state = memory[node]; (state & 3U) == open_node) {
                    const uint32_t gained = link >= again_flag ? result : result ^ 3U;
                    if ((gained & won_node) != 0 || static_cast<uint32_t>(state) == one_count) {
                        memory.set(node, (state & ~uint64_t{UINT32_MAX}) | gained);
                        memory.set(at_.queue + queued_++, (state & ~uint64_t{UINT32_MAX}) | gained);
                    } else {
                        memory.set(node, state - one_count);
                    }
                }
                move = static_cast<uint32_t>(link);
            } else if (taken_ != queued_) {
                if (!FOREGONE_DETAIL_COMPILING) {
                    fetch_ahead(memory);
                }
                const uint64_t entry = memory[at_.queue + taken_++];
                const uint64_t state = Scored ? memory[settled_ = static_cast<uint32_t>(entry)] : entry;
                move = static_cast<uint32_t>(state >> 32U);
                result = static_cast<uint32_t>(state + one_count);
            } else {
                step_ = Scored && queued_ != size_.nodes ? step::find_cycle : step::done;
                break;
            }
        }
        move_ = move;
        result_ = result;
    }

    /// Walking a list misses the cache at every link, so lists further down the queue are started early.
    void fetch_ahead(const auto& memory) const {
        constexpr uint32_t depth = 6;
        constexpr uint32_t stride = 4;
        if (Scored || queued_ - taken_ <= depth * stride) {
            return;
        }
        for (uint32_t known = 0; known != depth; ++known) {
            uint64_t link = memory[at_.queue + taken_ + (depth - known) * stride] >> 32U;
            for (uint32_t walked = 0; walked != known && static_cast<uint32_t>(link) != 0; ++walked) {
                link = memory[at_.links - 1 + static_cast<uint32_t>(link)];
            }
            prefetch(memory.read(at_.links - 1 + static_cast<uint32_t>(link)));
            prefetch(memory.read(static_cast<uint32_t>(link >> 32U) & node_mask));
        }
    }

    constexpr void score(auto& memory, uint32_t node, uint64_t link, uint32_t move, uint32_t result) {
        const int64_t later = at_.margin_of(memory, settled_);
        const auto gain = static_cast<int64_t>(memory[at_.gains + move]);
        const int64_t margin =
            larger(at_.margin_of(memory, node), gain + (link >= again_flag ? later : -later));
        uint64_t& state = *memory.write(node);
        *memory.write(at_.margins + node) = static_cast<uint64_t>(margin + margin_bias);
        if (static_cast<uint32_t>(state -= one_count) != 0) {
            return;
        }
        if (!fits_margin(margin)) {
            problem_ = {error::overflow, margin, INT32_MAX};
        } else {
            state |= result;
            *memory.write(at_.queue + queued_++) = node;
        }
    }

    constexpr uint32_t find_cycle(auto& memory, uint32_t count) {
        for (uint32_t node = next_; node != next_ + count && !problem_.refused(); ++node) {
            if ((memory[node] & 3U) == open_node) {
                const auto position = static_cast<int64_t>(Indexed ? memory[at_.position_cell(node)] : node);
                problem_ = {error::endless_scoring, position, 0, position};
            }
        }
        return count;
    }

    graph_places at_;
    game_limits size_{};
    step step_ = step::done;
    uint32_t next_ = 0;
    uint32_t queued_ = 0;
    uint32_t taken_ = 0;
    uint32_t settled_ = 0; ///< the node whose list is being walked
    uint32_t move_ = 0;    ///< the next move in that list
    uint32_t result_ = 0;  ///< that node's result, one ply further away
    refusal problem_;
};

} // namespace foregone::detail
