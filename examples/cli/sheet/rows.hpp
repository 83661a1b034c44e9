// Splits text into rows of cells with libcsv, keeping each row's line number.
#pragma once

#include "../failure.hpp"
#include "decimal.hpp"

#include <vector>

namespace cli {

/// No reader takes more, so a longer line is refused.
inline constexpr std::size_t most_cells = 2'000'000;

/// Cells are trimmed, and empty ones at the end are dropped, so a row is never empty.
struct row {
    std::size_t line = 0;
    std::vector<std::string> cells;
    std::size_t width = 0;    ///< with the empty cells at the end
    std::string_view written; ///< the row's part of the text
    bool after_blank_row = false;
    bool is_comment = false;

    [[nodiscard]] std::string_view cell(std::size_t column) const {
        return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
    }

    [[nodiscard]] std::ptrdiff_t count_numbers() const { return std::ranges::count_if(cells, is_decimal); }

    [[noreturn]] void reject(const std::string& cause) const {
        refuse("line " + std::to_string(line) + ": " + cause);
    }
};

/// The rows that are not blank. A space as `separator` is any run of spaces and tabs. A quote that is never
/// closed is refused, or ends a `sample` of that many rows. `text` must outlive the rows.
std::vector<row> split_rows(std::string_view text, char separator, std::optional<std::size_t> sample = {});

} // namespace cli
