// Guess the number with any prices, over any range.
#pragma once

#include <foregone/games/search/weights.hpp>

namespace foregone {
namespace detail {

template <class Prices, class Weighting = weighting<>>
struct guess_search {
    static constexpr bool is_threshold = false;
    static constexpr bool runs_user_code = user_prices<Prices> || Weighting::runs_user_code;

    Prices source;
    int64_t low;
    int64_t high;
    bool last_is_paid = false;
    Weighting weighed{};

    /// The right guess is paid too, and must be made.
    [[nodiscard]] constexpr guess_search pay_last() const { return {source, low, high, true, weighed}; }

    /// A list with one price for each number, a function of the number, or one price for all.
    [[nodiscard]] constexpr auto priced(auto&& given) const {
        auto prices = prices_from(static_cast<decltype(given)>(given));
        return guess_search<decltype(prices), Weighting>{moved(prices), low, high, last_is_paid, weighed};
    }

    /// The plan has the least mean cost, in place of the least worst.
    [[nodiscard]] constexpr auto least_mean() const { return with_weighting(weighed.minimised()); }

    /// How likely each number is, in any of the forms that prices take.
    template <class Weights>
    [[nodiscard]] constexpr auto weights(Weights&& given) const {
        return with_weighting(Weighting::replaced_by(static_cast<Weights&&>(given), 0));
    }

    template <class Other>
    constexpr guess_search<Prices, Other> with_weighting(Other other) const {
        return {source, low, high, last_is_paid, moved(other)};
    }

    constexpr search_limits limits() const { return {.pays_last = last_is_paid}; }

    /// The memory is quadratic, and so is the work for the least worst.
    static constexpr int64_t largest(stage when) { return when == stage::compiled_table ? 500 : 10'000; }

    [[nodiscard]] constexpr refusal problem(stage when) const {
        if (low < 0) {
            return {error::below_first, low};
        }
        if (high < low) {
            return {error::empty_range, high, low};
        }
        if (high > int64_t{UINT32_MAX}) {
            return {error::past_limit, high, UINT32_MAX};
        }
        if (high - low >= largest(when)) {
            return {error::past_limit, high - low + 1, largest(when)};
        }
        return either(source_problem(source, high - low + 1, high), weighed.problem(high - low + 1, high));
    }

    [[nodiscard]] constexpr search_shape shape() const {
        return {static_cast<uint32_t>(low), static_cast<uint32_t>(high - low + 1)};
    }

    [[nodiscard]] constexpr try_prices prices(uint32_t index) const {
        const auto price = price_at(source, index - 1, static_cast<uint32_t>(low) + (index - 1));
        return prices_of(price, price);
    }
};

} // namespace detail

namespace guess {

/// A number is hidden in low..high, and a wrong guess x costs x unless `priced` says otherwise.
template <detail::integer_argument Low, detail::integer_argument High>
constexpr detail::guess_search<detail::number_as_price> between(Low low, High high) {
    return {{}, detail::saturated(low), detail::saturated(high)};
}

/// A number is hidden in 1..n, and a wrong guess costs its entry in the list of n prices.
template <class List>
constexpr detail::priced_search auto priced(List&& prices) {
    auto source = detail::prices_from(static_cast<List&&>(prices));
    const int64_t count = detail::listed_count(source);
    return detail::guess_search<decltype(source)>{detail::moved(source), 1, count};
}

} // namespace guess
} // namespace foregone
