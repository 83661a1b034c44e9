// The C text of the arrays of equal-width cells that layouts are made of, and of packed and pieces.
#pragma once

#include <foregone/io/c/header.hpp>
#include <foregone/layout/pieces.hpp>
#include <foregone/layout/plain.hpp>
#include <foregone/store/solved_data.hpp>

#include <vector>

namespace foregone::detail {

template <plain_layout Layout>
struct c_text<Layout> {
    static constexpr const char* arrays[] = {""};
    static constexpr const char* reader = "";
};

template <>
struct c_text<pieces> {
    static constexpr const char* arrays[] = {"_start", "_value", "_slope"};
    static constexpr const char* reader = R"(
static inline @type@ @name@_cell(@index@ i) {
    unsigned low = 0, high = @count_start@;
    while (high - low > 1U) {
        const unsigned middle = (low + high) / 2U;
        if (@name@_start_cell(middle) <= i) low = middle;
        else high = middle;
    }
    return (@type@)@name@_value_cell(low) +
           (@type@)@name@_slope_cell(low) * (@type@)(i - @name@_start_cell(low));
}
)";
};

inline constexpr const char* c_cell_array = R"(
static const uint@bits@_t @name@_data[@count@@pad@] FOREGONE_C_CELLS = {@items@
};
)";

inline constexpr const char* c_constant_cell_reader = R"(
static inline @type@ @name@_cell(@index@ i) { (void)i; return (@type@)@bias@; }
)";

inline constexpr const char* c_whole_cell_reader = R"(
static inline @type@ @name@_cell(@index@ i) { return (@type@)(@sign@FOREGONE_C_CELL(@bits@, @name@_data, i) + @bias@); }
)";

inline constexpr const char* c_packed_cell_reader = R"(
static inline @type@ @name@_cell(@index@ i) {
    @wide@ bits = 0;@reads@
    return (@type@)((bits >> (i * @width@ % 8U) & @mask@) + @bias@);
}
)";

/// Adds the array `<name>_data` and the function `<name>_cell(i)`, which reads one value. Negative values
/// come back as their two's complement: in 64 bits, unless a `type` is given.
inline void add_cells(c_header& header, const std::string& name, const packed_words& cells,
                      std::string type = {}) {
    const cell_format format = cells.format;
    const unsigned bits = format.width == 16 || format.width == 32 ? format.width : 8;
    const uint64_t largest = format.bias | (format.bias + low_bits(format.width));
    const std::string as_signed = "(int" + std::to_string(format.width) + "_t)";
    const bool is_part = !type.empty();
    type = !is_part ? c_unsigned_type(format.has_sign ? 64 : bit_width(largest)) : type;
    c_fields fields{{"name", name}, {"type", type}, {"width", format.width}, {"bits", std::to_string(bits)}};
    fields.insert({{"count", format.bytes() * 8 / bits},
                   {"bias", c_field(format.bias, format.bias == 0 ? 0 : largest)}});
    fields.insert({{"mask", low_bits(format.width)}, {"reads", ""}});
    fields["sign"] = format.has_sign ? "(" + type + ')' + as_signed : "";
    fields["pad"] = format.bytes() % 2 == 0 ? "" : " + FOREGONE_C_PAD";
    fields["index"] = c_arithmetic_type(uint64_t{format.count} * format.width);
    fields["wide"] = c_arithmetic_type(low_bits(8 * format.span()));
    std::string& items = fields["items"];
    for (uint64_t at = 0; at != format.bytes() * 8; at += bits) {
        const uint64_t item = cells.words[at / 64] >> at % 64 & low_bits(bits);
        items.append(at % 128 == 0 ? "\n    " : " ").append(std::to_string(item)) += bits == 32 ? "UL," : ",";
    }
    for (unsigned byte = 0; byte != format.span(); ++byte) {
        fields["byte"] = byte;
        fields["reads"] += header.fill(fields, R"(
    bits |= (@wide@)FOREGONE_C_CELL(8, @name@_data, i * @width@ / 8U + @byte@) << 8U * @byte@;)");
    }
    header.count_data(format.bytes());
    header.add_code(fields, format.width == 0 ? "" : c_cell_array);
    header.add_code(fields, format.width == 0      ? c_constant_cell_reader
                            : format.width == bits ? c_whole_cell_reader
                                                   : c_packed_cell_reader);
    // A layout's reader may count in a wider type than this array does.
    header.add_code(fields, is_part ? "#define @name@_cell(i) @name@_cell((@index@)(i))\n" : "");
}

/// The same for `read(i)`, in cells of this format.
void add_cells(c_header& header, const std::string& name, const cell_format& format, const auto& read,
               const std::string& type = {}) {
    std::vector<uint64_t> words(format.bytes() / 8 + 2);
    for (uint32_t i = 0; i != format.count && format.width != 0; ++i) {
        const uint64_t cell = (static_cast<uint64_t>(read(i)) - format.bias) & low_bits(format.width),
                       at = uint64_t{i} * format.width;
        words[at / 64] |= cell << at % 64;
        words[at / 64 + 1] |= cell >> 1U >> (63 - at % 64);
    }
    add_cells(header, name, packed_words{words.data(), format}, type);
}

/// The same for a static table's array.
template <class Cells>
    requires stateless<Cells>
void add_cells(c_header& header, const std::string& name, Cells cells, const std::string& type = {}) {
    add_cells(header, name, Cells::format, [&](uint32_t i) { return cells.read(i); }, type);
}

} // namespace foregone::detail
