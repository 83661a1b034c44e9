// Follows a plan to every hidden number or level, at the rules' own prices: each is found within the limits,
// none costs more than promised, and one costs exactly that. The walk is linear.
#pragma once

#include <foregone/check/checker.hpp>
#include <foregone/games/play/plan.hpp>

namespace foregone::detail {

constexpr uint64_t capped_sum(uint64_t a, uint64_t b) {
    return a + b < a ? UINT64_MAX : a + b;
}

constexpr uint64_t capped_product(uint64_t a, uint64_t b) {
    return a != 0 && b > UINT64_MAX / a ? UINT64_MAX : a * b;
}

/// A report's index is the hidden number or level; "no level" is n + 1, or 0 if mirrored. No line may have
/// more than `Depth` tries.
template <search_plan Plan, search_rules Rules, uint32_t Depth = unlimited>
struct plan_walk {
    using report_type = report<uint64_t, uint64_t>;
    using index = typename Plan::index_type;
    static constexpr bool threshold = Rules::is_threshold;
    static constexpr uint32_t frame_cells = 8; ///< a power of two, so that no frame spans two pages

    const Plan* plan;
    search_shape shape;
    search_limits limits;
    uint32_t count = shape.count + (threshold ? 1 : 0);
    uint32_t depth = 0;
    uint64_t worst = 0;
    uint64_t worst_hidden = 0;
    uint32_t found_last = 0; ///< the candidate that the last step found, or 0
    uint64_t paid_last = 0;

    constexpr uint64_t steps() const { return count + (threshold ? shape.count : 0); }
    constexpr uint64_t cells() const { return uint64_t{frame_cells} * smaller(count, Depth); }
    constexpr refusal problem() const {
        const bool same = Plan::is_threshold == threshold && plan->shape() == shape;
        return {same ? error::none : error::other_search};
    }

    /// Takes one line off the stack, and puts on those that its next try leads to.
    constexpr bool walk(const Rules& rules, job_memory auto& memory, uint64_t step, report_type& found) {
        const uint64_t start[] = {1, count, 0, 0, 0, 0};
        const uint64_t* const line = step == 0 ? start : memory.read(frame_cells * --depth);
        const candidates<index> left{static_cast<index>(line[0]), static_cast<index>(line[1]),
                                     static_cast<index>(line[2])};
        const uint64_t fails = line[3], probes = line[4];
        uint64_t paid = line[5];
        const index tried = left.low == left.high ? left.low : plan->split(left);
        const uint64_t hidden =
            uint64_t{shape.first} + (threshold ? left.low : tried) - (shape.mirrored ? 2 : 1);
        if (!threshold || left.low != left.high) {
            if (tried < left.low || tried > left.high - (threshold ? 1U : 0U) || depth + 2 > Depth) {
                return found.fail(error::no_candidate, hidden);
            }
            if (fails >= limits.fails || probes >= limits.probes) {
                return found.fail(fails < limits.fails ? error::too_many_probes : error::too_many_fails,
                                  hidden);
            }
            const try_prices prices = rules.prices(tried);
            for (int above = tried != left.high; above >= (threshold || tried != left.low ? 0 : 1); --above) {
                const candidates<index> side = side_of<threshold>(left, tried, above != 0);
                uint64_t* const next = memory.write(frame_cells * depth++);
                next[0] = side.low, next[1] = side.high, next[2] = side.node;
                next[3] = fails + ((above != 0) != shape.mirrored ? 1 : 0), next[4] = probes + 1;
                next[5] = capped_sum(paid, above != 0 ? prices.above : prices.below);
            }
            paid = threshold ? 0 : capped_sum(paid, limits.pays_last ? prices.below : 0);
        }
        found_last = threshold && left.low != left.high ? 0 : tried;
        paid_last = paid;
        worst_hidden = paid >= worst ? hidden : worst_hidden;
        worst = larger(worst, paid);
        return (step + 1 == steps() ? worst == plan->cost() : worst <= plan->cost()) ||
               found.fail(error::wrong_value, worst_hidden, worst, plan->cost());
    }
};

} // namespace foregone::detail
