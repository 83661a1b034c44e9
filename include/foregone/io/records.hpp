// Rows of named fields as JSON or CSV, written one at a time so that a long table needs no memory.
#pragma once

#include <foregone/base/outcome.hpp>
#include <foregone/io/escape.hpp>
#include <foregone/table/lookup_table.hpp>

#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace foregone {
namespace detail {

constexpr std::string_view name_of(outcome result) {
    return result == outcome::win ? "win" : result == outcome::loss ? "loss" : "draw";
}

struct field {
    /// A numeral is text that spells a number, such as +4: a string in JSON, and as written in CSV.
    enum class kind : uint8_t { null, literal, text, numeral };

    std::string_view name;
    std::string value;
    kind type = kind::null;

    template <storable Value>
    field(std::string_view key, Value number) : name(key), type(kind::literal) {
        if constexpr (same_as<Value, outcome>) {
            value = name_of(number);
            type = kind::text;
        } else if constexpr (same_as<Value, bool>) {
            value = number ? "true" : "false";
        } else {
            value = std::to_string(static_cast<widened<Value>>(number));
        }
    }

    template <storable Value>
    field(std::string_view key, const std::optional<Value>& number)
        : field(number ? field(key, *number) : field(key, "", kind::null)) {}

    /// A literal is written as it is, so it must be a valid JSON number or bool.
    field(std::string_view key, std::string written, kind as)
        : name(key), value(std::move(written)), type(as) {}
};

using record = std::vector<field>;

class record_writer {
public:
    enum class style : uint8_t { csv, json_object, json_array };

    record_writer(std::ostream& out, style as) : out_(&out), style_(as) {}

    void write(const record& row) {
        line_.clear();
        if (style_ == style::csv) {
            if (!started_) {
                join(row, ",", [](const field& each) { return csv_text(each.name); });
                line_ += '\n';
            }
            join(row, ",", [](const field& each) {
                return each.type == field::kind::literal
                           ? each.value
                           : csv_text(each.value, each.type == field::kind::numeral);
            });
            line_ += '\n';
        } else {
            line_ += style_ == style::json_object ? "{" : started_ ? ",\n{" : "[\n{";
            join(row, ", ",
                 [](const field& each) { return json_string(each.name) + ": " + json_value(each); });
            line_ += '}';
        }
        started_ = true;
        *out_ << line_;
    }

    void finish() {
        if (style_ != style::csv) {
            *out_ << (style_ == style::json_object ? "\n" : started_ ? "\n]\n" : "[]\n");
        }
    }

private:
    static std::string json_value(const field& each) {
        return each.type == field::kind::null      ? "null"
               : each.type == field::kind::literal ? each.value
                                                   : json_string(each.value);
    }

    template <class Spell>
    void join(const record& row, std::string_view separator, const Spell& spell) {
        for (const field& each : row) {
            line_.append(&each == row.data() ? "" : separator).append(spell(each));
        }
    }

    std::ostream* out_;
    style style_;
    bool started_ = false;
    std::string line_;
};

inline error state_of_stream(std::ostream& out) {
    return out.flush() ? error::none : error::write_failed;
}

template <lookup_table Table>
error write_rows(std::ostream& out, const Table& table, std::string_view column, record_writer::style style) {
    record_writer writer(out, style);
    for (uint64_t n = table.first(); n <= last_listed(table) && out; ++n) {
        writer.write({{"n", n}, {column, table[n]}});
    }
    writer.finish();
    return state_of_stream(out);
}

} // namespace detail

/// A header row, then `n` and its value for each entry.
template <lookup_table Table>
[[nodiscard]] error write_csv(std::ostream& out, const Table& table, std::string_view column = "value") {
    return detail::write_rows(out, table, column, detail::record_writer::style::csv);
}

/// An array with one object for each entry.
template <lookup_table Table>
[[nodiscard]] error write_json(std::ostream& out, const Table& table, std::string_view column = "value") {
    return detail::write_rows(out, table, column, detail::record_writer::style::json_array);
}

FOREGONE_DETAIL_USAGE(write_csv, "a stream, a table, and perhaps the name of its column")
FOREGONE_DETAIL_USAGE(write_json, "a stream, a table, and perhaps the name of its column")

} // namespace foregone
