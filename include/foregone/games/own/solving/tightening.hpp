// Bounds the chances of a move graph. Each player's sure chance starts at 0 and rises:
//   the mover's    to just under the greatest mean that a move gives the mover,
//   the opponent's to just under the least mean that a move gives the opponent,
// so both hold after every update. A depth-first search (Tarjan's) finds the strongly connected groups, last
// first. Each is swept, successors first, and a node leaves the sweep once its bounds are close enough.
#pragma once

#include <foregone/games/own/solving/graph.hpp>

namespace foregone::detail {

template <bool Indexed>
class tightening {
public:
    constexpr tightening() = default;
    constexpr tightening(const graph_places& at, game_limits size)
        : at_(at), nodes_(size.nodes), marks_(at.margins + 2 * at.room.nodes),
          reads_left_(FOREGONE_DETAIL_COMPILING ? 2'000'000 : 1'000'000'000 + int64_t{10'000} * size.moves) {}

    constexpr bool done() const { return problem_.refused() || (grouped_ == nodes_ && !sweeping_); }
    constexpr refusal problem() const { return problem_; }

    /// Out of twice the nodes.
    constexpr uint64_t progress() const { return uint64_t{2} * grouped_; }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        for (int64_t left = budget / 16 + 1; left > 0 && !done();) {
            left -= sweeping_ ? sweep(memory, left) : search(memory);
        }
    }

    // Once it is done:

    constexpr chance_bounds bounds_of(const auto& memory, uint32_t node) const {
        return {memory[at_.margins + 2 * node + 1], memory[at_.margins + 2 * node]};
    }

    /// How many moves are listed before the one that gave the mover's bound.
    constexpr uint32_t choice_of(const auto& memory, uint32_t node) const {
        return static_cast<uint32_t>(memory[marks_ + node] >> 32U);
    }

private:
    // A node's mark is its number in the search over the lowest number that it is known to reach; once it is
    // swept, its choice over this. The queue has the nodes that wait for their group from its start, and the
    // path from its end, each node under the next outcome to follow.
    static constexpr uint64_t swept = UINT32_MAX;

    // Once it has been followed, an outcome is: the cell of the bound for the player who moved (31 bits),
    // whether it opens a move (1 bit), and its odds (32 bits). The other player's is that cell XOR 1.
    static constexpr uint64_t opens = uint64_t{1} << 32U;

    constexpr void enter(auto& memory, uint32_t node) {
        if (const uint64_t state = memory[node]; state >= one_count) {
            memory.set(at_.queue + at_.room.nodes - ++depth_, (state & ~swept) | node);
            memory.set(marks_ + node, (depth_ + waiting_) * uint64_t{0x1'0000'0001});
        } else {
            const uint64_t chance = state == lost_node ? 0 : state == won_node ? certainty : certainty / 2;
            memory.set(at_.margins + 2 * node, certainty - chance);
            memory.set(at_.margins + 2 * node + 1, chance);
            memory.set(marks_ + node, swept);
            ++grouped_;
        }
    }

    // This and `sweep` give what they cost, in outcomes.
    constexpr int64_t search(auto& memory) {
        const uint32_t marks = marks_;
        if (depth_ == 0) {
            if (memory[marks + root_++] == 0) {
                enter(memory, root_ - 1);
            }
            return 3;
        }
        const uint32_t frame = at_.queue + at_.room.nodes - depth_;
        const uint32_t moves = at_.moves;
        const uint64_t bounds = at_.margins;
        const auto node = static_cast<uint32_t>(memory[frame]);
        const auto first = static_cast<uint32_t>(memory[frame] >> 32U);
        const uint64_t state = memory[node];
        const uint32_t end = static_cast<uint32_t>(state >> 32U) + (static_cast<uint32_t>(state) >> 2U);
        const uint64_t number = memory[marks + node] >> 32U;
        uint64_t lowest = memory[marks + node] & swept;
        uint32_t next = first;
        for (; next != end; ++next) {
            const uint64_t outcome = memory[moves + next];
            const uint64_t reached = memory[marks + static_cast<uint32_t>(outcome)] & swept;
            if (reached == 0) {
                break;
            }
            lowest = reached < lowest ? reached : lowest;
            memory.set(moves + next,
                       (bounds + 2 * (outcome & swept) + (outcome >= again_flag ? 1 : 0)) << 33U |
                           ((outcome & opening_flag) != 0 ? opens : 0) | (outcome >> 32U & odds_mask));
        }
        memory.set(marks + node, number << 32U | lowest);
        if (next != end) {
            memory.set(frame, uint64_t{next} << 32U | node);
            enter(memory, static_cast<uint32_t>(memory[moves + next]));
        } else {
            --depth_;
            memory.set(at_.queue + waiting_++, node);
            if (lowest == number) {
                group_ = next_ = kept_ = static_cast<uint32_t>(number) - 1 - depth_;
                grouped_ += waiting_ - group_;
                // A group inherits the gaps of those that it leads to, so each is allowed more than the last.
                enough_ = certainty - widest_gap / 2 * grouped_ / nodes_;
                sweeping_ = true;
            }
        }
        return 5 + 2 * (next - first);
    }

    /// The hot loop: it keeps to locals.
    constexpr int64_t sweep(auto& memory, int64_t most) {
        const uint32_t queue = at_.queue;
        const uint32_t end = waiting_;
        const uint64_t enough = enough_;
        uint32_t next = next_;
        uint32_t kept = kept_;
        uint64_t rise = 0;
        int64_t reads = 0;
        for (; next != end && reads < most; ++next) {
            const auto node = static_cast<uint32_t>(memory[queue + next]);
            const uint32_t cell = at_.margins + 2 * node;
            const uint32_t count = static_cast<uint32_t>(memory[node]) >> 2U;
            const uint64_t before = memory[cell] + memory[cell + 1];
            const uint64_t after = update(memory, node, cell, count);
            rise |= after - before;
            if (after < enough) {
                memory.set(queue + kept++, node);
            }
            reads += count + 2;
        }
        next_ = next;
        kept_ = kept;
        rose_ = rose_ || rise != 0;
        reads_left_ -= reads;
        if (next == end) {
            end_sweep(memory);
        }
        return reads + 4;
    }

    constexpr void end_sweep(const auto& memory) {
        if (kept_ != group_ && (!rose_ || reads_left_ < 0)) {
            check_gaps(memory);
            kept_ = group_;
        }
        sweeping_ = kept_ != group_;
        waiting_ = kept_;
        next_ = kept_ = group_;
        rose_ = false;
    }

    /// The sweeps have stopped short. Where play can stay for ever, the gap is widest.
    constexpr void check_gaps(const auto& memory) {
        uint64_t widest = widest_gap;
        for (uint32_t next = group_; next != kept_; ++next) {
            const auto node = static_cast<uint32_t>(memory[at_.queue + next]);
            const chance_bounds known = bounds_of(memory, node);
            if (certainty - known.mover - known.opponent > widest) {
                widest = certainty - known.mover - known.opponent;
                const auto position = static_cast<int64_t>(Indexed ? memory[at_.position_cell(node)] : node);
                problem_ = {rose_ ? error::slow_to_settle : error::endless_play, position, 0, position};
            }
        }
    }

    /// Gives the sum of the node's new bounds. It takes the outcomes last first, so an opening ends a move.
    FOREGONE_DETAIL_INLINE constexpr uint64_t update(auto& memory, uint32_t node, uint32_t cell,
                                                     uint32_t count) const {
        const uint32_t first = at_.moves + static_cast<uint32_t>(memory[node] >> 32U);
        uint64_t mover = 0;
        uint64_t opponent = certainty;
        uint64_t choice = 0;
        for (uint32_t next = first + count; next != first; ++choice) {
            const uint32_t end = next;
            uint64_t outcome = memory[--next];
            uint64_t own = memory[static_cast<uint32_t>(outcome >> 33U)];
            uint64_t other = memory[static_cast<uint32_t>(outcome >> 33U) ^ 1U];
            if ((outcome & opens) != 0) {
                own -= own != 0 ? 1 : 0;
                other -= other != 0 ? 1 : 0;
            } else {
                uint64_t total = static_cast<uint32_t>(outcome);
                own *= total;
                other *= total;
                do {
                    const uint64_t weight = static_cast<uint32_t>(outcome = memory[--next]);
                    total += weight;
                    own += weight * memory[static_cast<uint32_t>(outcome >> 33U)];
                    other += weight * memory[static_cast<uint32_t>(outcome >> 33U) ^ 1U];
                } while ((outcome & opens) == 0);
                if (total <= UINT64_MAX / certainty) {
                    own = own == 0 ? 0 : (own - 1) / total;
                    other = other == 0 ? 0 : (other - 1) / total;
                } else {
                    own = under_mean(memory, next, end, 0, own, total);
                    other = under_mean(memory, next, end, 1, other, total);
                }
            }
            if (own >= mover) {
                mover = own;
                choice = 0;
            }
            opponent = other < opponent ? other : opponent;
        }
        memory.set(cell, opponent);
        memory.set(cell + 1, mover);
        memory.set(marks_ + node, (choice - 1) << 32U | swept);
        return mover + opponent;
    }

    /// For a sum that may have wrapped: the mean of the high halves leaves a rest that has not.
    static constexpr uint64_t under_mean(const auto& memory, uint32_t next, uint32_t end, uint32_t side,
                                         uint64_t sum, uint64_t total) {
        uint64_t high = 0;
        for (; next != end; ++next) {
            high += (memory[next] & odds_mask) *
                    (memory[static_cast<uint32_t>(memory[next] >> 33U) ^ side] >> 29U);
        }
        const uint64_t coarse = high / total << 29U;
        const uint64_t rest = sum - coarse * total;
        return rest != 0 ? coarse + (rest - 1) / total : coarse - (coarse != 0 ? 1 : 0);
    }

    graph_places at_;
    uint32_t nodes_ = 0;
    uint32_t marks_ = 0;
    int64_t reads_left_ = 0; ///< the work limit: updating a node counts as its outcomes and two more
    uint32_t root_ = 0;
    uint32_t depth_ = 0;
    uint32_t waiting_ = 0;
    uint32_t grouped_ = 0; ///< the nodes of the groups found so far
    uint32_t group_ = 0;   ///< where in the queue the group that is being swept starts
    uint32_t next_ = 0;
    uint32_t kept_ = 0;   ///< where the nodes for the next sweep end
    uint64_t enough_ = 0; ///< a node leaves the sweep when its bounds add up to this
    bool sweeping_ = false;
    bool rose_ = false; ///< whether this sweep has raised a bound
    refusal problem_;
};

} // namespace foregone::detail
