// The C twin of the lookup in layout/lines.hpp.
#pragma once

#include <foregone/io/c/header.hpp>
#include <foregone/layout/lines.hpp>

namespace foregone::detail {

template <>
struct c_text<lines> {
    static constexpr const char* arrays[] = {"_start", "_level"};
    static constexpr const char* reader = R"(
/* The straight line between the points on either side of i, rounded to the nearest. */
static inline @type@ @name@_cell(@index@ i) {
    @index@ low = 0, high = @count_start@ - 1U;
    while (high - low > 1U) {
        const @index@ middle = (low + high) / 2U;
        if (@name@_start_cell(middle) <= i) low = middle;
        else high = middle;
    }
    const @index@ start = @name@_start_cell(low);
    const @work@ along = (@work@)(i - start), run = (@work@)(@name@_start_cell(low + 1U) - start);
    const @work@ from = @name@_level_cell(low), to = @name@_level_cell(low + 1U);
    const @work@ change = ((to < from ? from - to : to - from) * along + run / 2U) / run;
    return (@type@)(((@type@)(to < from ? from - change : from + change) << @scale@) + @lowest@);
}
)";

    static void describe(const line_shape& shape, c_fields& fields) {
        const std::string work = c_arithmetic_type(low_bits(shape.bits));
        fields.insert({{"work", work}, {"type_start", fields["index"]}, {"type_level", work}});
        fields.insert({{"scale", shape.scale.shift}, {"lowest", shape.scale.lowest}});
    }
};

} // namespace foregone::detail
