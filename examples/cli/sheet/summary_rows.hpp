// Finds a total or a mean among the rows, which would otherwise be read as one more.
#pragma once

#include "sheet.hpp"

#include <cstdint>

namespace cli {

/// Each of `columns` has a number for every row; a mean is known only if their sum is below 2^63. Rejects a
/// row whose numbers are a summary and that is named or set apart as one. Gives a warning for the first that
/// has only one of the two signs.
std::optional<std::string> check_summary_rows(const sheet& data, std::optional<std::size_t> label_column,
                                              const std::vector<std::vector<std::uint64_t>>& columns);

} // namespace cli
