// A table as CSV or JSON, written one row at a time so that a long one needs no memory.
#pragma once

#include <foregone/base/outcome.hpp>
#include <foregone/io/entries.hpp>
#include <foregone/io/escape.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <ostream>

namespace foregone {
namespace detail {

/// An outcome is a word, so it goes between two of `quote`.
template <storable Value>
std::string text_of(Value value, const std::string& quote) {
    if constexpr (same_as<Value, outcome>) {
        return quote + (value == outcome::win ? "win" : value == outcome::loss ? "loss" : "draw") + quote;
    } else if constexpr (same_as<Value, bool>) {
        return value ? "true" : "false";
    } else {
        return std::to_string(static_cast<widened<Value>>(value));
    }
}

/// The fewest digits that give the number back. JSON has no word for the others, so they are text.
template <floating Value>
std::string text_of(Value value, const std::string& quote) {
    char digits[32];
    const std::string text(digits, std::to_chars(digits, digits + sizeof(digits), value).ptr);
    return std::isfinite(value) ? text : quote + (std::isnan(value) ? "nan" : text) + quote;
}

template <class Cell>
std::string csv_text(const Cell& cell) {
    if constexpr (text_like<Cell>) {
        return csv_cell(text_in(cell));
    } else if constexpr (floating<Cell>) {
        return csv_cell(text_of(cell, ""), std::isfinite(cell));
    } else {
        return text_of(cell, "");
    }
}

template <class Cell>
std::string json_text(const Cell& cell) {
    if constexpr (text_like<Cell>) {
        return json_string(text_in(cell));
    } else {
        return text_of(cell, "\"");
    }
}

/// The names of a row's cells, none twice: a coordinate gives way to a field.
template <any_table Table>
std::vector<std::string> headings(std::string_view column) {
    using value = typename Table::value_type;
    std::vector<std::string> names = coordinate_names<Table>();
    const auto coordinates_end = static_cast<std::ptrdiff_t>(names.size());
    for_each_cell(value{}, first_name<value>(column),
                  [&](const std::string& name, const auto& /*cell*/) { names.push_back(name); });
    for (auto each = names.begin(); each != names.begin() + coordinates_end; ++each) {
        while (std::count(names.begin(), names.end(), *each) > 1) {
            each->insert(0, "index_");
        }
    }
    return names;
}

/// Calls `write(cells)` for each entry while `out` is good, with each cell as `spell` gives it.
void for_each_row(std::ostream& out, const any_table auto& table, const auto& spell, const auto& write) {
    std::vector<std::string> cells;
    for_each_entry(table, [&](const auto& value, auto... index) {
        cells.clear();
        (cells.push_back(spell(index)), ...);
        for_each_cell(value, {},
                      [&](const std::string& /*name*/, const auto& cell) { cells.push_back(spell(cell)); });
        write(cells);
        return out.good();
    });
}

} // namespace detail

/// A header row, then the index and the value of each entry. A struct has a column for each field.
template <detail::any_table Table>
[[nodiscard]] error write_csv(std::ostream& out, const Table& table, std::string_view column = "value") {
    if (detail::domain_in(table).count() > detail::most_solved_entries) {
        return error::past_limit;
    }
    const auto write = [&](const std::vector<std::string>& cells) {
        std::string line;
        for (const std::string& cell : cells) {
            line.append(cell) += ',';
        }
        line.back() = '\n';
        out << line;
    };
    std::vector<std::string> names = detail::headings<Table>(column);
    for (std::string& name : names) {
        name = csv_cell(name);
    }
    write(names);
    detail::for_each_row(out, table, [](const auto& cell) { return detail::csv_text(cell); }, write);
    return out.flush() ? error::none : error::write_failed;
}

/// An array with one object for each entry, whose keys are the columns of `write_csv`.
template <detail::any_table Table>
[[nodiscard]] error write_json(std::ostream& out, const Table& table, std::string_view column = "value") {
    if (detail::domain_in(table).count() > detail::most_solved_entries) {
        return error::past_limit;
    }
    std::vector<std::string> labels = detail::headings<Table>(column);
    for (std::string& label : labels) {
        label = (&label == labels.data() ? "\n{" : ", ") + json_string(label) + ": ";
    }
    std::string line = "[";
    detail::for_each_row(
        out, table, [](const auto& cell) { return detail::json_text(cell); },
        [&](const std::vector<std::string>& cells) {
            for (size_t i = 0; i != cells.size(); ++i) {
                line.append(labels[i]).append(cells[i]);
            }
            out << (line += '}');
            line = ",";
        });
    return (out << (line == "[" ? "[" : "") << "\n]\n").flush() ? error::none : error::write_failed;
}

FOREGONE_DETAIL_USAGE(write_csv, "a stream, a table, and perhaps the name of its column; or a solution, and "
                                 "perhaps a function that names its positions")
FOREGONE_DETAIL_USAGE(write_json, "a stream, a table, and perhaps the name of its column; or a solution, and "
                                  "perhaps a function that names its positions")

} // namespace foregone
