// foregone pack: a column of numbers in, its smallest table out.
#include "pack/plot.hpp"
#include "pack_words.hpp"
#include "sheet/numbers.hpp"

namespace cli {
namespace {

std::int64_t first_index(const request& asked) {
    const std::string text = asked.text_or("--first", "0");
    const bool negative = text.starts_with('-') && text.find_first_of("0123456789") == 1;
    const auto size = static_cast<std::int64_t>(
        std::min<std::uint64_t>(parse_number(text.substr(negative ? 1 : 0), "--first"), INT64_MAX));
    return negative ? -size : size;
}

std::string scale_of(const value_column& file) {
    return '1' + std::string(file.decimals, '0');
}

void write_comparison(std::ostream& out, const value_column& file, const packing_terms& terms,
                      const packing& chosen) {
    const auto count = std::ssize(file.values);
    out << count << (count == 1 ? " value" : " values")
        << (file.heading.empty() ? "" : " of " + in_quotes(file.heading)) << ", at indices " << terms.first
        << " to " << terms.first + count - 1 << (file.decimals == 0 ? "" : ", stored times " + scale_of(file))
        << ".\n";
    const auto write_line = [&](const std::string& layout, const std::array<std::string, 3>& figures) {
        out << layout << std::string(13 - layout.size(), ' ');
        for (const std::string& figure : figures) {
            out << std::string(11 - std::min<std::size_t>(figure.size(), 10), ' ') << figure;
        }
        out << (layout == chosen.layout ? "  <- chosen\n" : "\n");
    };
    write_line("layout", {"bytes", "reads", "max error"});
    for (const std::string layout : layout_names) {
        const packing each = layout == chosen.layout ? chosen : pack_values(file, terms, layout);
        write_line(layout,
                   {std::to_string(each.bytes), std::to_string(each.reads), file.text_of(each.max_error)});
    }
}

value_options options_asked_for(const request& asked) {
    value_options options{{}, {}, asked.has("--first"), asked.has("--as-written")};
    if (asked.has("--column")) {
        options.column = asked.text("--column");
    }
    if (asked.has("--decimals")) {
        require_at_most(asked.number("--decimals"), most_decimals, "--decimals is too large");
        options.decimals = static_cast<unsigned>(asked.number("--decimals"));
    }
    return options;
}

void run(const request& asked, std::ostream& out) {
    if (asked.has("--key")) {
        return pack_words(asked, out, options_asked_for(asked));
    }
    if (asked.has("--text")) {
        refuse("--text needs --key");
    }
    fg::c_options options = c_options_for(asked, "packed_table", 0);
    packing_terms terms{.first = first_index(asked), .monotonic = asked.has("--monotonic")};
    const decimal tolerance = asked.amount_or("--within", "0");
    const value_column file =
        parse_file(asked.text("FILE"), most_value_file_bytes, parse_values, options_asked_for(asked));
    // Rounded down, since the values are whole numbers of that unit.
    terms.tolerance = tolerance.scaled(file.decimals, false).value_or(INT64_MAX);
    const packing chosen = pack_values(file, terms, asked.text_or("--layout", "smallest"));
    if (asked.format == "text") {
        write_comparison(out, file, terms, chosen);
    } else if (asked.format == "svg") {
        write_plot(out, file, terms.first, chosen);
    } else if (asked.format == "c") {
        options.appendix = std::string("\n/* A value is the file's times SCALE") +
                           (asked.has("--decimals") ? ", rounded" : "") +
                           ", and is at most MAX_ERROR from that. */\n#define " + options.name + "_SCALE " +
                           scale_of(file) + "\n#define " + options.name + "_MAX_ERROR " +
                           std::to_string(chosen.max_error) + '\n';
        require(chosen.write_c(out, options));
    } else {
        write_record(asked, out,
                     {{"n", std::uint64_t{file.values.size()}},
                      {"layout", chosen.layout, field::kind::text},
                      {"bytes", chosen.bytes},
                      {"max_error", file.text_of(chosen.max_error), field::kind::literal},
                      {"reads", chosen.reads},
                      {"first", std::to_string(terms.first), field::kind::literal},
                      {"scale", scale_of(file), field::kind::literal}});
    }
}

} // namespace

command pack_command() {
    std::vector<std::string> layouts(layout_names.begin(), layout_names.end());
    layouts.emplace_back("smallest");
    return {"The smallest table of a column of numbers, exactly or within an error",
            {{"FILE", "PATH", "A CSV file or a bare list of numbers; - is standard input"},
             {"--column", "NAME", "The column's heading, or its number from 1, if the file has several"},
             {"--first", "NUMBER", "Take the rows in order, from this index; it may be negative (default 0)"},
             {"--decimals", "NUMBER", "Round the values to so many decimal places"},
             as_written_option(),
             {"--within", "ERROR", "How far an entry may be from its value, in the file's units (default 0)"},
             {"--monotonic", "", "Values that never fall, or never rise, must be read back so"},
             choice("--layout", "LAYOUT", "How to store the values; smallest is the default", layouts),
             {"--key",
              "NAME",
              "The heading or number of a column of words, by which the values are looked up",
              {"--first", "--within", "--monotonic", "--layout"},
              {"text", "json", "csv", "c"}},
             {"--text",
              "",
              "With --key, store the values as text, even those that look like numbers",
              {"--decimals"}},
             choice("--format", "FORMAT", "text compares the layouts, c is a C99 header, and svg a plot",
                    {"text", "json", "csv", "c", "svg"})},
            run};
}

} // namespace cli
