// Plain bisection, to compare a plan with. It heeds neither prices nor limits.
#pragma once

#include <foregone/search/prices.hpp>

namespace foregone {
namespace detail {

template <priced_search Rules>
struct bisection_plan : plan_interface<bisection_plan<Rules>, uint32_t, Rules::is_threshold> {
    Rules search;

    constexpr search_shape shape() const { return search.shape(); }
    constexpr uint64_t cost() const { return worst({1, shape().count + (Rules::is_threshold ? 1 : 0), 0}); }
    static constexpr uint32_t bytes() { return 0; }
    static constexpr auto split(candidates<uint32_t> left) { return left.low + (left.high - left.low) / 2; }

private:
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
