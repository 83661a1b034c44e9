// A file of values to pack: one column under a header, or a bare list of numbers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cli {

inline constexpr std::size_t most_values = 2'000'000;
inline constexpr std::size_t most_value_file_bytes = 64'000'000;

/// Values are the file's times 10^decimals.
struct value_column {
    std::vector<std::int64_t> values;
    unsigned decimals = 0;
    std::string heading;               ///< as written; empty for a bare list
    std::vector<std::string> warnings; ///< rows that could have been meant in another way

    /// A value, or a distance between two, in the file's own units.
    [[nodiscard]] std::string text_of(std::int64_t value) const;
    [[nodiscard]] std::string text_of(std::uint64_t distance) const;
};

/// With no `name`, the column is the only one, or the one called "value".
value_column parse_values(std::string bytes, const std::optional<std::string>& name);

/// The same for a file, or standard input for "-"; messages name the file.
value_column read_values(const std::string& path, const std::optional<std::string>& name);

} // namespace cli
