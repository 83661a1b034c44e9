// Plays a best plan of the guessing game with no table: each guess follows from the range and the budget.
#pragma once

#include <foregone/games/guess/cost.hpp>

namespace foregone {
namespace detail {

class budget_cursor {
public:
    constexpr budget_cursor() = default;
    constexpr budget_cursor(uint64_t budget, uint64_t n) : high_(n), budget_(budget) { choose(); }

    /// True once one candidate is left.
    [[nodiscard]] constexpr bool done() const { return low_ == high_; }

    /// The number to try; once done, the hidden number.
    [[nodiscard]] constexpr uint64_t guess() const { return guess_; }
    constexpr result<uint64_t> higher() { return narrow_to(guess_ + 1, high_); }
    constexpr result<uint64_t> lower() { return narrow_to(low_, guess_ - 1); }

private:
    constexpr void choose() {
        const unsigned d = done() ? 0 : guesses_to_spend(budget_, high_, high_ - low_ + 1);
        guess_ = d == 0 ? low_ + (high_ - low_) / 2 : guess_within(budget_, high_, d);
    }

    /// Returns the next guess. After an error the position is unchanged.
    constexpr result<uint64_t> narrow_to(uint64_t low, uint64_t high) {
        if (low > high) {
            return done() ? error::search_finished : error::no_candidate;
        }
        budget_ -= guess_;
        low_ = low;
        high_ = high;
        choose();
        return guess_;
    }

    uint64_t low_ = 1;
    uint64_t high_ = 1;
    uint64_t budget_ = 0;
    uint64_t guess_ = 1;
};

} // namespace detail

namespace guess {

/// A cursor that finds any of 1..n for at most `cost(n)`.
template <detail::integer_argument Count>
[[nodiscard]] constexpr result<detail::budget_cursor> search(Count n) {
    const result<uint64_t> least = cost(n);
    if (!least.has_value()) {
        return least.error();
    }
    // Only if the exact search ever beat the planned cost would these guesses not keep to it.
    const auto count = static_cast<uint64_t>(n);
    return {{least.value(), count}, detail::is_enough(least.value(), count) ? error::none : error::not_least};
}

} // namespace guess
} // namespace foregone
