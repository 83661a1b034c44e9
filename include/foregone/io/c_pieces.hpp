// The C text of the pieces layout.
#pragma once

#include <foregone/io/c_header.hpp>
#include <foregone/layout/pieces.hpp>

namespace foregone::detail {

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
    return (@type@)@name@_value_cell(low) + (@type@)@name@_slope_cell(low) * (i - @name@_start_cell(low));
}
)";
};

} // namespace foregone::detail
