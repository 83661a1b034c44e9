// The C twin of the lookup in layout/curves/reading.hpp.
#pragma once

#include <foregone/io/c/header.hpp>
#include <foregone/layout/curves.hpp>

namespace foregone::detail {

/// The statements of `curve_height`, which set `height` from `x`.
inline std::string c_curve_height(const std::string& work, const std::string& rise, const std::string& bend,
                                  unsigned shift, bool split = false) {
    c_header text({});
    const c_fields fields{{"work", work},
                          {"signed", c_signed_twin(work)},
                          {"rise", rise},
                          {"bend", bend},
                          {"shift", shift},
                          {"length", uint64_t{1} << shift},
                          {"mask", low_bits(shift + 1)}};
    return text.fill(fields, R"(
    const @work@ arch = (@work@)((@signed@)(@bend@ * (@length@ - x)) >> (@shift@ - 3U));
    const @work@ slope = 2U * @rise@ + arch;)") +
           text.fill(fields, split ? R"(
    const @work@ height = (@work@)((@signed@)slope >> (@shift@ + 1U)) * x + ((slope & @mask@) * x >> (@shift@ + 1U));)"
                                   : R"(
    const @work@ height = (@work@)((@signed@)(slope * x) >> (@shift@ + 1U));)");
}

/// The same by `short_arch`.
inline std::string c_short_arch(const std::string& rise, const std::string& bend, unsigned shift) {
    return c_header({}).fill({{"rise", rise}, {"bend", bend}, {"lift", 16 - shift}}, R"(
    const uint16_t along = (uint16_t)(x << @lift@);
    const int16_t arch = (int16_t)((int32_t)(int16_t)(8U * @bend@) * (uint16_t)(0U - along) >> 16);
    const int16_t twice = (int16_t)((int32_t)(int16_t)(2U * @rise@ + (unsigned)arch) * along >> 16);
    const int height = twice >> 1;)");
}

template <>
struct c_text<curves> {
    static constexpr const char* arrays[] = {"_base", "_rise", "_bend", "_remainder"};
    static constexpr const char* reader = R"(
/* A parabola for each block of @length@ entries, and what it leaves over. >> must keep a number's sign. */
static inline @type@ @name@_cell(@index@ i) {
    const @index@ block = i >> @shift@;
    const @work@ x = (@work@)(i % @length@);@height@
    const @sum@ on_curve = (@sum@)((@signed_sum@)(@name@_base_cell(block) + (@sum@)(@signed@)height) >> @fraction@);
    @sum@ level = on_curve + @name@_remainder_cell(i) * @step@;@below@@above@
    return (@type@)(((@type@)level << @scale@) + @lowest@);
}
)";

    static void describe(const curve_shape& shape, c_fields& fields) {
        const std::string work =
            c_arithmetic_type(low_bits(shape.is_short ? 16 : smaller(shape.product_bits, 64U)));
        const std::string sum = shape.sum_bits == 0
                                    ? std::string(fields["type"])
                                    : c_arithmetic_type(low_bits(smaller(shape.sum_bits, 64U)));
        const std::string top = c_constant(shape.scale.top),
                          signed_level = "\n    if ((" + c_signed_twin(sum) + ")level";
        fields.insert(
            {{"type_base", sum}, {"type_rise", work}, {"type_bend", work}, {"type_remainder", sum}});
        fields.insert({{"work", work},
                       {"signed", c_signed_twin(work)},
                       {"sum", sum},
                       {"signed_sum", c_signed_twin(sum)}});
        fields.insert({{"shift", shape.shift}, {"length", uint64_t{1} << shape.shift}});
        fields.insert({{"fraction", shape.fraction}, {"step", 2 * shape.scale.slack + 1}});
        fields.insert({{"scale", shape.scale.shift}, {"lowest", shape.scale.lowest}});
        const std::string rise = fields["name"] + "_rise_cell(block)",
                          bend = fields["name"] + "_bend_cell(block)";
        fields["height"] = shape.is_short ? c_short_arch(rise, bend, shape.shift)
                                          : c_curve_height(work, rise, bend, shape.shift);
        fields["below"] = shape.clamps_below ? signed_level + " < 0) level = 0;" : "";
        fields["above"] = shape.clamps_above
                              ? signed_level + " > " + c_signed(static_cast<int64_t>(shape.scale.top)) +
                                    ") level = " + top + ';'
                              : "";
    }
};

} // namespace foregone::detail
