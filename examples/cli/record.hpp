// Results as rows of named fields, in aligned text, JSON or CSV.
#pragma once

#include "request.hpp"

#include <foregone/io.hpp>

#include <functional>
#include <ostream>

namespace cli {

namespace fg = foregone;

inline const char* by_outcome(fg::outcome result, const char* win, const char* loss, const char* draw) {
    return result == fg::outcome::win ? win : result == fg::outcome::loss ? loss : draw;
}

struct field {
    /// A numeral is text that spells a number, such as +4: a string in JSON, and as written in CSV.
    enum class kind : std::uint8_t { null, literal, text, numeral };

    std::string_view name; ///< a plain word, which needs no escaping
    std::string value;
    kind type;

    /// A literal is written as it is, so it must be a valid JSON number or bool.
    field(std::string_view key, std::string written, kind as)
        : name(key), value(std::move(written)), type(as) {}

    field(std::string_view key, std::same_as<bool> auto truth)
        : field(key, truth ? "true" : "false", kind::literal) {}
    field(std::string_view key, std::uint64_t number) : field(key, std::to_string(number), kind::literal) {}
    field(std::string_view key, fg::outcome result)
        : field(key, by_outcome(result, "win", "loss", "draw"), kind::text) {}
};

using record = std::vector<field>;

/// The library's "0 for none" as a field that may be null.
inline field unless_zero(std::string_view key, std::uint64_t number) {
    return number == 0 ? field(key, "", field::kind::null) : field(key, number);
}

/// One line, with no end. With `names`, it is the header. `widest` sets the widths of text.
inline std::string spelt(const record& row, const std::string& format, bool names = false,
                         const record& widest = {}) {
    std::string line;
    for (std::size_t i = 0; i != row.size(); ++i) {
        const field each =
            names ? field(row[i].name, std::string(row[i].name), field::kind::literal) : row[i];
        const bool null = each.type == field::kind::null;
        const bool literal = each.type == field::kind::literal;
        if (format == "csv") {
            line.append(i == 0 ? "" : ",")
                .append(literal ? each.value : fg::csv_cell(each.value, each.type == field::kind::numeral));
        } else if (format == "json") {
            line.append(i == 0 ? "{\"" : ", \"").append(each.name).append("\": ");
            line.append(null      ? "null"
                        : literal ? each.value
                                  : fg::json_string(each.value))
                .append(i + 1 == row.size() ? "}" : "");
        } else {
            const std::string text = null ? "-" : on_one_line(each.value, ' ');
            const std::size_t width = std::max({each.name.size(), widest[i].value.size(), text.size()});
            line.append((i == 0 ? 0 : 2) + width - text.size(), ' ').append(text);
        }
    }
    return line;
}

/// One result as JSON or CSV.
inline void write_record(const request& asked, std::ostream& out, const record& row) {
    out << (asked.format == "csv" ? spelt(row, "csv", true) + '\n' : "") << spelt(row, asked.format) << '\n';
}

/// `row(n)` for n from `first` to `last`, which has the largest numbers.
inline void write_table(const request& asked, std::ostream& out, std::uint64_t first, std::uint64_t last,
                        const std::function<record(std::uint64_t)>& row) {
    const bool json = asked.format == "json";
    const record widest = row(last);
    out << (json ? "[" : spelt(widest, asked.format, true, widest)) << '\n';
    for (std::uint64_t n = first; n <= last; ++n) {
        out << spelt(row(n), asked.format, false, widest) << (!json ? "\n" : n == last ? "\n]\n" : ",\n");
    }
}

} // namespace cli
