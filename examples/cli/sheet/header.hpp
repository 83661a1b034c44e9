// Finds the header row among titles and comments, and with it the separator.
#pragma once

#include "rows.hpp"

#include <functional>

namespace cli {

inline constexpr std::size_t most_title_rows = 100;

/// "Dry_weight (kg)" is the name "dry weight" with the unit "kg".
struct heading {
    std::string name;
    std::string unit;
};

heading heading_of(std::string_view cell);

/// It opens with a letter, and is not what programs write for a missing number, such as NaN or #DIV/0!.
bool is_word(std::string_view cell);

using column_list = std::vector<std::size_t>;

column_list columns_where(const row& header, const std::function<bool(std::size_t)>& fits);

struct header_row : row {
    char separator = ',';
};

/// `wanted` gives the columns that a row would have for the reader, if it were the header over `below`.
std::optional<header_row> find_header(std::string_view text,
                                      const std::function<column_list(const row&, const row& below)>& wanted);

/// A row of words that has figures below it, and no row above that starts with a number.
std::optional<header_row> guess_header(std::string_view text);

} // namespace cli
