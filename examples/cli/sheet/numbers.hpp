// All the numbers of one file as integers on one scale.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace cli {

inline constexpr unsigned most_decimals = 18;

struct number_cell {
    std::size_t line;
    std::string name; ///< what to call it in a message
    std::string text;

    [[noreturn]] void reject(const std::string& cause) const;
};

/// Each value is a number times 10^decimals.
struct scaled_numbers {
    std::vector<std::int64_t> values;
    unsigned decimals = 0;
};

/// Reads them together, since one may show whether the comma in another is decimal. If none does, the mark
/// is the usual one beside the file's `separator`.
scaled_numbers scale_numbers(const std::vector<number_cell>& cells, char separator);

} // namespace cli
