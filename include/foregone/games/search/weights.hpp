// How likely each hidden number or level is, and whether a plan is to have the least mean or the least worst.
#pragma once

#include <foregone/games/search/prices.hpp>

namespace foregone {

/// A mean cost as the exact fraction total / weight.
struct weighted_mean {
    uint64_t total = 0;  ///< the sum, over all that may be hidden, of its weight times what it costs to find
    uint64_t weight = 0; ///< the sum of the weights

    constexpr bool operator==(const weighted_mean&) const = default;
};

namespace detail {

/// The part of a search's rules that `weights` and `least_mean` set.
template <class Source = unit_price, bool Least = false>
struct weighting {
    static constexpr bool is_least_mean = Least;
    static constexpr bool has_mean = Least || !same_as<Source, unit_price>;
    static constexpr bool runs_user_code = user_prices<Source>;

    Source source{};
    int64_t none = 1; ///< for a threshold, the weight of "no level passes"

    constexpr weighting<Source, true> minimised() const { return {source, none}; }

    template <class Given>
    static constexpr auto replaced_by(Given&& given, int64_t none_weight) {
        if constexpr (integer<decltype(price_at(source_of(static_cast<Given&&>(given)), 0, 0))>) {
            auto weights = source_of(static_cast<Given&&>(given));
            return weighting<decltype(weights), Least>{moved(weights), none_weight};
        } else {
            static_assert(never<Given>, "foregone: weights are integers; scale fractions, as to percentages");
            return weighting<int, Least>{1};
        }
    }

    constexpr refusal problem(int64_t count, int64_t highest) const {
        return either(source_problem(source, count, highest, error::weight_count),
                      {none < 0 ? error::negative_weight : error::none, count + 1});
    }

    /// The weight of the number or level at `index`, counting from 1. One too large for 63 bits saturates.
    constexpr int64_t at(const search_shape& shape, uint32_t index) const {
        const auto weight = price_at(source, index - 1, shape.first + (index - 1));
        return is_negative(weight) ? -1 : saturated(weight);
    }

    /// The same by a plan's candidates, of which a threshold has one more.
    constexpr int64_t of_candidate(const search_shape& shape, uint32_t candidate) const {
        const uint32_t index = candidate - (shape.mirrored ? 1 : 0);
        return index == 0 || index > shape.count ? none : at(shape, index);
    }
};

template <class Rules>
using weighting_of = decltype(Rules::weighed);

template <bool HasMean>
constexpr auto require_mean() {
    static_assert(HasMean, "foregone: a plan has a mean_cost only if its rules have weights or least_mean");
    return true;
}

} // namespace detail
} // namespace foregone
