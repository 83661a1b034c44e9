#include "header.hpp"

#include "decimal.hpp"

#include <algorithm>
#include <span>
#include <tuple>

namespace cli {
namespace {

/// Dates too.
bool looks_like_data(std::string_view cell) {
    return cell.find_first_of("0123456789") != std::string_view::npos &&
           cell.find_first_not_of("0123456789.,+-eE$ ") == std::string_view::npos;
}

bool holds_data(const csv_row& row) {
    return std::ranges::any_of(row.cells, looks_like_data);
}

bool holds_number(const csv_row& row) {
    return std::ranges::any_of(row.cells, is_decimal);
}

/// A bare # is the heading of row numbers, and a quoted "# 1" beside a number is a label.
bool is_remark(const csv_row& row) {
    return row.is_comment() || (row.cells[0].starts_with("# ") && !holds_number(row));
}

/// The first row that is no comment, or null.
const csv_row* first_content(std::span<const csv_row> rows) {
    const auto found = std::ranges::find_if_not(
        rows, [](const csv_row& row) { return is_remark(row) || without_blanks(row.written) == "#"; });
    return found == rows.end() ? nullptr : &*found;
}

/// Programs such as NumPy write the header as a comment. One is only a comment if another header follows it,
/// or if it stands in a bare list of numbers or over a single line of them.
bool can_be_header(std::span<const csv_row> rows, std::size_t at, const header_test& names_column) {
    const csv_row* const below = first_content(rows.subspan(at + 1));
    if (below == nullptr || (names_column(*below) && !holds_number(*below))) {
        return false;
    }
    const auto is_one_number = [](const csv_row& row) {
        return row.cells.size() == 1 && is_decimal(row.cells[0]);
    };
    const bool in_list = below->width == 1 && first_content(rows.first(at)) != nullptr &&
                         std::ranges::all_of(rows.first(at), [&](const csv_row& row) {
                             return row.looks_like_comment() || is_one_number(row);
                         });
    const bool over_one_line = rows[at].cells.size() == 1 && !is_one_number(*below) &&
                               first_content({below + 1, &rows.back() + 1}) == nullptr;
    return !in_list && !over_one_line;
}

} // namespace

heading heading_of(std::string_view cell) {
    cell.remove_prefix(cell.starts_with('#') ? 1 : 0);
    const std::size_t bracket =
        cell.ends_with(')') || cell.ends_with(']') ? cell.find_first_of("([") : cell.size();
    heading found{lower_case(without_blanks(cell.substr(0, bracket))), ""};
    if (bracket < cell.size()) {
        found.unit = without_blanks(cell.substr(bracket + 1, cell.size() - bracket - 2));
    }
    std::ranges::replace(found.name, '_', ' ');
    return found;
}

/// A title may name a column too, so the header is the widest such row, and of those the last before any
/// number. A comment wins a tie only against a title, and comes last if it is wider than the data. A header
/// of one column leaves commas to be decimal.
std::optional<header_place> find_header(std::string_view text, const header_test& names_column) {
    std::optional<header_place> best;
    std::tuple<bool, std::size_t, bool, std::size_t> best_rank;
    bool best_is_title = false;
    for (const char separator : {'\t', ';', ',', '|'}) {
        const std::vector<csv_row> rows = split_rows(text, separator, most_title_rows + 1).rows;
        bool under_header = false;
        bool under_comment = false;
        for (std::size_t i = 0; i != rows.size(); ++i) {
            const csv_row& row = rows[i];
            const bool comment = is_remark(row);
            if (under_header && !comment && holds_data(row)) {
                break;
            }
            if (!names_column(row) || (under_comment && holds_number(row)) ||
                (comment && !can_be_header(rows, i, names_column))) {
                continue;
            }
            const csv_row* const content = first_content(std::span(rows).subspan(i + 1));
            const csv_row& below = content != nullptr ? *content : row;
            (comment ? under_comment : under_header) =
                row.cells.size() > 1 || looks_like_data(below.cells[0]);
            const std::tuple rank(!comment || row.cells.size() <= below.width, row.width,
                                  !comment || best_is_title, row.line);
            if (!best || rank > best_rank) {
                best = {separator, i};
                best_rank = rank;
                best_is_title = !holds_number(below) || (row.cells.size() == 1 && below.cells.size() > 1);
            }
        }
    }
    return best;
}

} // namespace cli
