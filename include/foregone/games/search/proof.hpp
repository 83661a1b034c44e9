// Walks the plan of a priced search. Up to 24 numbers or levels, the textbook recurrence then shows that its
// worst or mean cost is least.
#pragma once

#include <foregone/games/play/plan_proof.hpp>
#include <foregone/games/search/weights.hpp>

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
    constexpr uint32_t cost() const { return 512 + (is_least_mean ? 64 : 20) * layers_ * count_ * count_; }
    constexpr user_call next_call(uint64_t step) const { return {saturated(step)}; }

    constexpr bool holds(job_memory auto& memory, uint64_t step, report_type& found) {
        if (step < walk_.steps()) {
            return walk_.walk(*rules_, memory, step, found) && keeps_its_mean(step, found);
        }
        // Each round allows one more probe, so long ranges go first and read the round before.
        const auto turn = static_cast<uint32_t>(step - walk_.steps());
        for (uint32_t each = 1; is_least_mean && turn == 0 && each <= count_; ++each) {
            weights_to_.items[each] = weights_to_.items[each - 1] + weight_of(each);
        }
        fill(memory, probes_limited_ ? count_ - turn % count_ : turn + 1, turn >= count_ || !probes_limited_);
        const uint64_t least = cost_of(memory, layers_, 1, count_, true);
        const uint64_t planned = is_least_mean ? mean_.total : walk_.worst;
        return step + 1 != steps() || least == planned ||
               found.fail(error::not_least, walk_.plan->last(), planned, least);
    }

private:
    static constexpr uint32_t most_shown_least = 24;
    static constexpr bool is_least_mean = weighting_of<Rules>::is_least_mean;

    /// A negative weight counts as too large.
    constexpr uint64_t weight_of(uint32_t candidate) const {
        return static_cast<uint64_t>(rules_->weighed.of_candidate(walk_.shape, candidate));
    }

    /// Adds what the walk has just found. At its end, the mean must be the one that the plan states, if any.
    constexpr bool keeps_its_mean([[maybe_unused]] uint64_t step, [[maybe_unused]] report_type& found) {
        if constexpr (weighting_of<Rules>::has_mean) {
            const uint64_t weight = walk_.found_last == 0 ? 0 : weight_of(walk_.found_last);
            mean_ = {capped_sum(mean_.total, capped_product(weight, walk_.paid_last)),
                     capped_sum(mean_.weight, weight)};
            if (larger(mean_.total, mean_.weight) > most_in_total) {
                return found.fail(error::weights_too_large, walk_.plan->last());
            }
            if constexpr (requires { requires Plan::has_mean; }) {
                if (step + 1 == walk_.steps() && walk_.plan->mean_cost() != mean_) {
                    return found.fail(error::wrong_value, walk_.plan->last(), mean_.total,
                                      walk_.plan->mean_cost().total);
                }
            }
        }
        return true;
    }

    /// What a side costs in all if `price` comes first: it is paid once, or for a mean by each weight in
    /// low..high.
    constexpr uint64_t with_price(uint64_t price, uint64_t rest, uint32_t low, uint32_t high) const {
        if constexpr (is_least_mean) {
            price = capped_product(price, weights_to_.items[high] - weights_to_.items[low - 1]);
        }
        return capped_sum(price, rest);
    }

    constexpr uint32_t cell_of(uint32_t fails, uint32_t low, uint32_t high) const {
        return ((fails - 1) * count_ + low - 1) * count_ + high - 1;
    }

    constexpr uint64_t cost_of(const auto& memory, uint32_t fails, uint32_t low, uint32_t high,
                               bool may_probe) const {
        if (low >= high) {
            return low == high && walk_.limits.pays_last ? with_price(rules_->prices(low).below, 0, low, low)
                                                         : 0;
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
                    const uint64_t lower =
                        with_price(prices.below, below, low, walk_.limits.pays_last ? k : k - 1 + kept);
                    const uint64_t upper = with_price(prices.above, above, k + 1, high);
                    least = smaller(least, is_least_mean ? capped_sum(lower, upper) : larger(lower, upper));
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
    uint32_t layers_ = walk_.shape.count > most_shown_least ? 0 : fails_limited_ ? walk_.limits.fails : 1;
    uint32_t rounds_ = probes_limited_ ? walk_.limits.probes : 1;
    weighted_mean mean_;
    block<uint64_t, most_shown_least + 2> weights_to_{}; ///< their sum up to each candidate
};

} // namespace foregone::detail
