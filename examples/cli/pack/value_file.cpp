#include "value_file.hpp"

#include "../sheet/decimal.hpp"
#include "../sheet/numbers.hpp"
#include "../sheet/sheet.hpp"
#include "../sheet/split_numbers.hpp"
#include "../sheet/summary_rows.hpp"
#include "../sheet/text_file.hpp"
#include "value_heading.hpp"

#include <algorithm>

namespace cli {
namespace {

/// Counts what can only be values, so that far too many are refused before any is parsed: the lines with a
/// digit, apart from comments and what may be titles, and the items on one line.
void require_few_enough(std::string_view text) {
    std::size_t rows = 0;
    for (std::size_t line = 0; !text.empty(); ++line) {
        const std::string_view row = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(row.size() + 1, text.size()));
        std::size_t items = 0;
        bool has_digit = false;
        bool has_letter = false;
        for (bool apart = true; const char each : row) {
            const bool separates = each == ',' || each == ';' || each == ' ' || each == '\t';
            items += apart && !separates ? 1 : 0;
            apart = separates;
            has_digit = has_digit || (each >= '0' && each <= '9');
            has_letter = has_letter || each >= 'A';
        }
        rows += has_digit && !row.starts_with('#') && (!has_letter || line > most_title_rows) ? 1U : 0U;
        if (std::max(rows, items) > most_values) {
            throw failure(status::limit,
                          "the file has too many values: the limit is " + std::to_string(most_values));
        }
    }
}

scaled_numbers numbers_in(const sheet& data, std::size_t column) {
    std::vector<number_cell> cells;
    cells.reserve(data.rows.size());
    for (const csv_row& row : data.rows) {
        cells.push_back({row.line, "value", std::string(row.cell(column))});
    }
    return scale_numbers(cells, data.separator);
}

} // namespace

std::string value_column::text_of(std::uint64_t distance) const {
    return decimal_text(std::to_string(distance), decimals);
}

std::string value_column::text_of(std::int64_t value) const {
    const auto bits = static_cast<std::uint64_t>(value);
    return value < 0 ? '-' + text_of(0 - bits) : text_of(bits);
}

value_column parse_values(std::string bytes, const std::optional<std::string>& name) {
    const std::string text = decoded(std::move(bytes));
    require_few_enough(text);
    const sheet data =
        read_sheet(text, {.names_column = value_header_test(text, name),
                          .number_column = [&](const csv_row& header) { return likely_column(header, name); },
                          .columns_wanted = "a " + quoted(name.value_or("value")) + " column",
                          .most_rows = most_values,
                          .row_name = "values"});
    if (data.rows.empty()) {
        throw failure(status::bad_input, "there are no values in it");
    }
    const std::size_t column = data.header ? value_column_in(*data.header, data.rows, name) : 0;
    scaled_numbers scaled = numbers_in(data, column);
    value_column found{std::move(scaled.values), scaled.decimals, "", {}};
    found.heading = data.header ? data.header->cell(column) : "";
    const std::vector<std::uint64_t> bits(found.values.begin(), found.values.end());
    for (const auto& warning :
         {data.header && !name ? check_guessed_heading(text, *data.header, data.separator, column)
                               : std::nullopt,
          check_split_numbers(data, column, column, std::nullopt),
          check_summary_rows(data, std::nullopt, {bits}), check_blank_rows(data, "value")}) {
        if (warning) {
            found.warnings.push_back(*warning);
        }
    }
    return found;
}

value_column read_values(const std::string& path, const std::optional<std::string>& name) {
    try {
        return parse_values(read_file(path, most_value_file_bytes), name);
    } catch (const failure& problem) {
        throw failure(problem.code(), file_in_messages(path) + ": " + problem.what());
    }
}

} // namespace cli
