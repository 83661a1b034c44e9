#include "price_file.hpp"

#include "decimal.hpp"
#include "price_columns.hpp"
#include "text_file.hpp"

#include <algorithm>
#include <array>

namespace cli {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::size_t most_title_rows = 100;

/// Enough to tell that a file has too many levels, whatever its title and comments.
constexpr std::size_t most_rows = 2 * most_price_rows + most_title_rows;

struct header_place {
    char separator = ',';
    std::size_t row = 0;
    std::size_t line = 0;
    std::size_t width = 0;
};

/// The prices of a file before they are read as numbers: one for each level, or pass then fail.
struct written_table {
    std::vector<written_price> prices;
    std::vector<std::string> labels;
    std::size_t per_level = 1;
    char usual_mark = '.';
};

bool looks_numeric(std::string_view cell) {
    return cell.find_first_of("0123456789") != nowhere &&
           cell.find_first_not_of("0123456789.,+-eE$ ") == nowhere;
}

/// "#1" may be a label, and "#N/A" is a spreadsheet's missing price.
bool is_comment(const csv_row& row) {
    return row.cells[0] == "#" || row.cells[0].starts_with("# ");
}

[[noreturn]] void too_many_rows() {
    throw failure(status::limit,
                  "the file has too many rows: the limit is " + std::to_string(most_price_rows) + " levels");
}

std::vector<csv_row> rows_of(std::string_view text, char separator) {
    csv_rows split = split_rows(text, separator, most_rows);
    if (split.open_quote) {
        reject_line(*split.open_quote, "a quote is not closed");
    }
    if (split.rows.size() == most_rows) {
        too_many_rows();
    }
    return std::move(split.rows);
}

/// A title may name a price too, so the header is the widest such row, and of those the last before any
/// number. A header of one column leaves commas to be decimal.
std::optional<header_place> find_header(std::string_view text) {
    std::optional<header_place> best;
    for (const char separator : {'\t', ';', ',', '|'}) {
        const std::vector<csv_row> rows = split_rows(text, separator, most_title_rows + 1).rows;
        bool under_header = false;
        for (std::size_t i = 0; i != rows.size(); ++i) {
            const csv_row& row = rows[i];
            if (std::any_of(row.cells.begin(), row.cells.end(), looks_numeric) && under_header) {
                break;
            }
            if (!names_prices(row)) {
                continue;
            }
            under_header =
                row.cells.size() > 1 || looks_numeric(rows[std::min(i + 1, rows.size() - 1)].cells[0]);
            if (!best || std::pair(row.width, row.line) > std::pair(best->width, best->line)) {
                best = {separator, i, row.line, row.width};
            }
        }
    }
    return best;
}

/// A sum under the last level would otherwise be read as one more.
void reject_summary(const csv_row& row, std::string_view label) {
    constexpr std::array words{"total", "totals", "grand total", "subtotal", "sum", "average", "mean"};
    for (std::string name : {lower_case(label), lower_case(row.cells[0])}) {
        name.erase(name.find_last_not_of(": ") + 1);
        if (std::find(words.begin(), words.end(), name) != words.end()) {
            reject_line(row.line, quoted(name) + " looks like a summary, not a level: remove the row");
        }
    }
}

written_table read_columns(std::string_view text, const header_place& place, bool by_result) {
    const std::vector<csv_row> rows = rows_of(text, place.separator);
    const csv_row& header = rows[place.row];
    const price_columns columns = columns_of(header, by_result);
    const bool both = columns.pass != columns.fail;
    written_table table{{}, {}, both ? 2U : 1U, place.separator == ';' ? ',' : '.'};
    for (std::size_t i = place.row + 1; i != rows.size(); ++i) {
        const csv_row& row = rows[i];
        if (is_comment(row) && !looks_numeric(row.cell(columns.pass))) {
            continue;
        }
        if (row.cells.size() > header.width) {
            reject_line(
                row.line,
                "the row is ambiguous: it has more cells than the header; quote any cell that holds " +
                    quoted(std::string(1, place.separator)));
        }
        const std::string_view label = columns.level ? row.cell(*columns.level) : std::string_view();
        reject_summary(row, label);
        if (columns.level && label.empty()) {
            reject_line(row.line, "the level is missing");
        }
        if (columns.level) {
            table.labels.emplace_back(label);
        }
        table.prices.push_back(
            {row.line, both ? "pass price" : "price", std::string(row.cell(columns.pass))});
        if (both) {
            table.prices.push_back({row.line, "fail price", std::string(row.cell(columns.fail))});
        }
    }
    return table;
}

std::vector<csv_row> list_rows(std::string_view text, char separator) {
    std::vector<csv_row> rows = rows_of(text, separator);
    std::erase_if(rows, is_comment);
    return rows;
}

/// On one line, "8 24", "8,24", "8, 24", "1,5; 2,5" and "1,5 2,5" are all two numbers.
char separator_in_line(std::string_view line) {
    if (line.find(';') != nowhere) {
        return ';';
    }
    return line.find(' ') == nowhere || line.find(", ") != nowhere ? ',' : ' ';
}

/// Numbers down one column or along one line. Anything wider could be levels beside their prices.
written_table read_list(std::string_view text) {
    constexpr std::string_view advice =
        "; put a header row above it, with a 'price' column or 'pass' and 'fail' columns";
    const std::vector<csv_row> lines = list_rows(text, '\t');
    const bool one_line = lines.size() == 1;
    const char separator = !one_line                   ? (text.find(';') != nowhere ? ';' : ',')
                           : lines[0].cells.size() > 1 ? '\t'
                                                       : separator_in_line(lines[0].cells[0]);
    written_table table{{}, {}, 1, separator == ';' ? ',' : '.'};
    for (const csv_row& row : list_rows(text, separator)) {
        if (table.prices.empty() && row.cells[0].find_first_of("0123456789") == nowhere &&
            !row.cells[0].empty()) {
            reject_line(
                row.line,
                quoted(row.cells[0]) +
                    " is not a number, and no header names a 'price' column or 'pass' and 'fail' columns");
        }
        if (!one_line && (row.cells.size() > 1 || row.cells[0].find_first_of(" \t") != nowhere)) {
            reject_line(row.line, "the row is ambiguous, as a bare list has one number on each line" +
                                      std::string(advice));
        }
        for (const std::string& cell : row.cells) {
            if (row.cells.size() > 1 && cell.size() == 3 && cell[0] == '0' &&
                cell.find_first_of(".,") == nowhere) {
                reject_line(row.line,
                            quoted(cell) +
                                " is ambiguous: it may be part of a number; put each on its own line");
            }
            if (!cell.empty() || separator != ' ') {
                table.prices.push_back({row.line, "price", cell});
            }
        }
    }
    return table;
}

} // namespace

price_table parse_prices(std::string bytes, bool by_result) {
    const std::string text = decoded(std::move(bytes));
    const auto header = find_header(text);
    written_table written = header ? read_columns(text, *header, by_result) : read_list(text);
    if (written.prices.empty()) {
        throw failure(status::bad_input, "there are no prices in it");
    }
    if (written.prices.size() > most_price_rows * written.per_level) {
        too_many_rows();
    }
    const scaled_prices scaled = scale_prices(written.prices, written.usual_mark);
    price_table table{{}, {}, std::move(written.labels), scaled.decimals};
    std::uint64_t total = 0;
    for (std::size_t i = 0; i != scaled.values.size(); i += written.per_level) {
        table.pass.push_back(scaled.values[i]);
        table.fail.push_back(scaled.values[i + written.per_level - 1]);
        if ((total += std::max(table.pass.back(), table.fail.back())) > INT64_MAX) {
            reject_line(written.prices[i].line, "the prices to here are too large: with the file's " +
                                                    std::to_string(scaled.decimals) +
                                                    " decimal places their sum overflows 2^63 - 1");
        }
    }
    return table;
}

price_table read_prices(const std::string& path, bool by_result) {
    try {
        return parse_prices(read_file(path), by_result);
    } catch (const failure& problem) {
        if (problem.code() == status::interrupted) {
            throw;
        }
        throw failure(problem.code(),
                      (path == "-" ? "standard input" : quoted(path)) + ": " + problem.what());
    }
}

} // namespace cli
