// A file of values to pack: one column of a table, perhaps with its input; a list of numbers; or a map.
#pragma once

#include "../sheet/numbers.hpp"

namespace cli {

inline constexpr std::size_t most_value_file_bytes = 64'000'000;
inline constexpr std::size_t most_map_file_bytes = 1'000'000;

/// Values are the file's times 10^decimals.
struct value_column {
    std::vector<std::int64_t> values;
    unsigned decimals = 0;
    std::string heading;              ///< as written; empty if there is no header
    std::vector<std::size_t> lines{}; ///< of each number, where the file has inputs

    [[nodiscard]] std::string scale() const { return '1' + std::string(decimals, '0'); }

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
    std::optional<std::string> input{}; ///< its column
    std::optional<unsigned> input_decimals{};
};

/// A map has two axes, and its values are in rows. With no axis the values are in order.
struct value_file {
    value_column values;
    std::vector<value_column> axes{};
};

value_file parse_values(std::string_view text, const value_options& options);

/// A matrix whose first column and first row are its axes.
value_file parse_map(std::string_view text, const value_options& options);

/// A column of `data`, exactly or rounded to `decimals`, which `option` gives.
value_column numbers_of(const sheet& data, const number_reader& numbers, const number_column& column,
                        std::optional<unsigned> decimals, const std::string& option);

/// The same with the lines.
value_column points_of(const sheet& data, const number_reader& numbers, const number_column& column,
                       std::optional<unsigned> decimals, const std::string& option);

} // namespace cli
