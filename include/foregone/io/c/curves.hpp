// The C twin of the lookup in layout/curves.hpp.
#pragma once

#include <foregone/io/c/header.hpp>
#include <foregone/layout/curves.hpp>

namespace foregone::detail {

template <>
struct c_text<curves> {
    static constexpr const char* arrays[] = {"_base", "_rise", "_bend", "_remainder"};
    static constexpr const char* reader = R"(
/* A parabola for each block of @length@ entries, and what it leaves over. >> must keep a number's sign. */
static inline @type@ @name@_cell(@index@ i) {
    const @index@ block = i >> @shift@;
    const @work@ x = (@work@)(i % @length@);
    const @work@ arch = (@work@)((@signed@)(@name@_bend_cell(block) * (@length@ - x)) >> (@shift@ - 3U));
    const @work@ height = (@work@)((@signed@)((2U * @name@_rise_cell(block) + arch) * x) >> (@shift@ + 1U));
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
        fields["kept"] = shape.scale.slack == 0 ? "level"
                                                : "((" + fields["signed"] + ")level < 0 ? 0U : level > " +
                                                      top + " ? " + top + " : level)";
    }
};

} // namespace foregone::detail
