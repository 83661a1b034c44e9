// A price file: one row for each level, under a header; or a bare list of numbers.
#pragma once

#include "../sheet/numbers.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace cli {

inline constexpr std::size_t most_price_rows = 10'000;

/// Prices are the file's times 10^decimals. A `price` column is both `pass` and `fail`.
struct price_table {
    std::vector<std::uint64_t> pass;
    std::vector<std::uint64_t> fail;
    std::vector<std::string> labels; ///< empty if there is no `level` column
    unsigned decimals = 0;
    scaled_numbers weights; ///< no values unless they were asked for, and there is a `weight` column
    std::vector<std::string> warnings; ///< rows that could have been meant in another way
};

/// With `by_result`, separate `pass` and `fail` columns are read if the file has them. Without
/// `with_weights`, a `weight` column is ignored like any other.
price_table parse_prices(std::string bytes, bool by_result, bool with_weights = false);

/// The same for a file, or standard input for "-"; messages name the file.
price_table read_prices(const std::string& path, bool by_result, bool with_weights);

} // namespace cli
