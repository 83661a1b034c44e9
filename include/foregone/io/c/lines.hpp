// The C twin of the lookup in layout/lines.hpp.
#pragma once

#include <foregone/io/c/header.hpp>
#include <foregone/layout/lines.hpp>

namespace foregone::detail {

/// The twin of `line_change`, which gives the fields `work`, `signed`, `half` and `shift`.
inline c_fields c_line_fields(unsigned bits, unsigned shift) {
    return {{"work", c_arithmetic_type(low_bits(bits))},
            {"signed", c_signed_twin(c_arithmetic_type(low_bits(bits)))},
            {"half", uint64_t{1} << shift >> 1U},
            {"shift", shift}};
}

template <>
struct c_text<lines> {
    static constexpr const char* arrays[] = {"_start", "_level", "_slope"};
    static constexpr const char* reader = R"(
/* Along the straight line that starts at or before i. */
static inline @type@ @name@_cell(@index@ i) {
    @index@ low = 0, high = @count_start@;
    while (high - low > 1U) {
        const @index@ middle = (low + high) / 2U;
        if (@name@_start_cell(middle) <= i) low = middle;
        else high = middle;
    }
    const @work@ along = (@work@)(i - @name@_start_cell(low));
    const @signed@ change = (@signed@)(@name@_slope_cell(low) * along + @half@) >> @shift@;
    return (@type@)(((@name@_level_cell(low) + (@type@)change) << @scale@) + @lowest@);
}
)";

    static void describe(const line_shape& shape, c_fields& fields) {
        fields.merge(c_line_fields(shape.bits, shape.shift));
        fields.insert({{"type_start", fields["index"]}, {"type_level", fields["type"]}});
        fields.insert(
            {{"type_slope", fields["work"]}, {"scale", shape.scale.shift}, {"lowest", shape.scale.lowest}});
    }
};

} // namespace foregone::detail
