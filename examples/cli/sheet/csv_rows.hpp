// Splits text into rows of cells with libcsv, keeping each row's line number.
#pragma once

#include "../failure.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

/// Cells are trimmed, and empty ones at the end are dropped, so a row is never empty.
struct csv_row {
    std::size_t line = 0;
    std::vector<std::string> cells;
    std::size_t width = 0;    ///< with the empty cells at the end
    std::string_view written; ///< the row's part of the text
    bool after_blank_row = false;

    /// "#1" may be a label, "#N/A" is a spreadsheet's missing number, and quotes make "# 1" a label.
    [[nodiscard]] bool is_comment() const;

    /// Whether it is a comment or might be one that a spreadsheet has saved again, as `"# a, b"` or `#,,`.
    [[nodiscard]] bool looks_like_comment() const { return cells[0] == "#" || cells[0].starts_with("# "); }

    [[nodiscard]] std::string_view cell(std::size_t column) const {
        return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
    }
};

struct csv_rows {
    std::vector<csv_row> rows;
    std::optional<std::size_t> open_quote; ///< the line of a quote that is never properly closed
};

/// Stops after `most` rows that are not blank. `text` has LF line ends, and must outlive the rows.
csv_rows split_rows(std::string_view text, char separator, std::size_t most);

/// Without blanks at either end, no-break and zero-width spaces included.
std::string_view without_blanks(std::string_view text);

/// Changes ASCII letters only.
std::string lower_case(std::string_view text);

/// A message about one line.
std::string on_line(std::size_t line, const std::string& text);

[[noreturn]] void reject_line(std::size_t line, const std::string& cause);

} // namespace cli
