// A file of values to pack: one column of a table, or a list of numbers.
#pragma once

#include "../sheet/rows.hpp"

namespace cli {

inline constexpr std::size_t most_value_file_bytes = 64'000'000;

/// Values are the file's times 10^decimals.
struct value_column {
    std::vector<std::int64_t> values;
    unsigned decimals = 0;
    std::string heading; ///< as written; empty if there is no header

    /// A value, or a distance between two, in the file's own units.
    [[nodiscard]] std::string text_of(std::integral auto number) const {
        const std::string digits = std::to_string(number);
        return digits[0] == '-' ? '-' + decimal_text(digits.substr(1), decimals)
                                : decimal_text(digits, decimals);
    }
};

struct value_options {
    std::optional<std::string> column; ///< a heading, or a place from 1
    std::optional<unsigned> decimals;  ///< to round to
    bool in_order = false;             ///< whatever another column says of the input
    bool as_written = false;
};

value_column parse_values(std::string_view text, const value_options& options);

} // namespace cli
