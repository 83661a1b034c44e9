// An octal code d0.d1d2...: digit k governs removing k tokens, and is a sum of 1 (leaving no heap), 2 (one
// heap) and 4 (two heaps that are not empty).
#pragma once

#include <foregone/base/refuse.hpp>

namespace foregone::detail {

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

    [[nodiscard]] constexpr uint32_t largest_removal() const {
        return bit_width((leaves_none | leaves_one | leaves_two) >> 1U);
    }

    [[nodiscard]] constexpr uint32_t splitting_digits() const {
        return FOREGONE_DETAIL_COUNT_BITS(leaves_two);
    }
};

/// The place of the lowest set bit of `mask`, which is not 0.
constexpr unsigned lowest_removal(uint32_t mask) {
    return FOREGONE_DETAIL_LOWEST_BIT(mask);
}

// These two only label the compiler's message.
template <char Character>
struct offending_character;

template <int64_t Place>
struct at_place;

template <refusal Problem, class Subject>
    requires(Problem.cause == error::bad_octal_code)
inline constexpr type_list<offending_character<static_cast<char>(Problem.number)>, at_place<Problem.limit>>
    labels_of<Problem, Subject>{};

} // namespace foregone::detail
