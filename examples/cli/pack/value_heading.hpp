// Which row of a file of values is its header, and which column is meant.
#pragma once

#include "../sheet/sheet.hpp"

#include <optional>
#include <span>
#include <string>

namespace cli {

/// Passes a row that has the column `name`, or with no name one of headings that comes before any numbers.
/// Fails if no row has the name.
header_test value_header_test(std::string_view text, const std::optional<std::string>& name);

/// The best guess before the rows are known, to tell comments from labels that start with #.
std::size_t likely_column(const csv_row& header, const std::optional<std::string>& name);

/// The column of that name. With no name: the one called "value", else the only one that holds numbers. Fails
/// unless just one fits.
std::size_t value_column_in(const csv_row& header, std::span<const csv_row> rows,
                            const std::optional<std::string>& name);

/// A header that no one named may be a first row whose value is spoilt, and then every index is out by one.
/// The signs are a number in the heading, and a header just above. It rejects, or if in doubt gives a
/// warning.
std::optional<std::string> check_guessed_heading(std::string_view text, const csv_row& header, char separator,
                                                 std::size_t column);

} // namespace cli
