// The divisor game: from n, subtract a divisor x of n with 0 < x < n. Whoever cannot move loses.
#pragma once

#include <foregone/base/refuse.hpp>
#include <foregone/games/play/rules.hpp>

namespace foregone {
namespace detail {

/// No number up to this has more than 448 divisors.
inline constexpr uint32_t largest_divided = 10'000'000;

/// variant_rules.hpp specialises this, so that only programs that use a variant pay to parse them.
template <class Later, bool = true>
struct divisor_variants {
    static constexpr stand_in podium(int64_t /*players*/) { return ordinary(); }
    static constexpr auto ordinary() {
        static_assert(never<Later>,
                      "foregone: include <foregone/heap.hpp> for the variants of the divisor game");
        return stand_in{};
    }
};

} // namespace detail

namespace divisor {

struct rules {
    using value_type = outcome;

    /// The column of winning moves, 0 where none wins.
    [[nodiscard]] constexpr detail::moves_of<rules> winning_move() const { return {*this}; }

    /// A move may also take n itself, which leaves 0 and no move.
    template <class Later = void>
    [[nodiscard]] constexpr auto any() const {
        return detail::divisor_variants<Later>::ordinary().any();
    }

    /// Whoever cannot move wins.
    template <class Later = void>
    [[nodiscard]] constexpr auto misere() const {
        return detail::divisor_variants<Later>::ordinary().misere();
    }

    /// Each player has only so many moves, and with none left cannot move.
    template <detail::integer_argument First, detail::integer_argument Second>
    [[nodiscard]] constexpr auto budget(First first_moves, Second second_moves) const {
        return detail::divisor_variants<First>::ordinary().budget(first_moves, second_moves);
    }

    /// The first player's rank, from 1, among `count` players under the podium rule.
    [[nodiscard]] constexpr auto players(detail::integer_argument auto count) const {
        return detail::divisor_variants<decltype(count)>::podium(detail::saturated(count));
    }

    /// The column of plies that the game lasts when the winner hurries and the loser stalls.
    template <class Later = void>
    [[nodiscard]] constexpr auto remoteness() const {
        return detail::divisor_variants<Later>::ordinary().remoteness();
    }

    static constexpr uint32_t first() { return 1; }
    static constexpr refusal problem() { return {}; }

    static constexpr uint64_t largest(detail::stage when) {
        return limit_at(when, 200'000, detail::largest_divided);
    }

    /// The first move tried, 1, wins wherever any does.
    static constexpr uint32_t moves_tried() { return 1; }

    /// By trial division: 1, then each divisor to the square root with its partner. Past 1 it is
    /// only asked about tables, whose n fits 32 bits.
    static constexpr bool any_move(uint64_t n, const auto& test) {
        if (n > 1 && test(1, n - 1)) {
            return true;
        }
        const auto number = static_cast<uint32_t>(n);
        const uint32_t step = 1 + number % 2;
        for (uint32_t x = 1 + step;; x += step) {
            while (x * x <= number && number % x != 0) {
                x += step;
            }
            if (x * x > number) {
                return false;
            }
            if (test(x, n - x) || (x * x != number && test(number / x, n - number / x))) {
                return true;
            }
        }
    }

    static constexpr outcome ending(uint64_t /*n*/) { return outcome::loss; }
};

} // namespace divisor
} // namespace foregone
