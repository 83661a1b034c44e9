#include "columns.hpp"
#include "value_file.hpp"

namespace cli {
namespace {

/// A matrix is nearly all numbers, so its separator is the one that gives the most.
char separator_of(std::string_view text) {
    std::pair<std::ptrdiff_t, char> best{0, ','};
    for (const char separator : {'\t', ';', '|', ',', ' '}) {
        std::ptrdiff_t numbers = 0;
        for (const row& each : split_rows(text, separator, 2 * most_title_rows)) {
            numbers += each.is_comment || each.count_numbers() < 2 ? 0 : each.count_numbers();
        }
        best = numbers > best.first ? std::pair(numbers, separator) : best;
    }
    return best.second;
}

/// From the first row that has two figures, without any empty columns at the left.
std::vector<row> matrix_rows(std::string_view text, char separator) {
    std::vector<row> rows = split_rows(text, separator);
    std::erase_if(rows, std::mem_fn(&row::is_comment));
    rows.erase(rows.begin(), std::ranges::find_if(rows, [](const row& each) {
                   return std::ranges::count_if(each.cells, is_figure) >= 2;
               }));
    if (rows.size() < 2) {
        refuse(
            "there is no map in it: that is a row of two or more numbers, and under it rows that each start "
            "with their own input");
    }
    std::ptrdiff_t margin = PTRDIFF_MAX;
    for (const row& each : rows) {
        margin =
            std::min(margin, std::ranges::find_if_not(each.cells, &std::string::empty) - each.cells.begin());
    }
    for (row& each : rows) {
        each.cells.erase(each.cells.begin(), each.cells.begin() + margin);
    }
    // Between spaces an empty corner leaves no trace.
    if (separator == ' ' && is_figure(rows[0].cells[0]) && rows[0].cells.size() + 1 == rows[1].cells.size()) {
        rows[0].cells.emplace(rows[0].cells.begin());
    }
    return rows;
}

} // namespace

value_file parse_map(std::string_view text, const value_options& options) {
    sheet whole{{}, options.as_written};
    whole.rows = matrix_rows(text, whole.separator = separator_of(text));
    row& top = whole.rows[0];
    const std::string corner = top.cells[0];
    if (is_decimal(corner)) {
        whole.doubt(top, "the row starts with the number " + in_quotes(corner) +
                             ", so it may be data and not the second axis; make that corner empty or a name");
    }
    top.cells[0] = "0";
    std::vector<number_column> columns;
    for (std::size_t column = 0; column != top.cells.size(); ++column) {
        columns.push_back({column, "cell in column " + std::to_string(column + 1)});
    }
    // The two axes and the values, each as one column.
    sheet parts[3];
    for (const row& each : whole.rows) {
        if (each.cells.size() != columns.size()) {
            each.reject("the axis on line " + std::to_string(top.line) + " has " +
                        std::to_string(columns.size() - 1) +
                        " points, so the row needs as many values, and it has " +
                        std::to_string(each.cells.size() - 1));
        }
        for (std::size_t column = &each == &top ? 1 : 0; column != columns.size(); ++column) {
            parts[&each == &top ? 1
                  : column == 0 ? 0
                                : 2]
                .rows.push_back({each.line, {each.cells[column]}, 1, each.written});
        }
    }
    const number_reader numbers(whole, columns);
    const auto axis = [&](const sheet& part) {
        return points_of(part, {part, numbers}, {0, "input"}, options.input_decimals, "--x-decimals");
    };
    value_file file{points_of(parts[2], {parts[2], numbers}, {0, "value"}, options.decimals, "--decimals"),
                    {axis(parts[0]), axis(parts[1])}};
    file.axes[0].heading = is_decimal(corner) ? "" : corner;
    return file;
}

} // namespace cli
