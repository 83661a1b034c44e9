// A table as CSV or JSON, written one row at a time so that a long one needs no memory.
#pragma once

#include <foregone/base/outcome.hpp>
#include <foregone/io/escape.hpp>
#include <foregone/table/lookup_table.hpp>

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

} // namespace detail

/// A header row, then `n` and its value for each entry.
template <lookup_table Table>
[[nodiscard]] error write_csv(std::ostream& out, const Table& table, std::string_view column = "value") {
    out << "n," + csv_cell(column) + '\n';
    for (uint64_t n = table.first(); n <= detail::last_listed(table) && out; ++n) {
        out << std::to_string(n) + ',' + detail::text_of(table[n], "") + '\n';
    }
    return out.flush() ? error::none : error::write_failed;
}

/// An array with one object for each entry.
template <lookup_table Table>
[[nodiscard]] error write_json(std::ostream& out, const Table& table, std::string_view column = "value") {
    const std::string key = ", " + json_string(column) + ": ";
    out << '[';
    for (uint64_t n = table.first(); n <= detail::last_listed(table) && out; ++n) {
        out << (n == table.first() ? "\n" : ",\n")
            << "{\"n\": " + std::to_string(n) + key + detail::text_of(table[n], "\"") + '}';
    }
    return (out << "\n]\n").flush() ? error::none : error::write_failed;
}

FOREGONE_DETAIL_USAGE(write_csv, "a stream, a table, and perhaps the name of its column")
FOREGONE_DETAIL_USAGE(write_json, "a stream, a table, and perhaps the name of its column")

} // namespace foregone
