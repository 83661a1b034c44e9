#include "results.hpp"

#include <algorithm>
#include <vector>

namespace cli {
namespace {

std::string csv_header(const record& row) {
    std::string line;
    for (const field& each : row) {
        line.append(each.name) += &each == &row.back() ? '\n' : ',';
    }
    return line;
}

void add_csv(std::string& line, const record& row) {
    for (const field& each : row) {
        line += each.type == field::kind::literal
                    ? each.value
                    : fg::csv_cell(each.value, each.type == field::kind::numeral);
        line += &each == &row.back() ? '\n' : ',';
    }
}

void add_json(std::string& line, const record& row) {
    for (const field& each : row) {
        line.append(&each == &row.front() ? "{\"" : ", \"").append(each.name).append("\": ");
        line += each.type == field::kind::null      ? "null"
                : each.type == field::kind::literal ? each.value
                                                    : fg::json_string(each.value);
    }
    line += '}';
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
    const bool csv = asked.output_format() == format::csv;
    std::string line = csv ? csv_header(row) : "";
    csv ? add_csv(line, row) : add_json(line, row);
    out << line << (csv ? "" : "\n");
}

void write_table(const request& asked, std::ostream& out, std::uint64_t first, std::uint64_t last,
                 const std::function<record(std::uint64_t)>& row) {
    if (asked.output_format() == format::text) {
        write_aligned(out, first, last, row);
        return;
    }
    const bool csv = asked.output_format() == format::csv;
    out << (csv ? csv_header(row(first)) : "[");
    std::string line;
    for (std::uint64_t n = first; n <= last; ++n) {
        line = csv ? "" : n == first ? "\n" : ",\n";
        csv ? add_csv(line, row(n)) : add_json(line, row(n));
        out << line;
    }
    out << (csv ? "" : "\n]\n");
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
