// A layout for smooth values. Each block of 2^shift entries has a parabola with integer coefficients, and
// each entry keeps what the parabola leaves over. The fit affects only the size: those remainders make it
// right.
#pragma once

#include <foregone/layout/curves/planning.hpp>

namespace foregone {

struct curves {
    static constexpr detail::layout_traits traits{.name = "curves", .arrays = 4};

    template <class Source>
    static constexpr detail::curve_planner<curves, Source>
    planner(const Source* memory, const detail::stored_values& values, const detail::layout_goal& goal) {
        return {memory, values, goal};
    }

    static constexpr void weigh(detail::flash_tally& flash, const detail::curve_shape& shape, unsigned bits) {
        shape.weigh(flash, bits);
    }

    template <class Number>
    FOREGONE_DETAIL_INLINE static constexpr Number read(auto offset, const auto& shape,
                                                        const auto&... cells) {
        using detail::curve_level;
        const unsigned bits = shape.value.sum_bits == 0 ? 8 * sizeof(Number) : shape.value.sum_bits;
        const Number level = bits <= 16 ? static_cast<Number>(curve_level<unsigned>(offset, shape, cells...))
                             : bits <= 32
                                 ? static_cast<Number>(curve_level<uint32_t>(offset, shape, cells...))
                                 : static_cast<Number>(curve_level<uint64_t>(offset, shape, cells...));
        return static_cast<Number>(shape.value.scale.lowest) + (level << shape.value.scale.shift);
    }
};

} // namespace foregone
