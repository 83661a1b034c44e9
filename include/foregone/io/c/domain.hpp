// The C text that checks an index of a domain, clamps it and turns it into its slot.
#pragma once

#include <foregone/domain/grid.hpp>
#include <foregone/domain/intervals.hpp>
#include <foregone/domain/keys.hpp>
#include <foregone/io/c/words.hpp>
#include <foregone/io/entries.hpp>

namespace foregone::detail {

/// No C type holds every integer, so an index that is to be checked is passed as its bits and its signedness.
inline constexpr const char* c_any_integer = R"(
#ifndef FOREGONE_C_INDEX
#ifdef __GNUC__ /* which would warn of i++ in the other form */
#define FOREGONE_C_UNSIGNED(n) ((__typeof__((n) + 0))-1 > 0)
#else
#define FOREGONE_C_UNSIGNED(n) ((0 ? (n) : 0) - 1 > 0)
#endif
#define FOREGONE_C_INDEX(n) (int64_t)(n), sizeof(char[sizeof(n) <= 8 ? 1 : -1]) && FOREGONE_C_UNSIGNED(n)
#endif
)";

inline constexpr const char* c_coordinate = R"(
#define $_FIRST@suffix@ @first@
#define $_LAST@suffix@ @last@

/* -1 if @n@ is below its range, 1 if it is above, and otherwise 0. */
static inline int $_side_of_@n@(int64_t @n@, int is_unsigned) {
    @wide@ given = (@wide@)@n@, first = $_FIRST@suffix@, last = $_LAST@suffix@;
    if (@n@ < 0 && @other_sign@) return is_unsigned ? 1 : -1;
    return given < first ? -1 : given > last;
}
)";

/// The pieces of C that are about the index, over all its coordinates. Each list ends in a comma.
struct c_index {
    std::string names;          ///< a macro's parameters
    std::string parameters;     ///< as narrow as the domain allows
    std::string any_parameters; ///< of a function that takes any integers
    std::string any_arguments;  ///< from the macro to that function
    std::string arguments;      ///< from there to the narrow parameters
    std::string clamped;        ///< the same, brought inside
    std::string inside;
    std::string slot;
    std::vector<std::string> along{}; ///< for a grid, the offset along each axis
};

/// Adds the parameter `name`, from low to high, and the macros for those. Returns them with `n`.
template <integer Number>
c_fields add_coordinate(c_header& header, c_index& index, const std::string& name, Number low, Number high) {
    const bool is_signed = is_negative(low);
    const uint64_t positive = is_negative(high) ? 0 : static_cast<uint64_t>(high);
    // Both ends of a signed range are signed, so that a loop over it compares rightly.
    const auto constant = [&](Number end) {
        return is_signed ? c_signed(static_cast<int64_t>(end)) : c_constant(static_cast<uint64_t>(end));
    };
    c_fields fields{{"n", name}, {"first", constant(low)}, {"last", constant(high)}};
    fields["suffix"] = name == "n" ? "" : '_' + name;
    for (char& letter : fields["suffix"]) {
        letter = letter == '_' ? '_' : static_cast<char>(letter - 'a' + 'A');
    }
    fields["type"] =
        is_signed
            ? c_unsigned_type(larger(16U, bit_width(positive | ~static_cast<uint64_t>(low)) + 1)).substr(1)
            : c_index_type(positive);
    fields.insert({{"wide", positive > INT64_MAX ? "uint64_t" : "int64_t"},
                   {"other_sign", positive > INT64_MAX ? "!is_unsigned" : "is_unsigned"}});
    header.add_code(fields, c_coordinate);
    fields["side"] = header.fill(fields, "$_side_of_@n@(@n@, @n@_is_unsigned)");
    index.names += name + ", ";
    index.parameters += header.fill(fields, "@type@ @n@, ");
    index.any_parameters += header.fill(fields, "int64_t @n@, int @n@_is_unsigned, ");
    index.any_arguments += header.fill(fields, "FOREGONE_C_INDEX(@n@), ");
    index.arguments += header.fill(fields, "(@type@)@n@, ");
    index.clamped += header.fill(
        fields, "(@type@)(@side@ < 0 ? (@type@)@first@ : @side@ > 0 ? (@type@)@last@ : (@type@)@n@), ");
    index.inside += header.fill(fields, " && @side@ == 0");
    return fields;
}

/// Each of these gives the offset of `name` along its axis, in the type `slot`.
template <class Bounds, class Index, bool Descending>
std::string add_axis(c_header& header, c_index& index, const std::string& name,
                     const range_domain<Bounds, Index, Descending>& axis, const std::string& slot) {
    c_fields fields = add_coordinate(header, index, name, static_cast<widened<Index>>(axis.low),
                                     static_cast<widened<Index>>(axis.high));
    fields["slot"] = slot;
    return header.fill(fields,
                       Descending ? "((@slot@)@last@ - (@slot@)@n@)" : "((@slot@)@n@ - (@slot@)@first@)");
}

inline constexpr const char* c_key_search = R"(
static inline uint16_t $_place_of_@n@(@key@ key) {
    uint16_t low = 0, high = @last@;
    while (low != high) {
        const uint16_t middle = (uint16_t)(low + (high - low) / 2);
        if ($_sorted_@n@_get(middle) < key) low = (uint16_t)(middle + 1);
        else high = middle;
    }
    return low;
}
)";

inline constexpr const char* c_key_hash = R"(
static inline uint16_t $_place_of_@n@(@key@ key) {
    const uint32_t once = $_sorted_@n@_mix((uint32_t)key, @seed@);
    const unsigned place = $_sorted_@n@_place($_sorted_@n@_mix(once, once >> 16));
    return (uint16_t)(@rank@ - 1U);
}
)";

template <class Sorted, class Index, uint32_t Count, class Hash>
std::string add_axis(c_header& header, c_index& index, const std::string& name,
                     key_domain<Sorted, Index, Count, Hash> axis, const std::string& slot) {
    const auto key = [&](uint64_t at) { return static_cast<widened<Index>>(axis.index_at(at)); };
    c_fields fields = add_coordinate(header, index, name, key(0), key(Count - 1));
    fields["slot"] = slot;
    if (requires { Sorted::lowest; }) {
        return header.fill(fields, "((@slot@)@n@ - (@slot@)@first@)");
    }
    fields["last"] = Count - 1;
    fields["key"] = add_values<packed>(header, "$_sorted_" + name, Count, key);
    if constexpr (!same_as<Hash, no_hash>) {
        using ranks = typename Hash::ranks;
        add_hash(header, "$_sorted_" + name, Hash{});
        fields["seed"] = Hash::seed;
        fields["seed"] = header.fill(fields, sizeof(Index) > 4
                                                 ? "$_sorted_@n@_mix((uint32_t)((uint64_t)key >> 32), @seed@)"
                                                 : "@seed@");
        fields["rank"] = add_array(header, "$_sorted_" + name + "_ranks", ranks::values, [](uint32_t i) {
                             return ranks::read(i);
                         }).at("place");
    }
    header.add_code(fields, same_as<Hash, no_hash> ? c_key_search : c_key_hash);
    index.inside += header.fill(fields, " && $_sorted_@n@_get($_place_of_@n@((@key@)@n@)) == (@key@)@n@");
    return header.fill(fields, "(@slot@)$_place_of_@n@((@key@)@n@)");
}

template <domain Domain>
c_index add_domain(c_header& header, const Domain& indices, const std::vector<std::string>& names) {
    c_index index;
    header.add_code(c_any_integer);
    const std::string slot = c_arithmetic_type(2 * smaller<uint64_t>(indices.count(), most_exported));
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
                index.along.push_back(add_axis(header, index, names[which++], each, slot));
                index.slot = outer + index.along.back();
            };
            (add(Axis{}), ...);
        }(typename Domain::axes{});
    } else {
        index.slot = add_axis(header, index, names[0], indices, slot);
    }
    index.inside.erase(0, 4);
    return index;
}

/// A column is then read by its slot, which `$_words_find` gives.
template <class Words, letter_case Case>
c_index add_domain(c_header& header, const word_domain<Words, Case>& words,
                   const std::vector<std::string>& /*names*/) {
    add_words(header, words);
    return {"slot, ", "unsigned slot, ", ", ", ", ", ", ", ", ", "", "slot"};
}

} // namespace foregone::detail
