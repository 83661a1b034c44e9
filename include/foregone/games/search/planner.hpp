// From the rules of a priced search to its plan, in three phases: load and check the prices, find the
// cost of every range, and write the best tries as a tree in preorder. The solver of
// ranges is a job that also has page_shift(), excess(stage), set_prices(), whole(), best() and after();
// for the least mean it has set_weight_sum() too.
#pragma once

#include <foregone/games/search/tally.hpp>
#include <foregone/layout/values.hpp>

namespace foregone::detail {

/// The candidates low..high, counting from 1, and what is left of the limits.
struct search_part {
    uint32_t low = 1;
    uint32_t high = 1;
    uint32_t fails = unlimited;
    uint32_t probes = unlimited;
};

/// The best try so far. Of equally cheap ones the most central wins, which tends to lower the mean.
struct best_try {
    uint32_t split = 0;
    uint64_t cost = UINT64_MAX;
    uint32_t tried = 0;

    /// Tries must be offered in rising order.
    constexpr void offer(uint32_t at, uint64_t price, uint32_t twice_middle) {
        if (price < cost || (price == cost && split + at < twice_middle)) {
            split = at;
            cost = price;
        }
        ++tried;
    }
};

/// A node of the tree holds its try less the lowest candidate. Until its turn comes it holds its
/// candidates, with their limits in a second array, so no stack is needed.
template <priced_search Rules, job Costs, unsigned PageShift = 0>
class planner {
public:
    using cell = uint64_t;
    static constexpr job_traits traits{.can_fail = true,
                                       .stores_values = true,
                                       .runs_user_code = Rules::runs_user_code,
                                       .page_shift = PageShift};

    /// The rules are read only while the prices load.
    constexpr planner(const Rules* rules, const Costs& costs)
        : rules_(rules), costs_(costs), shape_(rules->shape()), tree_(static_cast<uint32_t>(costs.cells())),
          tally_(tree_ + 2 * shape_.count, shape_.count, rules->limits().pays_last) {}

    constexpr uint64_t cells() const { return has_mean ? tally_.end() : tree_ + uint64_t{2} * shape_.count; }
    constexpr bool done() const { return node_ == shape_.count || problem_.refused(); }
    constexpr refusal problem() const { return problem_; }
    constexpr stored_values stored() const { return {tree_, shape_.count, highest_}; }
    constexpr search_shape shape() const { return shape_; }
    constexpr uint64_t cost() const { return is_least_mean ? tally_.worst() : cost_; }
    constexpr weighted_mean mean_cost() const { return tally_.mean(); }
    constexpr work_done progress() const { return costs_.progress(); }

    constexpr user_call next_call(const auto& /*memory*/) const
        requires(traits.runs_user_code)
    {
        return {.index = int64_t{shape_.first} + loaded_, .in_next_slice = loading()};
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        if (loading()) {
            for (; budget != 0 && loading() && !done(); spend(budget, has_mean ? 256 : 96)) {
                load(memory, ++loaded_);
            }
        } else if (!costs_.done()) {
            costs_.advance(memory, budget);
        } else {
            while (budget != 0 && !done()) {
                spend(budget, grow(memory));
            }
        }
    }

    constexpr opening opening_for(const auto& memory, uint32_t count) const {
        const best_try best = costs_.best(memory, costs_.whole(count));
        return {best.split, best.cost};
    }

private:
    static constexpr bool has_mean = weighting_of<Rules>::has_mean;
    static constexpr bool is_least_mean = weighting_of<Rules>::is_least_mean;

    constexpr bool loading() const { return loaded_ != shape_.count; }

    constexpr void load(auto& memory, uint32_t index) {
        const try_prices prices = rules_->prices(index);
        const uint64_t dearer = larger(prices.below, prices.above);
        if (prices.negative || dearer > most_in_total - total_) {
            problem_ = {prices.negative ? error::negative_price : error::prices_too_large,
                        int64_t{shape_.first} + index - 1};
        }
        total_ += dearer;
        costs_.set_prices(memory, index, prices);
        if constexpr (has_mean) {
            tally_.set_prices(memory, index, prices);
            load_weights(memory, index);
        }
    }

    /// "No level" goes in before the first level, or after the last.
    constexpr void load_weights(auto& memory, uint32_t index) {
        const uint32_t candidate = index + (shape_.mirrored ? 1 : 0);
        const uint32_t first = index == 1 ? 1 : candidate;
        const uint32_t last = index == shape_.count && Rules::is_threshold ? index + 1 : candidate;
        for (uint32_t each = first; each <= last; ++each) {
            const int64_t weight = rules_->weighed.of_candidate(shape_, each);
            const uint64_t sum =
                tally_.add_weight(memory, each, weight < 0 ? 0 : static_cast<uint64_t>(weight));
            if constexpr (is_least_mean) {
                costs_.set_weight_sum(memory, each, sum);
            }
            // No line pays for a try twice, so no total is above this product.
            const bool too_large = sum == most_in_total || (sum != 0 && total_ > most_in_total / sum);
            const bool no_weight = sum == 0 && each == last && index == shape_.count;
            const error cause = weight < 0  ? error::negative_weight
                                : too_large ? error::weights_too_large
                                : no_weight ? error::no_weight
                                            : error::none;
            problem_ = either(problem_, {cause, int64_t{shape_.first} + index - 1});
        }
    }

    /// Writes one node. Returns the statements spent.
    constexpr uint32_t grow(auto& memory) {
        const uint64_t range = memory[tree_ + node_];
        const uint64_t limits = memory[tree_ + shape_.count + node_];
        const search_part part =
            node_ == 0 ? costs_.whole(shape_.count)
                       : search_part{static_cast<uint32_t>(range), static_cast<uint32_t>(range >> 32U),
                                     static_cast<uint32_t>(limits), static_cast<uint32_t>(limits >> 32U)};
        const best_try best = costs_.best(memory, part);
        const uint32_t offset = best.split - part.low;
        if (offset != 0) {
            put(memory, node_ + 1, costs_.after(part, best.split, false));
        }
        // A threshold tree has no node for a last candidate.
        if (part.high - best.split > (Rules::is_threshold ? 1U : 0U)) {
            put(memory, node_ + 1 + offset, costs_.after(part, best.split, true));
        }
        if constexpr (has_mean) {
            tally_.add_node(memory, node_, part.low, best.split, part.high);
        }
        cost_ = node_ == 0 ? best.cost : cost_;
        highest_ = larger(highest_, offset);
        *memory.write(tree_ + node_++) = offset;
        return has_mean ? 600 + 80 * best.tried : 400 + 48 * best.tried;
    }

    constexpr void put(auto& memory, uint32_t node, const search_part& part) const {
        *memory.write(tree_ + node) = uint64_t{part.high} << 32U | part.low;
        *memory.write(tree_ + shape_.count + node) = uint64_t{part.probes} << 32U | part.fails;
    }

    const Rules* rules_;
    Costs costs_;
    search_shape shape_;
    uint32_t tree_;
    plan_tally<Rules::is_threshold> tally_;
    uint32_t loaded_ = 0;
    uint32_t node_ = 0;
    uint32_t highest_ = 0;
    uint64_t total_ = 0;
    uint64_t cost_ = 0;
    refusal problem_;
};

} // namespace foregone::detail
