// Finds a number such as 1,200 that was written without quotes, and so became two cells.
#pragma once

#include "sheet.hpp"

namespace cli {

/// Numbers are read from the columns `first` to `last`. Rejects a row that the others show to be split, and
/// gives a warning for the first that only may be. Where all rows are alike, nothing can be told.
std::optional<std::string> check_split_numbers(const sheet& data, std::size_t first, std::size_t last,
                                               std::optional<std::size_t> label_column);

} // namespace cli
