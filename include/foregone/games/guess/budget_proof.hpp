// Shows that a budget is enough for the guessing game, by giving a plan. docs/games.md has the reasoning.
// Level d is the counts 2^d to 2^(d+1) - 1, which need d paid guesses; S(m) is the most that such guesses
// among m numbers can be sure to lie below the top, in sum.
//
// `Number` is unsigned. Every sum fits 32 bits for n below 2^28, and 64 bits for n below 2^57.
#pragma once

#include <foregone/base/traits.hpp>

namespace foregone::detail {

/// The greatest c * m + S(m) in level d.
template <class Number>
constexpr Number most_saved(unsigned d, unsigned c) {
    return c < d ? (Number{4} << c) + (Number{c + d - 1} << d) - (c + d + 2)
                 : (Number{c + 1} << (d + 1)) - (c + d + 2);
}

template <class Number>
struct fitting_count {
    Number count;
    Number least_saving; ///< the count is the same for any saving from this to the one asked for
};

/// The greatest m in level d with c * m + S(m) >= saving, or else 2^d - 1. At each level, either the lower
/// side is full and the upper is the deep one, or the upper side is one level short and the lower is deep.
template <class Number>
constexpr fitting_count<Number> most_fitting(unsigned d, unsigned c, Number saving) {
    if (const auto most = most_saved<Number>(d, c); saving > most) {
        return {(Number{1} << d) - 1, most + 1};
    }
    Number count = 0, saved = 0, least = 0, size = Number{1} << d;
    for (Number edge = 0; saving > saved && d != 0; size /= 2, --d) {
        // One statement a branch: a constant evaluation is limited in statements.
        if (saving <= (edge = saved + c * size + most_saved<Number>(d - 1, c + 1))) {
            count += size, saved += c++ * size;
        } else {
            count += size / 2, saved += (c + d) * (size / 2) - 1, least = edge < least ? least : edge + 1;
        }
    }
    return {count + 2 * size - 1, least};
}

/// The fewest guesses of at most `high` that could use up `budget`, which is not 0. Any shorter line is
/// within it, so if that is enough for `count` numbers to be bisected, this gives 0.
template <class Number>
constexpr unsigned guesses_to_spend(Number budget, Number high, Number count) {
    const Number guesses = (budget - 1) / high + 1;
    return guesses >= 8 * sizeof(Number) || count >> guesses == 0 ? 0 : static_cast<unsigned>(guesses);
}

/// The lowest guess whose upper side fits in what is left, with no line of more than d guesses in all.
template <class Number>
constexpr Number guess_within(Number budget, Number high, unsigned d) {
    return high - most_fitting<Number>(d - 1, 1, d * high - budget).count;
}

/// Whether such guesses find any of 1..n. Their upper sides fit, so only the lower is followed.
template <class Number>
constexpr bool is_enough(Number budget, Number n) {
    for (unsigned d = 0; n > 1; budget -= n--) {
        if (budget != 0 && (d = guesses_to_spend(budget, n, n)) == 0) {
            return true;
        }
        if (budget == 0 || (n = guess_within(budget, n, d)) > budget) {
            return false;
        }
    }
    return true;
}

/// A budget that is enough where one less is not; the greatest Number if none below it is enough.
template <class Number>
constexpr Number planned_cost(Number n) {
    const auto bisecting = smaller<uint64_t>(uint64_t{n} * (bit_width(n) - 1), Number(~Number{0}));
    return first_at_least(Number{0}, static_cast<Number>(bisecting), true,
                          [n](Number budget) { return is_enough(budget, n); });
}

} // namespace foregone::detail
