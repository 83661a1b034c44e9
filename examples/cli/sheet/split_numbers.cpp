#include "split_numbers.hpp"

#include "decimal.hpp"

#include <algorithm>

namespace cli {
namespace {

/// The cell and the next as one number, if they are written as one with this decimal mark; else empty.
std::string rejoined(const csv_row& row, std::size_t column, char mark) {
    const std::string both = std::string(row.cell(column)).append(",").append(row.cell(column + 1));
    const bool one_number = !row.cell(column).empty() && !row.cell(column + 1).empty() &&
                            parse_decimal(both, mark) && row.written.find(both) != std::string_view::npos;
    return one_number ? both : "";
}

std::string split_thousands(const csv_row& row, std::size_t first, std::size_t last) {
    std::string found;
    for (std::size_t column = std::min(last + 1, row.cells.size()); column-- > first && found.empty();) {
        found = rejoined(row, column, '.');
    }
    return found;
}

/// What may have pushed the row's cells past `last`: thousands up to there, or a decimal comma in it.
std::string possible_split(const csv_row& row, std::size_t last) {
    const std::string thousands = split_thousands(row, 0, last);
    return thousands.empty() ? rejoined(row, last, ',') : thousands;
}

/// Whether the column after `last` holds as much text as numbers, and no number that split thousands do not
/// explain.
bool text_follows(const sheet& data, std::size_t first, std::size_t last) {
    std::size_t texts = 0;
    std::size_t numbers = 0;
    for (const csv_row& row : data.rows) {
        const std::string_view cell = row.cell(last + 1);
        const bool number = is_decimal(cell);
        if (number && split_thousands(row, first, last).empty()) {
            return false;
        }
        (number ? numbers : texts) += cell.empty() ? 0U : 1U;
    }
    return texts >= numbers;
}

/// For each column, whether a number is out of place there: it is no column of numbers, and any that it
/// holds may come from a split.
std::vector<bool> columns_not_for_numbers(const sheet& data, const csv_row& header, std::size_t last) {
    std::vector<std::size_t> numbers(header.width);
    std::vector<bool> unexplained(header.width);
    for (const csv_row& row : data.rows) {
        const bool whole = possible_split(row, last).empty();
        for (std::size_t column = last + 1; column < row.cells.size(); ++column) {
            if (is_decimal(row.cells[column])) {
                ++numbers[column];
                unexplained[column] = unexplained[column] || whole;
            }
        }
    }
    std::vector<bool> found(header.width);
    for (std::size_t column = last + 1; column < header.width; ++column) {
        found[column] =
            !unexplained[column] && (numbers[column] != data.rows.size() || header.cell(column).empty());
    }
    return found;
}

} // namespace

std::optional<std::string> check_split_numbers(const sheet& data, std::size_t first, std::size_t last,
                                               std::optional<std::size_t> label_column) {
    if (!data.header || data.separator != ',') {
        return std::nullopt;
    }
    const std::size_t width = data.header->width;
    const std::vector<bool> not_for_numbers = columns_not_for_numbers(data, *data.header, last);
    // Labels may well be off, 100, 200.
    const bool next_is_text = label_column != last + 1 && text_follows(data, first, last);
    const bool a_row_fits =
        std::ranges::any_of(data.rows, [&](const csv_row& row) { return row.width <= width; });
    std::optional<std::string> warning;
    for (const csv_row& row : data.rows) {
        const bool too_wide = a_row_fits && row.width > width;
        const std::string thousands = split_thousands(row, first, last);
        if (!thousands.empty() && is_decimal(row.cell(last + 1)) && (too_wide || next_is_text)) {
            reject_line(
                row.line,
                quoted(thousands) +
                    " is ambiguous: it may be one number or two cells; quote the number, or each cell");
        }
        bool out_of_place = too_wide || row.cell(last + 1) == "000";
        for (std::size_t column = last + 1; column < row.cells.size(); ++column) {
            out_of_place = out_of_place || (not_for_numbers[column] && is_decimal(row.cells[column]));
        }
        if (const std::string split = possible_split(row, last); !warning && out_of_place && !split.empty()) {
            warning =
                on_line(row.line, quoted(split) + " is read as two cells; if it is one number, quote it");
        }
    }
    return warning;
}

} // namespace cli
