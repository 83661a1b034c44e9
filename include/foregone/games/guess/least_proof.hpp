// Shows that a budget is not enough for the guessing game, by an exact search of every plan. It is quick only
// where it refutes. docs/games.md has the reasoning.
#pragma once

#include <foregone/games/guess/budget_proof.hpp>

namespace foregone::detail {

template <class Number>
constexpr Number lowest_guess(Number budget, Number from, Number high);

/// The lowest number, not below `low`, from which the range up to `high` fits in `budget`.
template <class Number>
constexpr Number lowest_reached(Number budget, Number low, Number high) {
    while (low < high && budget != 0) {
        const unsigned d = guesses_to_spend(budget, high, high - low + 1);
        if (d == 0) {
            return low;
        }
        // If d + 1 guesses are too dear among the top 2^(d+1) numbers, only lines of d guesses count.
        if (high - smaller<Number>(high - low, (Number{2} << d) - 1) > budget / (d + 1)) {
            return high -
                   smaller<Number>(high - low, most_fitting<Number>(d, 0, d * high - budget).count - 1);
        }
        const Number guess = lowest_guess(budget, low, high);
        if (guess > budget || guess == low) {
            return guess > budget ? high : low;
        }
        budget -= guess;
        high = guess - 1;
    }
    return high;
}

/// The lowest guess, `from` or above, whose upper side fits in what is left; above `budget` if there is none.
/// No other is better, since it is the cheapest and leaves the least below. `from` is below `high`.
template <class Number>
constexpr Number lowest_guess(Number budget, Number from, Number high) {
    for (Number tried = 0; from != tried && from <= budget;) {
        tried = from;
        from = lowest_reached<Number>(budget - tried, tried + 1, high) - 1;
    }
    return from;
}

/// If any plan for 1..n fits in `budget`, one does whose first guess leaves at most so many numbers above.
template <class Number>
constexpr Number widest_opening(Number budget, Number n) {
    return smaller<Number>(2 * n / (budget / n + 1) + 1, n - 1);
}

template <class Number>
constexpr bool some_plan_fits(Number budget, Number n) {
    for (; n > 1; budget -= n--) {
        if ((n = lowest_guess<Number>(budget, n - widest_opening(budget, n), n)) > budget) {
            return false;
        }
    }
    return true;
}

/// C(n), given a budget that is enough. The search has the last word; it has never lowered a planned cost.
template <class Number>
constexpr Number least_cost(Number enough, Number n) {
    while (enough != 0 && some_plan_fits<Number>(enough - 1, n)) {
        --enough;
    }
    return enough;
}

template <class Number>
constexpr Number least_cost(Number n) {
    return least_cost(planned_cost(n), n);
}

} // namespace foregone::detail
