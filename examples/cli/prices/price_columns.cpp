#include "price_columns.hpp"

#include "../sheet/header.hpp"

#include <algorithm>

namespace cli {
namespace {

/// "Pass price" is the name "pass".
heading price_heading(std::string_view cell) {
    heading found = heading_of(cell);
    for (const std::string_view result : {"pass", "fail"}) {
        if (found.name == std::string(result) + " price" || found.name == std::string(result) + " cost") {
            found.name = result;
        }
    }
    if (found.name == "prices" || found.name == "levels" || found.name == "weights") {
        found.name.pop_back();
    }
    return found;
}

std::optional<std::size_t> column_named(const csv_row& header, std::string_view name) {
    std::optional<std::size_t> found;
    for (std::size_t column = 0; column != header.cells.size(); ++column) {
        if (price_heading(header.cells[column]).name != name) {
            continue;
        }
        if (found) {
            reject_line(header.line, "the header is ambiguous: it has two " + quoted(name) + " columns");
        }
        found = column;
    }
    return found;
}

} // namespace

bool names_prices(const csv_row& row) {
    return std::any_of(row.cells.begin(), row.cells.end(), [](const std::string& cell) {
        const std::string name = price_heading(cell).name;
        return name == "price" || name == "pass" || name == "fail";
    });
}

price_columns columns_of(const csv_row& header, bool by_result) {
    const auto level = column_named(header, "level");
    const auto pass = by_result ? column_named(header, "pass") : std::nullopt;
    const auto fail = by_result ? column_named(header, "fail") : std::nullopt;
    if (pass && fail) {
        const std::string pass_unit = price_heading(header.cells[*pass]).unit;
        const std::string fail_unit = price_heading(header.cells[*fail]).unit;
        if (pass_unit != fail_unit && !pass_unit.empty() && !fail_unit.empty()) {
            reject_line(header.line,
                        "pass is in " + quoted(pass_unit) + " but fail is in " + quoted(fail_unit));
        }
        return {level, *pass, *fail};
    }
    if (pass || fail) {
        reject_line(header.line, pass ? "there is a 'pass' column, but the 'fail' column is missing"
                                      : "there is a 'fail' column, but the 'pass' column is missing");
    }
    const auto price = column_named(header, "price");
    if (!price) {
        reject_line(header.line, "the 'price' column is missing; 'pass' and 'fail' are for threshold");
    }
    return {level, *price, *price};
}

std::optional<std::size_t> weight_column_of(const csv_row& header) {
    return column_named(header, "weight");
}

} // namespace cli
