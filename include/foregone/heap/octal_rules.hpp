// Octal games as rules: Kayles is octal("0.77").
#pragma once

#include <foregone/heap/octal_code.hpp>
#include <foregone/heap/rules.hpp>

namespace foregone {
namespace detail {

struct octal_rules {
    using value_type = uint32_t;

    static constexpr uint32_t largest_compiled = 8'000;

    octal_code code;

    static constexpr uint32_t first() { return 0; }

    static constexpr uint64_t largest(stage when) {
        return when == stage::compiled_table   ? largest_compiled
               : when == stage::run_time_table ? largest_solved_heap
                                               : UINT64_MAX;
    }

    [[nodiscard]] constexpr refusal problem() const { return code.malformed; }

    [[nodiscard]] constexpr uint64_t last_to_check(uint32_t preperiod, uint32_t period) const {
        const uint64_t once = uint64_t{larger<uint32_t>(preperiod, 1)} + period;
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

FOREGONE_DETAIL_USAGE(octal, "a code as text, such as \"0.77\"")

} // namespace heap
} // namespace foregone
