// A price file: one row for each level, under a header; or a bare list of numbers.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

inline constexpr std::size_t most_price_rows = 10'000;
inline constexpr std::size_t most_price_file_bytes = 4'000'000;

/// Prices are the file's times 10^decimals. A `price` column is both `pass` and `fail`.
struct price_table {
    std::vector<std::uint64_t> pass;
    std::vector<std::uint64_t> fail;
    unsigned decimals = 0;
    std::vector<std::string> labels;    ///< empty if there is no `level` column
    std::vector<std::uint64_t> weights; ///< empty unless they were asked for, and there is a `weight` column
    unsigned weight_decimals = 0;
};

struct price_options {
    bool by_result = false; ///< `pass` and `fail` columns are preferred to `price`
    bool with_weights = false;
    bool as_written = false;
};

price_table parse_prices(std::string_view text, const price_options& options);

} // namespace cli
