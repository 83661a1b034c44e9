#include "results.hpp"

#include <algorithm>
#include <vector>

namespace cli {
namespace {

template <class Spell>
std::string line_of(const record& row, std::string_view separator, const Spell& spell) {
    std::string line;
    for (const field& each : row) {
        line.append(&each == row.data() ? "" : separator).append(spell(each));
    }
    return line;
}

std::string csv_header(const record& row) {
    return line_of(row, ",", [](const field& each) { return each.name; }) + '\n';
}

std::string csv_row(const record& row) {
    const auto cell = [](const field& each) {
        return each.type == field::kind::literal
                   ? each.value
                   : fg::csv_cell(each.value, each.type == field::kind::numeral);
    };
    return line_of(row, ",", cell) + '\n';
}

std::string json_object(const record& row) {
    const auto member = [](const field& each) {
        return std::string("\"").append(each.name).append("\": ").append(
            each.type == field::kind::null      ? "null"
            : each.type == field::kind::literal ? each.value
                                                : fg::json_string(each.value));
    };
    return '{' + line_of(row, ", ", member) + '}';
}

/// The last row has the largest numbers, so it sets the widths.
void write_aligned(std::ostream& out, std::uint64_t first, std::uint64_t last,
                   const std::function<record(std::uint64_t)>& row) {
    const record widest = row(last);
    const auto write_line = [&](const record& fields, bool names) {
        std::string line;
        for (std::size_t i = 0; i != fields.size(); ++i) {
            const std::string text = names                                 ? std::string(fields[i].name)
                                     : fields[i].type == field::kind::null ? "-"
                                                                           : fields[i].value;
            const std::size_t width = std::max({widest[i].name.size(), widest[i].value.size(), text.size()});
            line.append((i == 0 ? 0 : 2) + width - text.size(), ' ').append(text);
        }
        out << line << '\n';
    };
    write_line(widest, true);
    for (std::uint64_t n = first; n <= last; ++n) {
        write_line(row(n), false);
    }
}

} // namespace

void write_record(const request& asked, std::ostream& out, const record& row) {
    out << (asked.output_format() == format::csv ? csv_header(row) + csv_row(row) : json_object(row) + '\n');
}

void write_table(const request& asked, std::ostream& out, std::uint64_t first, std::uint64_t last,
                 const std::function<record(std::uint64_t)>& row) {
    if (asked.output_format() == format::text) {
        write_aligned(out, first, last, row);
    } else if (asked.output_format() == format::csv) {
        out << csv_header(row(first));
        for (std::uint64_t n = first; n <= last; ++n) {
            out << csv_row(row(n));
        }
    } else {
        for (std::uint64_t n = first; n <= last; ++n) {
            out << (n == first ? "[\n" : ",\n") << json_object(row(n));
        }
        out << "\n]\n";
    }
}

void refuse_dot(const request& asked) {
    if (asked.output_format() == format::dot) {
        throw failure(status::bad_input, "--format dot draws a search plan, and this game has none");
    }
}

fg::c_options c_options_for(const request& asked, const std::string& default_name) {
    return {asked.text_or("--name", default_name), asked.command_line()};
}

void require_exportable(std::uint64_t entries) {
    if (entries > fg::most_exported) {
        throw failure(status::limit, "the table is too large for a C header: the limit is " +
                                         std::to_string(fg::most_exported) + " entries");
    }
}

} // namespace cli
