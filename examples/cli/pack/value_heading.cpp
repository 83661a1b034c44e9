#include "value_heading.hpp"

#include "../sheet/decimal.hpp"

#include <algorithm>
#include <array>

namespace cli {
namespace {

/// A first value that is spoilt must not pass for a heading: every later one would move up by one index.
bool can_be_heading(const std::string& cell) {
    constexpr std::array missing{"n/a",  "na",   "nan", "inf",   "infinity",
                                 "null", "none", "nil", "error", "err"};
    const std::string name = heading_of(cell).name;
    const auto is_letter = [](unsigned char byte) { return byte >= 0x80 || (byte >= 'a' && byte <= 'z'); };
    const bool spreadsheet_error = cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?'));
    return !name.empty() && is_letter(static_cast<unsigned char>(name[0])) && !spreadsheet_error &&
           !name.starts_with("\u2212") && !name.starts_with("sep=") && !is_decimal(cell) &&
           std::ranges::count(missing, name) == 0;
}

/// The line of the first row that starts with a number, whatever its separator.
std::size_t first_line_of_numbers(std::string_view text) {
    for (const csv_row& row : split_rows(text, '\t', most_title_rows + 1).rows) {
        const std::string& start = row.cells[0];
        if (is_decimal(start) || is_decimal(start.substr(0, start.find_first_of(",;|")))) {
            return row.line;
        }
    }
    return SIZE_MAX;
}

std::vector<std::size_t> columns_where(const csv_row& header, const auto& fits) {
    std::vector<std::size_t> found;
    for (std::size_t column = 0; column != header.cells.size(); ++column) {
        if (!header.cells[column].empty() && fits(header.cells[column])) {
            found.push_back(column);
        }
    }
    return found;
}

/// "temp" is both "Temp (C)" and "Temp (F)"; "temp (F)" is only the second.
std::vector<std::size_t> columns_named(const csv_row& header, const std::string& name) {
    const heading wanted = heading_of(name);
    const auto same = columns_where(header, [&](const std::string& cell) { return cell == name; });
    return !same.empty() ? same : columns_where(header, [&](const std::string& cell) {
        const heading found = heading_of(cell);
        return !found.name.empty() && found.name == wanted.name &&
               (wanted.unit.empty() || lower_case(found.unit) == lower_case(wanted.unit));
    });
}

std::string headings_of(const csv_row& header) {
    constexpr std::size_t most_shown = 8;
    std::string list;
    for (std::size_t column = 0; column != std::min(header.cells.size(), most_shown); ++column) {
        list += (column == 0 ? "" : ", ") + quoted(header.cells[column]);
    }
    return header.cells.size() > most_shown ? list + "..." : list;
}

} // namespace

header_test value_header_test(std::string_view text, const std::optional<std::string>& name) {
    header_test any = [before = first_line_of_numbers(text)](const csv_row& row) {
        return row.line < before && std::ranges::any_of(row.cells, can_be_heading) &&
               std::ranges::none_of(row.cells, is_decimal);
    };
    const std::string wanted = name.value_or("value");
    header_test named = [wanted](const csv_row& row) { return !columns_named(row, wanted).empty(); };
    if (find_header(text, named)) {
        return named;
    }
    if (name) {
        const auto place = find_header(text, any);
        throw failure(
            status::bad_input,
            "no header names a " + quoted(*name) + " column" +
                (place ? "; there are " +
                             headings_of(split_rows(text, place->separator, place->row + 1).rows.back())
                       : ""));
    }
    return any;
}

std::size_t likely_column(const csv_row& header, const std::optional<std::string>& name) {
    const std::vector<std::size_t> found = columns_named(header, name.value_or("value"));
    return found.empty() ? header.cells.size() - 1 : found[0];
}

std::size_t value_column_in(const csv_row& header, std::span<const csv_row> rows,
                            const std::optional<std::string>& name) {
    std::vector<std::size_t> found = columns_named(header, name.value_or("value"));
    if (found.empty()) {
        found = columns_where(header, [](const std::string& cell) { return cell != "#"; });
        const auto lacks_numbers = [&](std::size_t column) {
            return std::ranges::none_of(rows,
                                        [&](const csv_row& row) { return is_decimal(row.cell(column)); });
        };
        if (!std::ranges::all_of(found, lacks_numbers)) {
            std::erase_if(found, lacks_numbers);
        }
    }
    if (found.size() != 1) {
        reject_line(header.line,
                    "the header is ambiguous: choose one of " + headings_of(header) + " with --column");
    }
    return found[0];
}

std::optional<std::string> check_guessed_heading(std::string_view text, const csv_row& header, char separator,
                                                 std::size_t column) {
    const std::string& cell = header.cells[column];
    if (header.looks_like_comment() || heading_of(cell).name == "value") {
        return std::nullopt;
    }
    const bool alone = header.cells.size() == 1;
    const bool under_heading = std::ranges::any_of(
        split_rows(text, alone ? '\t' : separator, most_title_rows + 1).rows, [&](const csv_row& row) {
            return row.line + 1 == header.line && row.cells.size() == header.cells.size() &&
                   !row.looks_like_comment() && can_be_heading(row.cells[column]);
        });
    const bool full_width_digit =
        cell.size() >= 3 && cell.compare(0, 3, "\uFF0D") >= 0 && cell.compare(0, 3, "\uFF19") <= 0;
    const bool holds_number = full_width_digit || is_decimal(cell.substr(cell.rfind(' ') + 1));
    const std::string advice = "correct it if it is a value, or name the column with --column";
    if (!can_be_heading(cell) || (under_heading && (holds_number || !alone))) {
        reject_line(header.line, quoted(cell) + " is ambiguous: " + advice);
    }
    if (under_heading || holds_number) {
        return on_line(header.line, quoted(cell) + " is read as the heading: " + advice);
    }
    return std::nullopt;
}

} // namespace cli
