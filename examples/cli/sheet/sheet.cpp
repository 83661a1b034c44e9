#include "sheet.hpp"

#include "decimal.hpp"

#include <algorithm>
#include <span>

namespace cli {
namespace {

constexpr auto nowhere = std::string_view::npos;

[[noreturn]] void too_many_rows(const sheet_kind& kind) {
    throw failure(status::limit, "the file has too many rows: the limit is " +
                                     std::to_string(kind.most_rows) + ' ' + kind.row_name);
}

std::vector<csv_row> rows_of(std::string_view text, char separator, const sheet_kind& kind) {
    // Enough to tell that a file has too many, whatever its title and comments.
    const std::size_t most = 2 * kind.most_rows + most_title_rows;
    csv_rows split = split_rows(text, separator, most);
    if (split.open_quote) {
        reject_line(*split.open_quote, "a quote is not closed");
    }
    if (split.rows.size() == most) {
        too_many_rows(kind);
    }
    return std::move(split.rows);
}

std::vector<csv_row> list_rows(std::string_view text, char separator, const sheet_kind& kind) {
    std::vector<csv_row> rows = rows_of(text, separator, kind);
    std::erase_if(rows, std::mem_fn(&csv_row::looks_like_comment));
    return rows;
}

/// On one line, "8 24", "8,24", "8, 24", "1,5; 2,5" and "1,5 2,5" are all two numbers.
char separator_in_list(const std::vector<csv_row>& lines) {
    if (lines.size() != 1) {
        return std::ranges::any_of(lines, [](const csv_row& row) { return row.written.find(';') != nowhere; })
                   ? ';'
                   : ',';
    }
    if (lines[0].cells.size() > 1) {
        return '\t';
    }
    const std::string_view line = lines[0].cells[0];
    if (line.find(';') != nowhere) {
        return ';';
    }
    return line.find(' ') == nowhere || line.find(", ") != nowhere ? ',' : ' ';
}

/// Numbers down one column or along one line. Anything wider could be labels beside their numbers.
sheet read_list(std::string_view text, const sheet_kind& kind) {
    const std::vector<csv_row> lines = list_rows(text, '\t', kind);
    sheet list{std::nullopt, {}, separator_in_list(lines)};
    for (const csv_row& row : list_rows(text, list.separator, kind)) {
        if (list.rows.empty() && row.cells[0].find_first_of("0123456789") == nowhere &&
            !row.cells[0].empty()) {
            reject_line(row.line, quoted(row.cells[0]) + " is not a number, and no header names " +
                                      kind.columns_wanted);
        }
        if (lines.size() != 1 && (row.cells.size() > 1 || row.cells[0].find_first_of(" \t") != nowhere)) {
            reject_line(row.line, "the row is ambiguous, as a bare list has one number on each line; put a "
                                  "header row above it, with " +
                                      kind.columns_wanted);
        }
        for (const std::string& cell : row.cells) {
            if (row.cells.size() > 1 && cell.size() == 3 && cell[0] == '0' &&
                cell.find_first_of(".,") == nowhere) {
                reject_line(row.line,
                            quoted(cell) +
                                " is ambiguous: it may be part of a number; put each on its own line");
            }
            if (!cell.empty() || list.separator != ' ') {
                list.rows.push_back({row.line, {cell}, 1, row.written, row.after_blank_row});
            }
            if (list.rows.size() > kind.most_rows) {
                too_many_rows(kind);
            }
        }
    }
    return list;
}

} // namespace

sheet read_sheet(std::string_view text, const sheet_kind& kind) {
    const auto place = find_header(text, kind.names_column);
    if (!place) {
        return read_list(text, kind);
    }
    std::vector<csv_row> rows = rows_of(text, place->separator, kind);
    const csv_row& header = rows[place->row];
    const std::size_t column = kind.number_column(header);
    sheet data{header, {}, place->separator};
    for (std::size_t i = place->row + 1; i != rows.size(); ++i) {
        csv_row& row = rows[i];
        if (row.is_comment() || (row.looks_like_comment() && !is_decimal(row.cell(column)))) {
            continue;
        }
        if (row.cells.size() > header.width) {
            reject_line(
                row.line,
                "the row is ambiguous: it has more cells than the header; quote any cell that holds " +
                    quoted(std::string(1, data.separator)));
        }
        data.rows.push_back(std::move(row));
    }
    if (data.rows.size() > kind.most_rows) {
        too_many_rows(kind);
    }
    return data;
}

std::optional<std::string> check_blank_rows(const sheet& data, const std::string& number_name) {
    // Above a bare list, a blank row is only a margin.
    const std::span rows = std::span(data.rows).subspan(data.header || data.rows.empty() ? 0 : 1);
    const auto after_blank = std::ranges::find_if(rows, &csv_row::after_blank_row);
    if ((data.header && data.header->width != 1) || after_blank == rows.end() ||
        std::ranges::all_of(rows, &csv_row::after_blank_row)) {
        return std::nullopt;
    }
    return on_line(after_blank->line,
                   "the blank row above is skipped; if a " + number_name + " is missing there, fill it in");
}

} // namespace cli
