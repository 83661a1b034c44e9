// The names of a price file's levels, in each form of output.
#pragma once

#include "../record.hpp"
#include "price_file.hpp"

namespace cli {

inline std::optional<decimal> numeral_of(std::string_view label) {
    const auto number = parse_decimal(label, label.find(',') == nowhere ? '.' : ',');
    return number && number->is_bare ? number : std::nullopt;
}

/// Each value is a label times 10^decimals.
struct scaled_labels {
    std::vector<std::int64_t> values;
    std::size_t decimals = 0;
};

/// No values unless every label is a number that fits. The comma of 1,000 may not be decimal, so it is text.
inline scaled_labels scale_labels(const price_table& file) {
    scaled_labels scaled;
    for (const std::string& label : file.labels) {
        scaled.decimals = std::max(scaled.decimals, numeral_of(label).value_or(decimal{}).written_places);
    }
    for (const std::string& label : file.labels) {
        const auto number = numeral_of(label);
        const auto value = number ? number->scaled(static_cast<std::int64_t>(scaled.decimals)) : std::nullopt;
        if (!number || !value || *value < -INT32_MAX || *value > INT32_MAX || scaled.decimals > 9 ||
            (number->written_places == 3 && label.find(',') != nowhere)) {
            return {};
        }
        scaled.values.push_back(*value);
    }
    return scaled;
}

/// Wide enough on a target whose int has 16 bits.
inline std::string power_of_ten(std::size_t exponent) {
    return '1' + std::string(exponent, '0') + (exponent > 9 ? "ULL" : exponent > 4 ? "UL" : "U");
}

/// Octal escapes end after three digits, unlike hexadecimal ones.
inline std::string c_string(std::string_view text) {
    std::string literal = "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        std::array<char, 5> spelt{letter};
        if (byte < ' ' || byte > '~' || std::string_view("\"\\?").find(letter) != nowhere) {
            std::snprintf(spelt.data(), spelt.size(), "\\%03o", unsigned{byte});
        }
        literal += spelt.data();
    }
    return literal + '"';
}

/// `code` with the header's name for each `$`. Users' text does not belong here.
inline std::string named(std::string_view code, const std::string& name) {
    std::string filled;
    for (const char letter : code) {
        letter == '$' ? filled += name : filled += letter;
    }
    return filled;
}

inline std::string settings_code(const price_table& file, const scaled_labels& scaled) {
    const auto [lowest, highest] = std::minmax_element(scaled.values.begin(), scaled.values.end());
    const std::int64_t size = std::max(*highest, -(*lowest + 1));
    const std::string bits = size <= INT8_MAX ? "8" : size <= INT16_MAX ? "16" : "32";
    const std::string type = "int" + bits + "_t";
    const std::size_t count = scaled.values.size();
    std::string items;
    for (std::size_t i = 0; i != count; ++i) {
        items.append(i % 8 == 0 ? "\n    " : " ").append(file.labels[i].starts_with('+') ? "+" : "");
        items.append(std::to_string(scaled.values[i])).append(",");
    }
    const auto array = [&](const char* name, std::size_t cells, const char* place) {
        return "static const " + type + name + std::to_string(cells) + place + items + "\n};\n";
    };
    return "\n/* The labels as numbers, times $_LEVEL_SCALE. A level past an end reads that end. */\n"
           "#define $_LEVEL_SCALE " +
           power_of_ten(scaled.decimals) + '\n' + array(" $_levels[", count, "] FOREGONE_C_FLASH = {") +
           "\n#ifdef FOREGONE_C_FAR /* a copy that takes none of the 64 KB that pointers reach */\n" +
           array(" $_settings[", count + count % 2, "] FOREGONE_C_CELLS = {") +
           "#else\n#define $_settings $_levels\n#endif\n\nstatic inline " + type +
           " $_setting(uint32_t level) {\n    level = level < 1U ? 1U : level > $_LAST ? $_LAST : level;\n" +
           "    return (" + type + ")FOREGONE_C_CELL(" + bits + ", $_settings, level - 1U);\n}\n";
}

/// The label as written, or null for 0.
inline field label_field(std::string_view key, const price_table& file, std::uint64_t number) {
    const std::string label = number == 0 ? "" : file.labels[number - 1];
    return {key, label,
            number == 0         ? field::kind::null
            : numeral_of(label) ? field::kind::numeral
                                : field::kind::text};
}

/// The search follows the file's order, so numeric labels that do not may mean a sheet sorted by price.
inline bool labels_out_of_order(const price_table& file) {
    const std::vector<std::int64_t> values = scale_labels(file).values;
    return std::adjacent_find(values.begin(), values.end(), std::greater_equal()) != values.end() &&
           std::adjacent_find(values.begin(), values.end(), std::less_equal()) != values.end();
}

/// For the end of a plan's header: the scale of the cost, the labels as strings and, if all are numbers, as
/// an array. `name` is the header's.
inline std::string labels_in_c(const price_table& file, const std::string& name) {
    std::string code =
        named("\n/* $_COST divided by this is in the units of the prices. */\n#define $_COST_SCALE " +
                  power_of_ten(file.decimals) + "\n",
              name);
    if (file.labels.empty()) {
        return code;
    }
    code +=
        named("\n/* The label as written, in UTF-8; empty if there is no such level. On AVR a call puts the "
              "labels in RAM. */\nstatic inline const char *$_label(uint32_t level) {\n"
              "    static const char *const labels[] = {\n",
              name);
    for (const std::string& label : file.labels) {
        code += "        " + c_string(label) + ",\n";
    }
    code +=
        named("    };\n    return level >= 1U && level <= $_LAST ? labels[level - 1U] : \"\";\n}\n", name);
    const scaled_labels scaled = scale_labels(file);
    return scaled.values.empty() ? code : code + named(settings_code(file, scaled), name);
}

} // namespace cli
