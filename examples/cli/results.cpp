#include "results.hpp"

#include <algorithm>
#include <vector>

namespace cli {
namespace {

using style = fg::detail::record_writer::style;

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
    fg::detail::record_writer writer(out,
                                     asked.output_format() == format::csv ? style::csv : style::json_object);
    writer.write(row);
    writer.finish();
}

void write_table(const request& asked, std::ostream& out, std::uint64_t first, std::uint64_t last,
                 const std::function<record(std::uint64_t)>& row) {
    if (asked.output_format() == format::text) {
        write_aligned(out, first, last, row);
        return;
    }
    fg::detail::record_writer writer(out,
                                     asked.output_format() == format::csv ? style::csv : style::json_array);
    for (std::uint64_t n = first; n <= last; ++n) {
        writer.write(row(n));
    }
    writer.finish();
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
    if (entries > fg::detail::most_exported) {
        throw failure(status::limit, "the table is too large for a C header: the limit is " +
                                         std::to_string(fg::detail::most_exported) + " entries");
    }
}

} // namespace cli
