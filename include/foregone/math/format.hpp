// The format of double, which has 64 bits or on AVR 32, and the exact operations on it.
#pragma once

#include <foregone/base/floating.hpp>
#include <foregone/base/traits.hpp>

namespace foregone::math::detail {

using foregone::detail::integer;
using foregone::detail::signed_integer;

inline constexpr bool wide = sizeof(double) == 8;
/// Unsigned, because Clang 19 gets a signed 32-bit shift by 23 wrong on AVR at -O0.
using bit_pattern = foregone::detail::conditional<wide, uint64_t, uint32_t>;
inline constexpr int fraction_bits = wide ? 52 : 23;
inline constexpr int exponent_bias = wide ? 1023 : 127;

inline constexpr double infinity = FOREGONE_DETAIL_INFINITY;
inline constexpr double not_a_number = FOREGONE_DETAIL_NAN;
inline constexpr double root_2 = 1.4142135623730951;
inline constexpr bit_pattern bits_of_1 = bit_pattern{exponent_bias} << fraction_bits;
/// Added to a double's bits, this carries into the exponent from a mantissa of root_2 up.
inline constexpr bit_pattern root_2_carry = bits_of_1 - FOREGONE_DETAIL_BIT_CAST(bit_pattern, root_2 / 2);
/// Every double from here up is whole.
inline constexpr double all_whole = wide ? 0x1p52 : 0x1p23;
/// For `leading`: the product of two halves is exact, and so is that of three thirds.
inline constexpr double half_the_bits = wide ? 0x1p27 : 0x1p12;
inline constexpr double a_third_of_the_bits = wide ? 0x1p36 : 0x1p16;

/// A number with more bits than one double holds: head + tail.
struct two_parts {
    double head;
    double tail;
};

/// x rounded to its leading bits (Veltkamp's split). The product is exact, so fusing it changes nothing.
constexpr double leading(double x, double kept) {
    const double shifted = x * kept + x;
    return shifted - (shifted - x);
}

/// `exponent` must be that of a normal number.
constexpr double power_of_2(int exponent) {
    return FOREGONE_DETAIL_BIT_CAST(double, static_cast<bit_pattern>(exponent + exponent_bias)
                                                << fraction_bits);
}

/// mantissa * 2^exponent, with the mantissa between the roots of 1/2 and 2.
struct normalised {
    double mantissa;
    int exponent;
};

/// x must be finite and above 0.
constexpr normalised normalise(double x) {
    const bit_pattern bits = FOREGONE_DETAIL_BIT_CAST(bit_pattern, x < __DBL_MIN__ ? x * all_whole : x),
                      biased = (bits + root_2_carry) >> fraction_bits;
    return {FOREGONE_DETAIL_BIT_CAST(double, bits + bits_of_1 - (biased << fraction_bits)),
            static_cast<int>(biased) - exponent_bias - (x < __DBL_MIN__ ? fraction_bits : 0)};
}

/// The nearest whole number, with halves away from zero. Adding 0.5 first would round twice.
constexpr double nearest_whole(double x) {
    const double size = FOREGONE_DETAIL_MAGNITUDE(x),
                 below = size < all_whole ? static_cast<double>(static_cast<bit_pattern>(size)) : size;
    return FOREGONE_DETAIL_WITH_SIGN_OF(size < all_whole && size - below >= 0.5 ? below + 1 : below, x);
}

} // namespace foregone::math::detail
