#include "header.hpp"

#include "text.hpp"

#include <array>
#include <tuple>

namespace cli {
namespace {

/// Any sentence has spaces, so they part columns only where nothing else does, over a row of as many cells.
bool spaces_part_columns(const row& header, const row& below) {
    return below.width == header.width && below.count_numbers() != 0 &&
           header.written.find_first_of("\t;,|") == nowhere &&
           below.written.find_first_of("\t;|") == nowhere && below.written.find(", ") == nowhere;
}

} // namespace

heading heading_of(std::string_view cell) {
    cell.remove_prefix(cell.starts_with('#') ? 1 : 0);
    // East Asian keyboards type brackets of full width, which take three bytes.
    const bool is_wide = cell.ends_with("）");
    const std::size_t width = is_wide ? 3 : 1;
    const std::size_t bracket = is_wide                                      ? cell.find("（")
                                : cell.ends_with(')') || cell.ends_with(']') ? cell.find_first_of("([")
                                                                             : cell.size();
    heading found{case_folded(without_blanks(cell.substr(0, bracket))), ""};
    if (bracket < cell.size()) {
        found.unit = without_blanks(cell.substr(bracket + width, cell.size() - bracket - 2 * width));
    }
    std::ranges::replace(found.name, '_', ' ');
    return found;
}

bool is_word(std::string_view cell) {
    constexpr std::array missing{"n/a",  "n.a.", "na",    "nan", "inf",     "infinity", "null",
                                 "none", "nil",  "error", "err", "missing", "tbd",      "undefined"};
    const bool spreadsheet_error = cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?'));
    return opening_of(cell) == opening::word && !spreadsheet_error &&
           std::ranges::count(missing,
                              heading_of(cell.substr(cell[0] == '-' || cell[0] == '+' ? 1 : 0)).name) == 0;
}

column_list columns_where(const row& header, const std::function<bool(std::size_t)>& fits) {
    column_list found;
    for (std::size_t column = 0; column != header.width; ++column) {
        found.insert(found.end(), fits(column) ? 1 : 0, column);
    }
    return found;
}

/// A title may name a column too. So the header is the row with numbers right under it, and of those the
/// fullest. NumPy writes it as a comment, which loses a tie.
std::optional<header_row>
find_header(std::string_view text, const std::function<column_list(const row&, const row& below)>& wanted) {
    std::optional<header_row> best;
    std::tuple<bool, std::size_t, bool, std::size_t> best_rank;
    for (const char separator : {'\t', ';', ',', '|', ' '}) {
        const std::vector<row> rows = split_rows(text, separator, 2 * most_title_rows);
        const auto content_after = [&](auto at) {
            return std::find_if_not(at + 1, rows.end(), std::mem_fn(&row::is_comment));
        };
        const auto has_number = [](const row& each, const column_list& columns) {
            return std::ranges::any_of(columns,
                                       [&](std::size_t column) { return is_decimal(each.cell(column)); });
        };
        column_list named_above;
        bool in_list = false;
        for (auto at = rows.begin();
             at != rows.end() && at - rows.begin() <= std::ptrdiff_t{most_title_rows} &&
             (at->is_comment || !has_number(*at, named_above));
             ++at) {
            const auto next = content_after(at);
            const row below = next == rows.end() ? row{} : *next;
            const column_list columns = wanted(*at, below);
            const bool over_numbers = has_number(below, columns);
            in_list = in_list || (!at->is_comment && at->count_numbers() == std::ssize(at->cells));
            const bool ragged =
                separator == ' ' && (!spaces_part_columns(*at, below) || content_after(next) == rows.end());
            if (columns.empty() || ragged || (at->is_comment && (in_list || !over_numbers))) {
                continue;
            }
            named_above = columns;
            const std::tuple rank(over_numbers && (!at->is_comment || at->cells.size() <= below.width),
                                  at->cells.size(), !at->is_comment, at->width);
            if (!best || rank > best_rank) {
                best = {*at, separator};
                best_rank = rank;
            }
        }
    }
    return best;
}

std::optional<header_row> guess_header(std::string_view text) {
    std::size_t numbers_start = SIZE_MAX;
    return find_header(text, [&](const row& each, const row& below) {
        // The separator may yet prove to be another.
        std::string line(each.written);
        std::ranges::replace_if(
            line, [](char letter) { return letter == ';' || letter == '|' || letter == '\t'; }, ',');
        const std::vector<row> parts = split_rows(line, ',', 1);
        const bool has_number = !each.is_comment && !parts.empty() && parts[0].count_numbers() != 0;
        if (!each.is_comment &&
            (is_decimal(each.cells[0]) || (has_number && is_decimal(parts[0].cells[0])))) {
            numbers_start = std::min(numbers_start, each.line);
        }
        const auto is_figure = [](const std::string& cell) { return opening_of(cell) == opening::figure; };
        const bool heads =
            each.line < numbers_start && !has_number && each.count_numbers() == 0 &&
            std::ranges::any_of(each.cells, is_word) &&
            ((below.cells.empty() && each.line == 1) || std::ranges::any_of(below.cells, is_figure));
        return columns_where(each, [&](std::size_t /*column*/) { return heads; });
    });
}

} // namespace cli
