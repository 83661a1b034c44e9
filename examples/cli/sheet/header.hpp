// Finds the header row among titles and comments, and with it the separator.
#pragma once

#include "csv_rows.hpp"

#include <functional>
#include <optional>

namespace cli {

inline constexpr std::size_t most_title_rows = 100;

/// "Dry_weight (kg)" is the name "dry weight" with the unit "kg".
struct heading {
    std::string name;
    std::string unit;
};

heading heading_of(std::string_view cell);

struct header_place {
    char separator = ',';
    std::size_t row = 0; ///< among those of `split_rows`
};

using header_test = std::function<bool(const csv_row&)>;

/// The header is one of the rows that pass `names_column`.
std::optional<header_place> find_header(std::string_view text, const header_test& names_column);

} // namespace cli
