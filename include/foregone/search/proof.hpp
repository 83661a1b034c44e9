// Walks the plan of a priced search. Up to 24 numbers or levels, the textbook recurrence then shows it least.
#pragma once

#include <foregone/play/plan_proof.hpp>
#include <foregone/search/prices.hpp>

namespace foregone::detail {

/// After the walk, each step works out the ranges of one size, for each number of failures left.
template <search_plan Plan, priced_search Rules>
struct proof<Plan, Rules> {
    using report_type = report<uint64_t, uint64_t>;
    static constexpr proof_traits traits{
        .takes_range = false, .uses_memory = true, .runs_user_code = Rules::runs_user_code};

    constexpr proof(const Plan& plan, const Rules& rules, const index_span& /*span*/)
        : rules_(&rules), walk_{&plan, rules.shape(), rules.limits()} {}

    constexpr refusal problem() const { return either(walk_.problem(), rules_->problem(stage::one_answer)); }
    constexpr uint64_t cells() const { return larger<uint64_t>(walk_.cells(), layers_ * count_ * count_); }
    constexpr uint64_t steps() const { return walk_.steps() + (layers_ != 0 ? rounds_ * count_ : 0); }
    constexpr uint32_t cost() const { return 512 + 20 * layers_ * count_ * count_; }
    constexpr user_call next_call(uint64_t step) const { return {saturated(step)}; }

    constexpr bool holds(job_memory auto& memory, uint64_t step, report_type& found) {
        if (step < walk_.steps()) {
            return walk_.walk(*rules_, memory, step, found);
        }
        // Each round allows one more probe, so long ranges go first and read the round before.
        const auto turn = static_cast<uint32_t>(step - walk_.steps());
        fill(memory, probes_limited_ ? count_ - turn % count_ : turn + 1, turn >= count_ || !probes_limited_);
        const uint64_t least = cost_of(memory, layers_, 1, count_, true);
        return step + 1 != steps() || least == walk_.worst ||
               found.fail(error::not_least, walk_.plan->last(), walk_.worst, least);
    }

private:
    constexpr uint32_t cell_of(uint32_t fails, uint32_t low, uint32_t high) const {
        return ((fails - 1) * count_ + low - 1) * count_ + high - 1;
    }

    constexpr uint64_t cost_of(const auto& memory, uint32_t fails, uint32_t low, uint32_t high,
                               bool may_probe) const {
        if (low >= high) {
            return low == high && walk_.limits.pays_last ? rules_->prices(low).below : 0;
        }
        return fails == 0 || !may_probe ? UINT64_MAX : memory[cell_of(fails, low, high)];
    }

    constexpr void fill(auto& memory, uint32_t size, bool may_probe) const {
        constexpr uint32_t kept = Rules::is_threshold ? 1 : 0; // a probe stays among the candidates below it
        const uint32_t lost_below = fails_limited_ && walk_.shape.mirrored ? 1 : 0;
        const uint32_t lost_above = fails_limited_ && !walk_.shape.mirrored ? 1 : 0;
        for (uint32_t fails = 1; fails <= layers_; ++fails) {
            for (uint32_t low = 1, high = size; high <= count_; ++low, ++high) {
                uint64_t least = UINT64_MAX;
                for (uint32_t k = low; k + kept <= high; ++k) {
                    const uint64_t below = cost_of(memory, fails - lost_below, low, k - 1 + kept, may_probe);
                    const uint64_t above = cost_of(memory, fails - lost_above, k + 1, high, may_probe);
                    const try_prices prices = rules_->prices(k);
                    least = smaller(least,
                                    larger(capped_sum(prices.below, below), capped_sum(prices.above, above)));
                }
                memory.set(cell_of(fails, low, high), least);
            }
        }
    }

    const Rules* rules_;
    plan_walk<Plan, Rules> walk_;
    uint32_t count_ = walk_.count;
    bool fails_limited_ = walk_.limits.fails < walk_.shape.count;
    bool probes_limited_ = walk_.limits.probes < walk_.shape.count;
    uint32_t layers_ = walk_.shape.count > 24 ? 0 : fails_limited_ ? walk_.limits.fails : 1;
    uint32_t rounds_ = probes_limited_ ? walk_.limits.probes : 1;
};

} // namespace foregone::detail
