// A decimal number as people write it, read exactly, and written again. No floating point is involved.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cli {

inline constexpr auto nowhere = std::string_view::npos;

/// digits * 10^exponent, with no zeros at either end of the digits. 0 has none, and is not negative.
struct decimal {
    bool negative = false;
    std::string digits;
    std::int64_t exponent = 0;

    std::string_view currency{};
    std::size_t written_places = 0;
    bool is_bare = false; ///< written as digits, with at most a sign before them and a mark between them

    /// The number times 10^places, if that fits. It is rounded half away from 0, or else cut short.
    [[nodiscard]] std::optional<std::int64_t> scaled(std::int64_t places, bool rounded = true) const;
};

/// `mark` is the decimal one, '.' or ','; the other may group thousands.
std::optional<decimal> parse_decimal(std::string_view text, char mark);

inline bool all_digits(std::string_view text) {
    return text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// With either mark.
bool is_decimal(std::string_view text);

/// `digits` / 10^decimals, with no zeros at the end of the fraction.
std::string decimal_text(std::string digits, unsigned decimals);

/// Without blanks at either end, no-break and zero-width spaces included.
std::string_view without_blanks(std::string_view text);

} // namespace cli
