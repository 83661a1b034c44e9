// The lookup of `curves`, whose arch also serves the polynomials of a formula.
#pragma once

#include <foregone/base/short_factor.hpp>
#include <foregone/layout/levels.hpp>
#include <foregone/layout/mirror.hpp>

namespace foregone::detail {

struct curve_shape {
    level_scale scale;
    unsigned shift = 3;
    unsigned fraction = 0; ///< coefficients are in units of 2^-fraction levels
    unsigned degree = 0;
    unsigned product_bits = 0; ///< a signed integer of this many holds each product
    unsigned sum_bits = 0;     ///< and of this many each sum; 0 if those may wrap
    bool is_short = false;     ///< for AVR: the slopes fit 16 bits, and the products do not
    bool has_remainders = false;
    bool clamps_below = false, clamps_above = false;

    constexpr void weigh(flash_tally& flash, unsigned bits) const {
        const unsigned sums = sum_bits == 0 ? bits : sum_bits;
        flash.add(prices::curve);
        if (is_short) {
            flash.add(prices::curve_call), flash.add(prices::short_curve);
        } else {
            flash.add(prices::curve_term, product_bits, degree);
            flash.add(prices::multiply_64, degree != 0 && product_bits > 32);
        }
        flash.add(prices::curve_sum, sums, 1U + has_remainders),
            flash.add(prices::rescale, sums, fraction != 0);
        flash.add(prices::curve_step, has_remainders && scale.slack != 0);
        flash.add(prices::clamp, sums, 0U + clamps_below + clamps_above);
        scale.weigh(flash, bits);
    }
};

/// The height at x over the block's base: a chord that climbs `rise` in the block, and an arch `bend` high.
/// Products wrap, so any coefficients are safe. With `Split` the last is made in two parts, which gives the
/// same height where the whole would overflow.
template <bool Split = false, class Work, class Factor>
FOREGONE_DETAIL_INLINE constexpr Work curve_height(Work rise, Work bend, Factor x, unsigned shift) {
    using Signed = signed_twin<Work>;
    const auto arch = static_cast<Work>(
        static_cast<Signed>(bend * static_cast<Factor>((Work{1} << shift) - x)) >> (shift - 3));
    if constexpr (Split) {
        const Work slope = 2 * rise + arch;
        return static_cast<Work>(static_cast<Signed>(slope) >> (shift + 1)) * x +
               ((slope & ((Work{2} << shift) - 1)) * x >> (shift + 1));
    } else {
        return static_cast<Work>(static_cast<Signed>((2 * rise + arch) * x) >> (shift + 1));
    }
}

template <class Work, class Factor = Work>
FOREGONE_DETAIL_INLINE constexpr signed_twin<Work> height_in(auto rise, auto bend, unsigned x,
                                                             unsigned shift) {
    return static_cast<signed_twin<Work>>(
        curve_height(static_cast<Work>(rise), static_cast<Work>(bend), Factor{x}, shift));
}

template <class Sum, class Offset>
FOREGONE_DETAIL_INLINE constexpr Sum curve_level(Offset offset, const auto& shape, const auto& bases,
                                                 const auto& rises, const auto& bends,
                                                 const auto& remainders) {
    using Signed = signed_twin<Sum>;
    const unsigned shift = shape.value.shift, x = static_cast<unsigned>(offset) & ((1U << shift) - 1);
    const Offset block = offset >> shift;
    const auto rise = rises.read(block);
    const auto bend = bends.read(block);
    const Sum height =
        shape.value.is_short             ? static_cast<Sum>(short_arch(
                                   static_cast<int16_t>(rise), static_cast<int16_t>(bend),
                                   static_cast<uint16_t>(static_cast<unsigned>(offset) << (16 - shift))))
        : shape.value.product_bits <= 16 ? static_cast<Sum>(height_in<unsigned>(rise, bend, x, shift))
        : shape.value.product_bits <= 32
            ? static_cast<Sum>(height_in<uint32_t, short_factor>(rise, bend, x, shift))
            : static_cast<Sum>(height_in<uint64_t>(rise, bend, x, shift));
    const Signed on_curve =
        static_cast<Signed>(static_cast<Sum>(bases.read(block)) + height) >> shape.value.fraction;
    const Sum level = static_cast<Sum>(on_curve) + static_cast<Sum>(remainders.read(offset)) *
                                                       static_cast<Sum>(2 * shape.value.scale.slack + 1);
    const auto top = static_cast<Signed>(shape.value.scale.top);
    return shape.value.clamps_below && static_cast<Signed>(level) < 0     ? 0
           : shape.value.clamps_above && static_cast<Signed>(level) > top ? static_cast<Sum>(top)
                                                                          : level;
}

} // namespace foregone::detail
