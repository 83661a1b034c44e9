#include "price_file.hpp"

#include "../sheet/numbers.hpp"
#include "../sheet/sheet.hpp"
#include "../sheet/split_numbers.hpp"
#include "../sheet/summary_rows.hpp"
#include "../sheet/text_file.hpp"
#include "price_columns.hpp"
#include "weights.hpp"

#include <algorithm>

namespace cli {
namespace {

std::vector<std::string> labels_in(const sheet& data, std::size_t column) {
    std::vector<std::string> labels;
    for (const csv_row& row : data.rows) {
        if (labels.emplace_back(row.cell(column)).empty()) {
            reject_line(row.line, "the level is missing");
        }
    }
    return labels;
}

price_table prices_in(const sheet& data, const price_columns& columns,
                      std::optional<std::size_t> weight_column) {
    const bool both = columns.pass != columns.fail;
    std::vector<number_cell> cells;
    for (const csv_row& row : data.rows) {
        cells.push_back({row.line, both ? "pass price" : "price", std::string(row.cell(columns.pass))});
        cells.push_back({row.line, both ? "fail price" : "price", std::string(row.cell(columns.fail))});
    }
    const scaled_numbers scaled = scale_numbers(cells, data.separator);
    const auto price = [&](std::size_t i) {
        if (scaled.values[i] < 0) {
            cells[i].reject("is negative");
        }
        return static_cast<std::uint64_t>(scaled.values[i]);
    };
    price_table table;
    table.decimals = scaled.decimals;
    std::uint64_t total = 0;
    for (std::size_t i = 0; i != cells.size(); i += 2) {
        table.pass.push_back(price(i));
        table.fail.push_back(price(i + 1));
        if ((total += std::max(table.pass.back(), table.fail.back())) > INT64_MAX) {
            reject_line(cells[i].line, "the prices to here are too large: with the file's " +
                                           std::to_string(scaled.decimals) +
                                           " decimal places their sum overflows 2^63 - 1");
        }
    }
    if (weight_column) {
        std::vector<number_cell> weights;
        weights.reserve(data.rows.size());
        for (const csv_row& row : data.rows) {
            weights.push_back({row.line, "weight", std::string(row.cell(*weight_column))});
        }
        table.weights = scale_weights(std::move(weights), cells, data.separator);
    }
    return table;
}

} // namespace

price_table parse_prices(std::string bytes, bool by_result, bool with_weights) {
    const std::string text = decoded(std::move(bytes));
    const sheet data = read_sheet(
        text, {.names_column = names_prices,
               .number_column = [&](const csv_row& header) { return columns_of(header, by_result).pass; },
               .columns_wanted = "a 'price' column or 'pass' and 'fail' columns",
               .most_rows = most_price_rows,
               .row_name = "levels"});
    if (data.rows.empty()) {
        throw failure(status::bad_input, "there are no prices in it");
    }
    const price_columns columns = data.header ? columns_of(*data.header, by_result) : price_columns{};
    const auto weight_column = with_weights && data.header ? weight_column_of(*data.header) : std::nullopt;
    price_table table = prices_in(data, columns, weight_column);
    if (columns.level) {
        table.labels = labels_in(data, *columns.level);
    }
    const auto [first, last] =
        std::minmax({columns.pass, columns.fail, weight_column.value_or(columns.pass)});
    for (const auto& warning : {check_split_numbers(data, first, last, columns.level),
                                check_summary_rows(data, columns.level, {table.pass, table.fail}),
                                data.header ? check_blank_rows(data, "price") : std::nullopt}) {
        if (warning) {
            table.warnings.push_back(*warning);
        }
    }
    return table;
}

price_table read_prices(const std::string& path, bool by_result, bool with_weights) {
    try {
        return parse_prices(read_file(path), by_result, with_weights);
    } catch (const failure& problem) {
        throw failure(problem.code(), file_in_messages(path) + ": " + problem.what());
    }
}

} // namespace cli
