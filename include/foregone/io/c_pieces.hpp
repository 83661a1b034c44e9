// The C text of the pieces layout.
#pragma once

namespace foregone::detail {

/// Reads a value through the readers of the arrays `start`, `value` and `slope`.
inline constexpr const char* c_pieces_reader = R"(
static inline @type@ @name@_cell(@index@ i) {
    unsigned low = 0, high = @start_count@;
    while (high - low > 1U) {
        const unsigned middle = (low + high) / 2U;
        if (@name@_start_cell(middle) <= i) low = middle;
        else high = middle;
    }
    return (@type@)@name@_value_cell(low) + (@type@)@name@_slope_cell(low) * (i - @name@_start_cell(low));
}
)";

} // namespace foregone::detail
