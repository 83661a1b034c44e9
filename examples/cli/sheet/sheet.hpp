// The rows of data in a text: those under a header, or a bare list of numbers.
#pragma once

#include "header.hpp"

#include <optional>
#include <string>
#include <vector>

namespace cli {

/// Rows refer to the text that they were read from.
struct sheet {
    std::optional<csv_row> header;
    std::vector<csv_row> rows; ///< without a header, each is one number
    char separator = ',';
};

/// What a reader looks for in a sheet.
struct sheet_kind {
    header_test names_column;
    std::function<std::size_t(const csv_row& header)> number_column;
    std::string columns_wanted; ///< for messages, such as "a 'price' column"
    std::size_t most_rows = 0;
    std::string row_name; ///< plural
};

/// Leaves out the title and the comments.
sheet read_sheet(std::string_view text, const sheet_kind& kind);

/// In one column, an empty cell and a blank row are the same text. Gives a warning for the first between two
/// rows, unless all are spaced so. `number_name` is what may be missing, such as "price".
std::optional<std::string> check_blank_rows(const sheet& data, const std::string& number_name);

} // namespace cli
