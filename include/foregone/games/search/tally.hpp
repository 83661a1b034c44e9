// Adds up the worst and the mean cost of a plan while its tree is written.
#pragma once

#include <foregone/engine/job.hpp>
#include <foregone/games/search/weights.hpp>

namespace foregone::detail {

/// From `start` on, its memory holds four arrays: the two prices, the sum of the weights up to each
/// candidate, and what is paid before each node.
template <bool IsThreshold>
class plan_tally {
public:
    constexpr plan_tally(uint32_t start, uint32_t count, bool pays_last)
        : below_(start), above_(below_ + count + 1), sums_(above_ + count + 1), paid_(sums_ + count + 2),
          end_(paid_ + count), pays_last_(pays_last) {}

    constexpr uint64_t end() const { return end_; }
    constexpr uint64_t worst() const { return worst_; }
    constexpr weighted_mean mean() const { return mean_; }

    constexpr void set_prices(job_memory auto& memory, uint32_t index, const try_prices& prices) const {
        memory.set(below_ + index, prices.below);
        memory.set(above_ + index, prices.above);
    }

    /// Candidates must come in order. Returns the sum so far, which stops at `most_in_total`.
    constexpr uint64_t add_weight(job_memory auto& memory, uint32_t candidate, uint64_t weight) {
        mean_.weight = smaller(mean_.weight + weight, most_in_total);
        memory.set(sums_ + candidate, mean_.weight);
        return mean_.weight;
    }

    /// The try `split` among the candidates low..high is paid by each of them but, perhaps, a right guess.
    constexpr void add_node(job_memory auto& memory, uint32_t node, uint32_t low, uint32_t split,
                            uint32_t high) {
        const uint64_t paid = memory[paid_ + node];
        const uint64_t below = memory[below_ + split];
        const uint64_t above = memory[above_ + split];
        const bool is_paid = IsThreshold || pays_last_;
        mean_.total += below * (memory[sums_ + split - (is_paid ? 0 : 1)] - memory[sums_ + low - 1]) +
                       above * (memory[sums_ + high] - memory[sums_ + split]);
        worst_ = larger(worst_, paid + (is_paid ? larger(below, above) : 0));
        if (split != low) {
            memory.set(paid_ + node + 1, paid + below);
        }
        if (high - split > (IsThreshold ? 1U : 0U)) {
            memory.set(paid_ + node + 1 + (split - low), paid + above);
        }
    }

private:
    uint32_t below_;
    uint32_t above_;
    uint32_t sums_;
    uint32_t paid_;
    uint32_t end_;
    bool pays_last_;
    uint64_t worst_ = 0;
    weighted_mean mean_;
};

} // namespace foregone::detail
