#include "price_file.hpp"

#include "../sheet/numbers.hpp"

namespace cli {
namespace {

/// "Prices" is the name "price", and "Pass cost" is "pass".
bool is_named(std::string_view cell, const std::string& name) {
    const std::string found = heading_of(cell).name;
    return name == "pass" || name == "fail"
               ? found == name || found == name + " price" || found == name + " cost"
               : found == name || found == name + 's';
}

column_list columns_named(const row& header, std::initializer_list<const char*> names) {
    return columns_where(header, [&](std::size_t column) {
        return std::ranges::any_of(names,
                                   [&](const char* name) { return is_named(header.cell(column), name); });
    });
}

std::optional<std::size_t> column_named(const sheet& data, const char* name) {
    const column_list found = data.header ? columns_named(*data.header, {name}) : column_list{};
    if (found.size() > 1) {
        data.first_row().reject("the header is ambiguous: it has two " + in_quotes(name) + " columns");
    }
    return found.empty() ? std::nullopt : std::optional(found[0]);
}

/// Those of a pass and of a failure.
std::vector<number_column> price_columns(const sheet& data, bool by_result) {
    const row& first = data.first_row();
    const auto pass = by_result ? column_named(data, "pass") : std::nullopt;
    const auto fail = by_result ? column_named(data, "fail") : std::nullopt;
    if (pass && fail) {
        const std::string pass_unit = heading_of(first.cells[*pass]).unit;
        const std::string fail_unit = heading_of(first.cells[*fail]).unit;
        if (pass_unit != fail_unit && !pass_unit.empty() && !fail_unit.empty()) {
            first.reject("pass is in " + in_quotes(pass_unit) + " but fail is in " + in_quotes(fail_unit));
        }
        return {{*pass, "pass price"}, {*fail, "fail price"}};
    }
    const auto price = column_named(data, "price");
    const std::string wanted = "a 'price' column or 'pass' and 'fail' columns";
    if (pass || fail) {
        first.reject(std::string("there is a column for one result, but the '") + (pass ? "fail" : "pass") +
                     "' column is missing");
    } else if (data.header && !price) {
        first.reject("the 'price' column is missing; 'pass' and 'fail' are for threshold");
    } else if (!data.header && opening_of(first.cells[0]) == opening::word) {
        first.reject(in_quotes(first.cells[0]) + " is not a number, and no header names " + wanted);
    } else if (!data.header && first.cells.size() > 1) {
        first.reject(
            "the row is ambiguous: it may be several cells or one number; put a header above it, with " +
            wanted);
    }
    return {2, {price.value_or(0), "price"}};
}

/// Only ratios matter, so percentages serve if all are such.
void drop_percent_signs(sheet& data, std::size_t column) {
    if (std::ranges::all_of(data.rows, [&](const row& each) { return each.cell(column).ends_with('%'); })) {
        for (row& each : data.rows) {
            each.cells[column].pop_back();
            each.cells[column] = std::string(without_blanks(each.cells[column]));
        }
    }
}

price_table prices_in(sheet& data, const price_options& options) {
    std::vector<number_column> columns = price_columns(data, options.by_result);
    if (data.spaces_may_group_thousands() &&
        columns_named(data.first_row(), {"level", "price", "pass", "fail", "weight"}).size() !=
            data.first_row().width) {
        data.rows[0].reject("the row is ambiguous: its spaces may part columns or thousands; part the "
                            "columns with commas or tabs");
    }
    if (const auto weights = options.with_weights ? column_named(data, "weight") : std::nullopt) {
        columns.push_back({*weights, "weight"});
        drop_percent_signs(data, *weights);
    }
    const number_reader numbers(data, columns);
    price_table table;
    table.decimals = std::max(numbers.places(columns[0]), numbers.places(columns[1]));
    const std::vector prices{numbers.scaled(columns[0], table.decimals),
                             numbers.scaled(columns[1], table.decimals)};
    const auto never_negative = [&](const number_column& column, const std::vector<std::int64_t>& values) {
        if (const auto least = std::ranges::min_element(values); *least < 0) {
            reject_cell(data.rows[static_cast<std::size_t>(least - values.begin())], column, "is negative");
        }
        return std::vector<std::uint64_t>(values.begin(), values.end());
    };
    table.pass = never_negative(columns[0], prices[0]);
    table.fail = never_negative(columns[1], prices[1]);
    if (columns.size() > 2) {
        table.weight_decimals = numbers.places(columns[2]);
        table.weights = never_negative(columns[2], numbers.scaled(columns[2], table.weight_decimals));
    }
    const auto levels = column_named(data, "level");
    std::uint64_t total = 0;
    for (std::size_t i = 0; i != data.rows.size(); ++i) {
        if ((total += std::max(table.pass[i], table.fail[i])) > INT64_MAX) {
            data.rows[i].reject("the prices to here are too large: with " + std::to_string(table.decimals) +
                                " decimal places their sum overflows 2^63 - 1");
        }
        if (levels && table.labels.emplace_back(data.rows[i].cell(*levels)).empty()) {
            data.rows[i].reject("the level is missing");
        }
    }
    check_split_numbers(data, std::ranges::max(columns, {}, &number_column::index).index, levels);
    check_totals(data, levels, prices);
    if (data.header) {
        check_blank_rows(data, "price");
    }
    return table;
}

} // namespace

price_table parse_prices(std::string_view text, const price_options& options) {
    const auto names_prices = [](const row& each, const row& /*below*/) {
        return columns_named(each, {"price", "pass", "fail"});
    };
    sheet data{find_header(text, names_prices), options.as_written};
    data.read(text, most_price_rows, "prices");
    return prices_in(data, options);
}

} // namespace cli
