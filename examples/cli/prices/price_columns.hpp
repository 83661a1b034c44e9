// The columns of a price file that matter.
#pragma once

#include "../sheet/csv_rows.hpp"

#include <optional>

namespace cli {

struct price_columns {
    std::optional<std::size_t> level;
    std::size_t pass = 0; ///< a `price` column is both
    std::size_t fail = 0;
};

/// Whether a row names a `price`, `pass` or `fail` column.
bool names_prices(const csv_row& row);

/// With `by_result`, `pass` and `fail` are preferred to `price`; without, they are of no use.
price_columns columns_of(const csv_row& header, bool by_result);

/// Apart from the others, since most searches do not read it.
std::optional<std::size_t> weight_column_of(const csv_row& header);

} // namespace cli
