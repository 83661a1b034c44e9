#include "price_columns.hpp"

#include <algorithm>

namespace cli {
namespace {

/// "Pass price (uJ)" is the name "pass" with the unit "uJ".
struct heading {
    std::string name;
    std::string unit;
};

heading heading_of(std::string_view cell) {
    cell.remove_prefix(cell.starts_with('#') ? 1 : 0);
    const std::size_t bracket =
        cell.ends_with(')') || cell.ends_with(']') ? cell.find_first_of("([") : cell.size();
    heading found{lower_case(without_blanks(cell.substr(0, bracket))), ""};
    if (bracket < cell.size()) {
        found.unit = without_blanks(cell.substr(bracket + 1, cell.size() - bracket - 2));
    }
    std::replace(found.name.begin(), found.name.end(), '_', ' ');
    for (const std::string_view result : {"pass", "fail"}) {
        if (found.name == std::string(result) + " price" || found.name == std::string(result) + " cost") {
            found.name = result;
        }
    }
    if (found.name == "prices" || found.name == "levels") {
        found.name.pop_back();
    }
    return found;
}

std::optional<std::size_t> column_named(const csv_row& header, std::string_view name) {
    std::optional<std::size_t> found;
    for (std::size_t column = 0; column != header.cells.size(); ++column) {
        if (heading_of(header.cells[column]).name != name) {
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

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

bool names_prices(const csv_row& row) {
    return std::any_of(row.cells.begin(), row.cells.end(), [](const std::string& cell) {
        const std::string name = heading_of(cell).name;
        return name == "price" || name == "pass" || name == "fail";
    });
}

price_columns columns_of(const csv_row& header, bool by_result) {
    const auto level = column_named(header, "level");
    const auto pass = by_result ? column_named(header, "pass") : std::nullopt;
    const auto fail = by_result ? column_named(header, "fail") : std::nullopt;
    if (pass && fail) {
        const std::string pass_unit = heading_of(header.cells[*pass]).unit;
        const std::string fail_unit = heading_of(header.cells[*fail]).unit;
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

} // namespace cli
