// Follows a plan to every hidden number or level, paying the rules' own prices. Lines of play share their
// common start, so the whole walk is linear however deep the plan is. It knows nothing of the solvers.
#pragma once

#include <foregone/guess/search_plan.hpp>

namespace foregone::detail {

/// One hidden candidate, counting from 1, and what finding it took.
struct line_of_play {
    uint32_t hidden = 0;
    uint64_t paid = 0;
    uint32_t fails = 0;
    uint32_t probes = 0;
};

/// A walk of `steps()` steps over a stack in memory. `Plan` has `index_type` and `split(candidates)`.
template <class Plan, search_rules Rules>
class plan_walk {
public:
    enum class event : uint8_t { probed, found, bad_split };

    constexpr plan_walk(const Plan* plan, const Rules* rules)
        : plan_(plan), rules_(rules), shape_(rules->shape()) {}

    [[nodiscard]] constexpr uint32_t candidate_count() const { return shape_.count + (keeps_split ? 1 : 0); }
    [[nodiscard]] constexpr uint64_t steps() const {
        return candidate_count() + (keeps_split ? shape_.count : 0);
    }
    [[nodiscard]] constexpr uint64_t cells() const { return uint64_t{frame_cells} * candidate_count(); }

    /// The line that the last step ended, or the lowest candidate that it was on the way to.
    [[nodiscard]] constexpr const line_of_play& line() const { return line_; }

    template <class Memory>
    constexpr event step(Memory& memory) {
        if (line_.hidden == 0) {
            push(memory, {1, static_cast<index>(candidate_count()), 0}, {});
        }
        const uint64_t* const frame = memory.read(frame_cells * --depth_);
        const position at({plan_}, {static_cast<index>(low_half(frame[0])),
                                    static_cast<index>(high_half(frame[0])), static_cast<index>(frame[1])});
        const line_of_play so_far =
            line_ = {at.left().low, frame[2], low_half(frame[3]), high_half(frame[3])};
        if (keeps_split && at.done()) {
            return event::found;
        }
        const uint32_t split = at.split();
        if (split < at.left().low || split > at.left().high - (keeps_split ? 1U : 0U)) {
            return event::bad_split;
        }
        const try_prices prices = rules_->prices(split);
        for (unsigned side = 0; side != 2; ++side) {
            const bool above = side == 0;
            if (position next = at; next.narrow(above) == error::none) {
                push(memory, next.left(),
                     {0, sum(so_far.paid, above ? prices.above : prices.below),
                      so_far.fails + (above != shape_.mirrored ? 1 : 0), so_far.probes + 1});
            }
        }
        if constexpr (keeps_split) {
            return event::probed;
        } else {
            line_.hidden = split;
            line_.paid = sum(so_far.paid, rules_->last_is_paid ? prices.below : 0);
            return event::found;
        }
    }

    /// The rule that the last step broke, if any.
    [[nodiscard]] constexpr error fault(event seen) const {
        if constexpr (keeps_split) {
            if (seen == event::probed && line_.fails >= rules_->fail_limit()) {
                return error::too_many_fails;
            }
            if (seen == event::probed && line_.probes >= rules_->probe_limit()) {
                return error::too_many_probes;
            }
        }
        return seen == event::bad_split ? error::no_candidate : error::none;
    }

private:
    using index = typename Plan::index_type;
    static constexpr bool keeps_split = Rules::is_threshold;
    /// A power of two, so that no frame spans two pages.
    static constexpr uint32_t frame_cells = 4;

    struct plan_pointer {
        using index_type = index;
        const Plan* plan;

        [[nodiscard]] constexpr index split(candidates<index> left) const { return plan->split(left); }
    };
    using position = plan_position<plan_pointer, keeps_split>;

    static constexpr uint64_t sum(uint64_t a, uint64_t b) { return a + b < a ? UINT64_MAX : a + b; }

    template <class Memory>
    constexpr void push(Memory& memory, candidates<index> left, const line_of_play& so_far) {
        uint64_t* const frame = memory.write(frame_cells * depth_++);
        frame[0] = pair_of(left.low, left.high);
        frame[1] = left.node;
        frame[2] = so_far.paid;
        frame[3] = pair_of(so_far.fails, so_far.probes);
    }

    const Plan* plan_;
    const Rules* rules_;
    search_shape shape_;
    uint32_t depth_ = 0;
    line_of_play line_;
};

} // namespace foregone::detail
