// The C text that turns an index of a domain into its slot.
#pragma once

#include <foregone/domain/grid.hpp>
#include <foregone/domain/intervals.hpp>
#include <foregone/io/c/values.hpp>
#include <foregone/io/entries.hpp>
#include <foregone/table/keys.hpp>

namespace foregone::detail {

/// The pieces of C that are about the index, over all its coordinates.
struct c_index {
    std::string parameters;      ///< as narrow as the domain allows
    std::string wide_parameters; ///< of 64 bits, so that `inside` sees an index before it is narrowed
    std::string arguments;       ///< from wide to narrow
    std::string inside;
    std::string slot;
};

template <storable Number>
std::string c_number(Number number) {
    const auto bits = static_cast<uint64_t>(number);
    if (!(number < Number{})) {
        return c_constant(bits);
    }
    const std::string suffix = ~bits > INT32_MAX ? "LL" : ~bits > INT16_MAX ? "L" : "";
    return (~bits & (~bits + 1)) == 0 ? "(-" + std::to_string(~bits) + suffix + " - 1)"
                                      : "(-" + std::to_string(0 - bits) + suffix + ")";
}

/// Adds the parameter `name`, from low to high, and the macros for those.
template <storable Index>
void add_coordinate(c_header& header, c_index& index, const std::string& name, Index low, Index high) {
    const bool is_signed = low < Index{};
    const uint64_t positive = high < Index{} ? 0 : static_cast<uint64_t>(high);
    const std::string type =
        is_signed
            ? c_unsigned_type(larger(16U, bit_width(positive | ~static_cast<uint64_t>(low)) + 1)).substr(1)
            : c_index_type(positive);
    const std::string comma = index.parameters.empty() ? "" : ", ";
    index.parameters += comma + type + ' ' + name;
    index.wide_parameters += comma + (is_signed ? "int64_t " : "uint64_t ") + name;
    index.arguments += comma + '(' + type + ')' + name;
    std::string suffix = name == "n" ? "" : '_' + name;
    std::transform(suffix.begin(), suffix.end(), suffix.begin(),
                   [](char letter) { return letter == '_' ? '_' : static_cast<char>(letter - 'a' + 'A'); });
    // The last index of a signed range is signed too, so that a loop over it compares rightly.
    const std::string last = is_signed && !(high < Index{})
                                 ? std::to_string(positive) + (positive > INT32_MAX   ? "LL"
                                                               : positive > INT16_MAX ? "L"
                                                                                      : "")
                                 : c_number(high);
    header.add_code({{"suffix", suffix}, {"first", c_number(low)}, {"last", last}}, R"(
#define $_FIRST@suffix@ @first@
#define $_LAST@suffix@ @last@
)");
}

/// Each of these gives the offset of `name` along its axis, in the type `@slot@`.
template <class Bounds, bool Descending, class Index>
std::string add_axis(c_header& header, c_index& index, const std::string& name,
                     const range_domain<Bounds, Descending, Index>& axis, const std::string& slot) {
    add_coordinate<Index>(header, index, name, axis.low, axis.high);
    const c_fields fields{{"n", name},
                          {"low", c_number(axis.low)},
                          {"high", c_number(axis.high)},
                          {"span", axis.span},
                          {"slot", slot}};
    index.inside += header.fill(fields, " && (uint64_t)@n@ - (uint64_t)@low@ <= @span@");
    return header.fill(fields,
                       Descending ? "((@slot@)@high@ - (@slot@)@n@)" : "((@slot@)@n@ - (@slot@)@low@)");
}

template <class Task, class Index, uint32_t Count>
std::string add_axis(c_header& header, c_index& index, const std::string& name,
                     key_domain<Task, Index, Count> axis, const std::string& slot) {
    add_coordinate(header, index, name, axis.key(0), axis.key(Count - 1));
    const auto key = [&](uint64_t at) {
        return static_cast<widened<Index>>(axis.key(static_cast<uint32_t>(at)));
    };
    c_fields fields{{"n", name}, {"last", Count - 1}, {"slot", slot}};
    fields["key"] = add_values<packed>(header, "$_sorted_" + name, Count, key);
    header.add_code(fields, R"(
static inline uint16_t $_place_of_@n@(@key@ key) {
    uint16_t low = 0, high = @last@;
    while (low != high) {
        const uint16_t middle = (uint16_t)(low + (high - low) / 2);
        if ($_sorted_@n@_get(middle) < key) low = (uint16_t)(middle + 1);
        else high = middle;
    }
    return low;
}
)");
    index.inside += header.fill(fields, " && $_sorted_@n@_get($_place_of_@n@((@key@)@n@)) == @n@");
    return header.fill(fields, "(@slot@)$_place_of_@n@((@key@)@n@)");
}

template <domain Domain>
c_index add_domain(c_header& header, const Domain& indices, const std::vector<std::string>& names) {
    c_index index;
    const std::string slot = c_arithmetic_type(2 * uint64_t{indices.count()});
    if constexpr (requires { typename Domain::ends; }) {
        c_fields fields{{"rows", 2 * Domain::side + 1}};
        fields["lo"] = add_axis(header, index, names[0], typename Domain::ends{}, slot);
        fields["length"] = '(' + add_axis(header, index, names[1], typename Domain::ends{}, slot) + " - " +
                           fields["lo"] + ')';
        index.inside += " && lo <= hi";
        index.slot = header.fill(fields, "@length@ * (@rows@ - @length@) / 2U + @lo@");
    } else if constexpr (requires { typename Domain::axes; }) {
        [&]<class... Axis>(type_list<Axis...> /*axes*/) {
            size_t which = 0;
            const auto add = [&](auto each) {
                const std::string outer =
                    which == 0 ? "" : '(' + index.slot + ") * " + c_constant(each.count()) + " + ";
                index.slot = outer + add_axis(header, index, names[which++], each, slot);
            };
            (add(Axis{}), ...);
        }(typename Domain::axes{});
    } else {
        index.slot = add_axis(header, index, names[0], indices, slot);
    }
    index.inside.erase(0, 4);
    return index;
}

} // namespace foregone::detail
