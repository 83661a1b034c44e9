// foregone pack: a column of numbers in, its smallest table out.
#include "command.hpp"
#include "pack/plot.hpp"
#include "results.hpp"
#include "sheet/decimal.hpp"

#include <algorithm>
#include <cstdio>

namespace cli {
namespace {

std::int64_t first_index(const request& asked) {
    const std::string text = asked.text_or("--first", "0");
    const bool negative = text.starts_with('-') && text.find_first_of("0123456789") == 1;
    const auto size = static_cast<std::int64_t>(
        std::min<std::uint64_t>(parse_number(text.substr(negative ? 1 : 0), "--first"), INT64_MAX));
    return negative ? -size : size;
}

decimal tolerance_asked_for(const request& asked) {
    const std::string text = asked.text_or("--within", "0");
    const std::optional<decimal> number = parse_decimal(text, '.');
    if (!number || number->negative || text.find_first_not_of("0123456789.eE+-") != std::string::npos) {
        throw failure(status::bad_input,
                      "--within must be a number from 0 up, such as 2 or 0.1, not " + quoted(text));
    }
    return *number;
}

/// Rounded down, since the values are whole numbers of that unit.
std::int64_t in_scaled_units(decimal tolerance, unsigned decimals) {
    const std::int64_t too_fine =
        std::clamp<std::int64_t>(-(tolerance.exponent + decimals), 0, std::ssize(tolerance.digits));
    tolerance.digits.resize(tolerance.digits.size() - static_cast<std::size_t>(too_fine));
    tolerance.exponent += too_fine;
    return tolerance.digits.empty() ? 0 : tolerance.scaled(decimals).value_or(INT64_MAX);
}

std::string scale_of(const value_column& file) {
    return '1' + std::string(file.decimals, '0');
}

void write_comparison(std::ostream& out, const value_column& file, const packing_terms& terms,
                      const packing& chosen) {
    const auto count = std::ssize(file.values);
    out << count << (count == 1 ? " value" : " values")
        << (file.heading.empty() ? "" : " of " + quoted(file.heading)) << ", at indices " << terms.first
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

void write_header(const request& asked, std::ostream& out, const value_column& file, const packing& chosen) {
    fg::c_options options = c_options_for(asked, "packed_table");
    options.appendix =
        "\n/* A value is the file's times SCALE, and is at most MAX_ERROR from that. */\n#define " +
        options.name + "_SCALE " + scale_of(file) + "\n#define " + options.name + "_MAX_ERROR " +
        std::to_string(chosen.max_error) + '\n';
    require(chosen.write_c(out, options));
}

void run(const request& asked, std::ostream& out) {
    packing_terms terms{.first = first_index(asked), .monotonic = asked.has("--monotonic")};
    const decimal tolerance = tolerance_asked_for(asked);
    const value_column file = read_values(
        asked.text("FILE"), asked.has("--column") ? std::optional(asked.text("--column")) : std::nullopt);
    terms.tolerance = in_scaled_units(tolerance, file.decimals);
    for (const std::string& warning : file.warnings) {
        std::fprintf(stderr, "foregone: warning: %s\n", warning.c_str());
    }
    const packing chosen = pack_values(file, terms, asked.text_or("--layout", "smallest"));
    switch (asked.output_format()) {
    case format::text:
        return write_comparison(out, file, terms, chosen);
    case format::c:
        return write_header(asked, out, file, chosen);
    case format::svg:
        return write_plot(out, file, terms.first, chosen);
    default:
        return write_record(asked, out,
                            {{"n", std::uint64_t{file.values.size()}},
                             {"layout", chosen.layout, field::kind::text},
                             {"bytes", chosen.bytes},
                             {"max_error", file.text_of(chosen.max_error), field::kind::literal},
                             {"reads", chosen.reads},
                             {"first", std::to_string(terms.first), field::kind::literal},
                             {"scale", scale_of(file), field::kind::literal}});
    }
}

std::vector<std::string> layout_choices() {
    std::vector<std::string> choices(layout_names.begin(), layout_names.end());
    choices.emplace_back("smallest");
    return choices;
}

const registration registered(
    "pack",
    {.help = "The smallest table of a column of numbers, exactly or within an error",
     .options =
         {{"FILE", "PATH", "A CSV file or a bare list of numbers; - is standard input"},
          {"--column", "NAME", "The heading of the column, if the file has several"},
          {"--first", "NUMBER", "The index of the first value, which may be negative (default 0)"},
          {"--within", "ERROR", "How far an entry may be from its value, in the file's units (default 0)"},
          {"--monotonic", "", "Values that never fall, or never rise, must be read back so"},
          {.name = "--layout",
           .value = "LAYOUT",
           .help = "How to store the values; smallest is the default",
           .choices = layout_choices()},
          {.name = "--format",
           .value = "FORMAT",
           .help = "text compares the layouts, c is a C99 header, and svg plots the values and the error",
           .choices = {"text", "json", "csv", "c", "svg"}}},
     .run = run,
     .solves = false});

} // namespace
} // namespace cli
