// Plain bisection, to compare a plan with. It heeds neither prices nor limits.
#pragma once

#include <foregone/games/search/weights.hpp>

namespace foregone {
namespace detail {

template <priced_search Rules>
struct bisection_plan : plan_interface<bisection_plan<Rules>, uint32_t, Rules::is_threshold> {
    static constexpr bool has_mean = weighting_of<Rules>::has_mean;

    Rules search;

    constexpr search_shape shape() const { return search.shape(); }
    constexpr uint64_t cost() const { return worst(everything()); }
    constexpr weighted_mean mean_cost() const {
        require_mean<has_mean>();
        return mean(everything());
    }
    static constexpr uint32_t bytes() { return 0; }
    static constexpr auto split(candidates<uint32_t> left) { return left.low + (left.high - left.low) / 2; }

private:
    constexpr candidates<uint32_t> everything() const {
        return {1, shape().count + (Rules::is_threshold ? 1 : 0), 0};
    }

    constexpr weighted_mean mean(candidates<uint32_t> left) const {
        if (left.low >= left.high) {
            const auto weight = left.low == left.high
                                    ? static_cast<uint64_t>(search.weighed.of_candidate(shape(), left.low))
                                    : 0;
            return {weight * worst(left), weight};
        }
        const uint32_t tried = split(left);
        const try_prices prices = search.prices(tried);
        const weighted_mean below = mean(side_of<Rules::is_threshold>(left, tried, false));
        const weighted_mean above = mean(side_of<Rules::is_threshold>(left, tried, true));
        const weighted_mean right = Rules::is_threshold ? weighted_mean{} : mean({tried, tried, 0});
        return {below.total + below.weight * prices.below + above.total + above.weight * prices.above +
                    right.total,
                below.weight + above.weight + right.weight};
    }

    constexpr uint64_t worst(candidates<uint32_t> left) const {
        if (left.low >= left.high) {
            return left.low == left.high && search.limits().pays_last ? search.prices(left.low).below : 0;
        }
        const try_prices prices = search.prices(split(left));
        return larger(prices.below + worst(side_of<Rules::is_threshold>(left, split(left), false)),
                      prices.above + worst(side_of<Rules::is_threshold>(left, split(left), true)));
    }
};

} // namespace detail

namespace reference {

/// It has the members of a plan for these rules.
template <detail::priced_search Rules>
constexpr detail::bisection_plan<Rules> bisection(const Rules& rules) {
    return {{}, rules};
}

} // namespace reference
} // namespace foregone
