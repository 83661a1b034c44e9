// Octal games as rules: Kayles is octal("0.77").
#pragma once

#include <foregone/core/period.hpp>
#include <foregone/heap/octal_solver.hpp>

namespace foregone {
namespace detail {

struct octal_rules {
    using value_type = uint32_t;

    /// One answer solves this many heaps at most. Past them it needs a period, and since a game with many
    /// rare values takes quadratic time, that search also ends after `search_patience` statements.
    static constexpr uint32_t search_limit = uint32_t{1} << 20U;
    static constexpr uint64_t search_patience = 8'000'000'000;

    octal_code code;

    static constexpr uint32_t first() { return 0; }

    static constexpr uint64_t largest(stage when) {
        return when == stage::compiled_table   ? octal_solver::largest_compiled
               : when == stage::run_time_table ? largest_solved_heap
                                               : UINT64_MAX;
    }

    [[nodiscard]] constexpr refusal problem() const { return code.malformed; }
    [[nodiscard]] constexpr octal_solver solver(uint32_t last) const { return {code, last}; }

    [[nodiscard]] constexpr period_search<octal_solver> period_solver(uint32_t limit) const {
        return {solver(limit), limit};
    }

    /// The search for a caller who names no limit.
    [[nodiscard]] constexpr period_search<octal_solver> period_solver() const {
        return {{code, search_limit, search_patience}, search_limit};
    }

    [[nodiscard]] constexpr period_search<octal_solver> answer_solver(uint64_t n) const {
        return n > search_limit ? period_solver() : period_solver(static_cast<uint32_t>(n)).or_to_limit();
    }

    /// Values that repeat in this way, and are right up to the heap returned, are right for ever.
    [[nodiscard]] constexpr uint64_t last_to_check(proved_period period) const {
        const uint64_t once = uint64_t{larger<uint32_t>(period.preperiod, 1)} + period.length;
        return (code.leaves_two != 0 ? 2 * once : once) + code.largest_removal() - 1;
    }

    [[nodiscard]] constexpr uint32_t most_options(uint32_t n) const {
        return code.largest_removal() + 1 + code.splitting_digits() * (n / 2);
    }

    /// Splits come last, by their smaller heap. So where values repeat, any value that an option has is
    /// met within one preperiod and period, however large n is.
    template <class Size, class Test>
    constexpr bool any_option(Size n, const Test& test) const {
        for (uint32_t rest = code.leaves_none | code.leaves_one; rest != 0; rest &= rest - 1) {
            const unsigned removed = lowest_removal(rest);
            if (removed <= n && ((removed == n ? code.leaves_none : code.leaves_one) >> removed & 1U) != 0 &&
                test(static_cast<Size>(n - removed), Size{0})) {
                return true;
            }
        }
        for (Size right = 1; code.leaves_two != 0 && right <= n / 2; ++right) {
            Size left = n - right;
            for (uint32_t rest = code.leaves_two; rest != 0 && left >= right; rest >>= 1U, --left) {
                if ((rest & 1U) != 0 && test(left, right)) {
                    return true;
                }
            }
        }
        return false;
    }
};

} // namespace detail

namespace heap {

/// The game with this octal code, such as "0.77", ".137" or "4.005".
constexpr detail::octal_rules octal(const char* code) {
    size_t length = 0;
    while (code[length] != '\0') {
        ++length;
    }
    return {detail::octal_code::parse(code, length)};
}

/// The same from a string or a string view.
template <class Text>
    requires requires(const Text& text) { detail::octal_code::parse(text.data(), text.size()); }
constexpr detail::octal_rules octal(const Text& code) {
    return {detail::octal_code::parse(code.data(), code.size())};
}

} // namespace heap
} // namespace foregone
