// foregone pack: a column of numbers, a curve or a map in, its smallest table out.
#include "pack/point_plot.hpp"
#include "pack_words.hpp"

namespace cli {
namespace {

std::int64_t first_index(const request& asked) {
    const std::string text = asked.text_or("--first", "0");
    const bool negative = text.starts_with('-') && text.find_first_of("0123456789") == 1;
    const auto size = static_cast<std::int64_t>(
        std::min<std::uint64_t>(parse_number(text.substr(negative ? 1 : 0), "--first"), INT64_MAX));
    return negative ? -size : size;
}

void write_comparison(std::ostream& out, const value_column& file, const packing_terms& terms,
                      const std::string& wanted, const packing& chosen) {
    const auto count = std::ssize(file.values);
    out << count << (count == 1 ? " value" : " values")
        << (file.heading.empty() ? "" : " of " + in_quotes(file.heading)) << ", at indices " << terms.first
        << " to " << terms.first + count - 1 << (file.decimals == 0 ? "" : ", stored times " + file.scale())
        << ".\n";
    const auto write_line = [&](const std::string& layout, const std::array<std::string, 4>& figures) {
        out << layout << std::string(13 - layout.size(), ' ');
        for (const std::string& figure : figures) {
            out << std::string(11 - std::min<std::size_t>(figure.size(), 10), ' ') << figure;
        }
    };
    write_line("layout", {"data", "flash", "reads", "max error"});
    for (const std::string layout : layout_names) {
        const packing each = layout == wanted ? chosen : pack_values(file, terms, layout);
        out << '\n';
        write_line(layout, {std::to_string(each.bytes), std::to_string(each.flash_bytes),
                            std::to_string(each.reads), file.text_of(each.max_error)});
        out << (layout == wanted ? "  <- chosen" : "")
            << (layout == "smallest"
                    ? "  (" + each.layout + (each.arrangement.empty() ? "" : ", ") + each.arrangement + ')'
                    : "");
    }
    out << '\n' << flash_sentence(chosen.flash_bytes, terms.target);
}

value_options options_asked_for(const request& asked) {
    const auto text = [&](const std::string& option) {
        return asked.has(option) ? std::optional(asked.text(option)) : std::nullopt;
    };
    const auto places = [&](const std::string& option) {
        require_at_most(asked.number_or(option, 0), most_decimals, option + " is too large");
        return asked.has(option) ? std::optional(static_cast<unsigned>(asked.number(option))) : std::nullopt;
    };
    if (asked.has("--x-decimals") && !asked.has("--x") && !asked.has("--map")) {
        refuse("--x-decimals rounds the inputs, so it needs --x or --map");
    }
    return {text("--column"),          places("--decimals"), asked.has("--first"),
            asked.has("--as-written"), text("--x"),          places("--x-decimals")};
}

value_file file_asked_for(const request& asked) {
    const value_options options = options_asked_for(asked);
    return asked.has("--map")
               ? parse_file(asked.text("FILE"), most_map_file_bytes, parse_checked_map, options)
               : parse_file(asked.text("FILE"), most_value_file_bytes, parse_checked_values, options);
}

constexpr std::array axis_scale_fields{"x_scale", "y_scale"};

record with_scales_and_flash(record fields, const value_file& file, std::uint64_t flash_bytes) {
    for (std::size_t axis = 0; axis != file.axes.size(); ++axis) {
        fields.emplace_back(axis_scale_fields.at(axis), file.axes[axis].scale(), field::kind::literal);
    }
    fields.emplace_back("flash_bytes", flash_bytes);
    return fields;
}

std::string scales_in_c(const request& asked, const std::string& name, const value_file& file,
                        std::uint64_t max_error) {
    const auto define = [&](const char* suffix, const std::string& value) {
        return "#define " + name + suffix + ' ' + value + '\n';
    };
    std::string text = std::string("\n/* A value is the file's times SCALE") +
                       (asked.has("--decimals") ? ", rounded" : "") +
                       ", and is at most MAX_ERROR from that. */\n" + define("_SCALE", file.values.scale()) +
                       define("_MAX_ERROR", std::to_string(max_error));
    if (file.axes.size() == 1) {
        text += "/* The input is the file's times X_SCALE. */\n" + define("_X_SCALE", file.axes[0].scale());
    } else if (file.axes.size() == 2) {
        text +=
            "/* The inputs are the file's first column times X_SCALE, and its first row times Y_SCALE. */\n" +
            define("_X_SCALE", file.axes[0].scale()) + define("_Y_SCALE", file.axes[1].scale());
    }
    return text;
}

void write_table_of(const request& asked, std::ostream& out, const value_file& whole,
                    const packing_terms& terms, fg::c_options options) {
    const value_column& file = whole.values;
    const std::string wanted = asked.text_or("--layout", "smallest");
    const packing chosen = pack_values(file, terms, wanted);
    if (asked.format == "text") {
        write_comparison(out, file, terms, wanted, chosen);
        out << (whole.axes.empty() || whole.axes[0].decimals == 0
                    ? ""
                    : "An index is the input times " + whole.axes[0].scale() + ".\n");
    } else if (asked.format == "svg") {
        write_plot(out, file, terms.first, chosen);
    } else if (asked.format == "c") {
        options.appendix = scales_in_c(asked, options.name, whole, chosen.max_error);
        // So the ends behave alike whether or not a file's inputs happen to be consecutive.
        options.appendix +=
            whole.axes.empty() ? "" : "#define " + options.name + "_get(n) " + options.name + "_clamped(n)\n";
        require(chosen.write_c(out, options));
    } else {
        write_record(
            asked, out,
            with_scales_and_flash({{"n", std::uint64_t{file.values.size()}},
                                   {"layout", chosen.layout, field::kind::text},
                                   {"bytes", chosen.bytes},
                                   {"max_error", file.text_of(chosen.max_error), field::kind::literal},
                                   {"reads", chosen.reads},
                                   {"first", std::to_string(terms.first), field::kind::literal},
                                   {"scale", file.scale(), field::kind::literal}},
                                  whole, chosen.flash_bytes));
    }
}

void write_points_of(const request& asked, std::ostream& out, const value_file& file,
                     const packing_terms& terms, fg::c_options options) {
    if (asked.has("--layout")) {
        refuse("--layout is for a table of consecutive inputs, and these are points to interpolate");
    }
    if (terms.monotonic) {
        require_monotonic(file.values, 0);
    }
    const interpolated_file chosen = asked.has("--within")
                                         ? interpolate_within(file, terms.tolerance, terms.target)
                                         : interpolate_kept(file, every_point(file));
    if (asked.format == "text") {
        write_summary(out, file, chosen);
        out << flash_sentence(chosen.flash_bytes(terms.target), terms.target);
    } else if (asked.format == "svg") {
        (file.axes.size() == 1 ? write_curve_plot : write_heat_map)(out, file, chosen);
    } else if (asked.format == "c") {
        options.appendix = scales_in_c(asked, options.name, file, chosen.max_error);
        require(chosen.write_c(out, options));
    } else {
        write_record(asked, out,
                     with_scales_and_flash(
                         {{"n", std::uint64_t{file.values.values.size()}},
                          {"layout", file.axes.size() == 1 ? "curve" : "map", field::kind::text},
                          {"bytes", chosen.bytes},
                          {"max_error", file.values.text_of(chosen.max_error), field::kind::literal},
                          {"kept", std::uint64_t{chosen.kept.rows.size() * chosen.kept.columns.size()}},
                          {"scale", file.values.scale(), field::kind::literal}},
                         file, chosen.flash_bytes(terms.target)));
    }
}

void run_pack(const request& asked, std::ostream& out) {
    if (asked.has("--key")) {
        return pack_words(asked, out, options_asked_for(asked));
    }
    if (asked.has("--text")) {
        refuse("--text needs --key");
    }
    const fg::c_options options = c_options_for(asked, "packed_table", 0);
    packing_terms terms{
        .first = first_index(asked), .monotonic = asked.has("--monotonic"), .target = target_of(asked)};
    const decimal tolerance = asked.amount_or("--within", "0");
    value_file file = file_asked_for(asked);
    // Rounded down, since the values are whole numbers of that unit.
    terms.tolerance = tolerance.scaled(file.values.decimals, false).value_or(INT64_MAX);
    if (is_consecutive(file)) {
        const std::vector<std::int64_t>& inputs = file.axes[0].values;
        terms.first = std::min(inputs.front(), inputs.back());
        if (inputs.back() < inputs.front()) {
            std::ranges::reverse(file.values.values);
            std::ranges::reverse(file.values.lines);
        }
    } else if (!file.axes.empty()) {
        return write_points_of(asked, out, file, terms, options);
    }
    write_table_of(asked, out, file, terms, options);
}

} // namespace

command pack_command() {
    return {"The smallest table of a column of numbers, a curve or a map, exactly or within an error",
            {{"FILE", "PATH", "A CSV file or a bare list of numbers; - is standard input"},
             {"--column", "NAME", "The column's heading, or its number from 1, if the file has several"},
             {"--x",
              "NAME",
              "The input's column. Unless it is consecutive, its points are interpolated",
              {"--first", "--map"}},
             {"--map",
              "",
              "The file is a matrix, with its axes in the first column and the first row",
              {"--column", "--first", "--monotonic", "--layout"}},
             {"--first", "NUMBER", "Take the rows in order, from this index; it may be negative (default 0)"},
             {"--decimals", "NUMBER", "Round the values to so many decimal places"},
             {"--x-decimals", "NUMBER", "Round the inputs to so many decimal places"},
             as_written_option(),
             {"--within", "ERROR", "How far an entry may be from its value, in the file's units (default 0)"},
             {"--monotonic", "", "Values that never fall, or never rise, must be read back so"},
             choice("--layout", "LAYOUT", "How to store the values; smallest is the default",
                    {layout_names.begin(), layout_names.end()}),
             choice("--target", "CHIP", "Whose code sizes to weigh; m0 is the default",
                    {target_names.begin(), target_names.end()}),
             {"--key",
              "NAME",
              "The heading or number of a column of words, by which the values are looked up",
              {"--first", "--within", "--monotonic", "--layout", "--x", "--map"},
              {"text", "json", "csv", "c"}},
             {"--text",
              "",
              "With --key, store the values as text, even those that look like numbers",
              {"--decimals"}},
             choice("--format", "FORMAT", "text compares the layouts, c is a C99 header, and svg a plot",
                    {"text", "json", "csv", "c", "svg"})},
            run_pack};
}

} // namespace cli
