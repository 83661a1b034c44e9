// The C twin of the lookup in layout/curves.hpp.
#pragma once

#include <foregone/io/c/header.hpp>
#include <foregone/layout/curves.hpp>

namespace foregone::detail {

/// The statements of `curve_height`, which set `height` from `x`.
inline std::string c_curve_height(const std::string& work, const std::string& rise, const std::string& bend,
                                  unsigned shift, bool split = false) {
    c_header text({});
    const c_fields fields{{"work", work},
                          {"signed", work == "unsigned" ? "int" : work.substr(1)},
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

template <>
struct c_text<curves> {
    static constexpr const char* arrays[] = {"_base", "_rise", "_bend", "_remainder"};
    static constexpr const char* reader = R"(
/* A parabola for each block of @length@ entries, and what it leaves over. >> must keep a number's sign. */
static inline @type@ @name@_cell(@index@ i) {
    const @index@ block = i >> @shift@;
    const @work@ x = (@work@)(i % @length@);@height@
    const @work@ on_curve = (@work@)((@signed@)(@name@_base_cell(block) + height) >> @fraction@);
    const @work@ level = on_curve + @name@_remainder_cell(i) * @step@;
    return (@type@)(((@type@)@kept@ << @scale@) + @lowest@);
}
)";

    static void describe(const curve_shape& shape, c_fields& fields) {
        const std::string work = c_arithmetic_type(low_bits(shape.bits)), top = c_constant(shape.scale.top);
        for (const char* const suffix : arrays) {
            fields[std::string("type") + suffix] = work;
        }
        fields.insert({{"work", work}, {"signed", work == "unsigned" ? "int" : work.substr(1)}});
        fields.insert({{"shift", shape.shift}, {"length", uint64_t{1} << shape.shift}});
        fields.insert({{"fraction", shape.fraction}, {"step", 2 * shape.scale.slack + 1}});
        fields.insert({{"scale", shape.scale.shift}, {"lowest", shape.scale.lowest}});
        fields["height"] = c_curve_height(work, fields["name"] + "_rise_cell(block)",
                                          fields["name"] + "_bend_cell(block)", shape.shift);
        fields["kept"] = shape.scale.slack == 0 ? "level"
                                                : "((" + fields["signed"] + ")level < 0 ? 0U : level > " +
                                                      top + " ? " + top + " : level)";
    }
};

} // namespace foregone::detail
