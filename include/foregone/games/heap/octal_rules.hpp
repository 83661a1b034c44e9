// Octal games; Kayles is 0.77. In a code d0.d1d2..., digit k governs removing k tokens, and is a sum of 1
// (leaving no heap), 2 (one heap) and 4 (two heaps that are not empty).
#pragma once

#include <foregone/base/refuse.hpp>
#include <foregone/games/heap/rules.hpp>

namespace foregone {
namespace detail {

/// Bit k of each mask is that part of digit k. Bad input is kept as a refusal.
struct octal_code {
    static constexpr unsigned most_digits = 31;

    uint32_t leaves_none = 0;
    uint32_t leaves_one = 0;
    uint32_t leaves_two = 0;
    refusal malformed{}; ///< for a bad character: its code, and its place from 1 as the limit

    static constexpr octal_code parse(const char* text, size_t length) {
        octal_code code;
        const size_t point = length != 0 && (text[0] == '0' || text[0] == '4') ? 1 : 0;
        code.leaves_two = point == 1 && text[0] == '4' ? 1 : 0;
        for (size_t i = point; i != length; ++i) {
            if (i == point ? text[i] != '.' : text[i] < '0' || text[i] > '7') {
                return {
                    .malformed = {error::bad_octal_code, static_cast<uint8_t>(text[i]), saturated(i + 1)}};
            }
            if (i == point || text[i] == '0') {
                continue;
            }
            if (i - point > most_digits) {
                return {.malformed = {error::code_too_long, saturated(length - point - 1), most_digits}};
            }
            const auto digit = static_cast<uint32_t>(text[i] - '0');
            code.leaves_none |= (digit & 1U) << (i - point);
            code.leaves_one |= (digit >> 1U & 1U) << (i - point);
            code.leaves_two |= (digit >> 2U) << (i - point);
        }
        code.malformed.cause = point == 0 && length <= 1 ? error::empty_code : error::none;
        return code;
    }

    constexpr uint32_t largest_removal() const {
        return bit_width((leaves_none | leaves_one | leaves_two) >> 1U);
    }
};

// These two only label the compiler's message.
template <char Character>
struct offending_character;

template <int64_t Place>
struct at_place;

template <refusal Problem, class Subject>
    requires(Problem.cause == error::bad_octal_code)
inline constexpr type_list<offending_character<static_cast<char>(Problem.number)>, at_place<Problem.limit>>
    labels_of<Problem, Subject>{};

struct octal_rules {
    using value_type = uint32_t;

    static constexpr uint32_t largest_compiled = 8'000;

    octal_code code;

    static constexpr uint32_t first() { return 0; }

    static constexpr uint64_t largest(stage when) {
        return limit_at(when, largest_compiled, largest_solved_heap);
    }

    [[nodiscard]] constexpr refusal problem() const { return code.malformed; }

    [[nodiscard]] constexpr uint64_t last_to_check(uint32_t preperiod, uint32_t period) const {
        const uint64_t once = uint64_t{larger<uint32_t>(preperiod, 1)} + period;
        return (code.leaves_two != 0 ? 2 * once : once) + code.largest_removal() - 1;
    }

    [[nodiscard]] constexpr uint32_t most_options(uint32_t n) const {
        return code.largest_removal() + 1 + FOREGONE_DETAIL_COUNT_BITS(code.leaves_two) * (n / 2);
    }

    /// Splits come last, by their smaller heap. So where values repeat, any value that an option has is
    /// met within one preperiod and period, however large n is.
    template <class Size>
    constexpr bool any_option(Size n, const auto& test) const {
        for (uint32_t rest = code.leaves_none | code.leaves_one; rest != 0; rest &= rest - 1) {
            const unsigned removed = FOREGONE_DETAIL_LOWEST_BIT(rest);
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
