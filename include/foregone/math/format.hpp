// The format of double, which has 64 bits or on AVR 32, and the exact operations on it.
#pragma once

#include <foregone/base/floating.hpp>

FOREGONE_DETAIL_BEGIN_EXACT_SUMS
namespace foregone::math::detail {

using foregone::detail::bits_of_infinity;
using foregone::detail::double_bits;
using foregone::detail::fraction_bits;
using foregone::detail::integer;
using foregone::detail::signed_integer;

/// A double even under -fsingle-precision-constant, which makes a plain literal a float.
consteval double operator""_d(long double literal) {
    return static_cast<double>(literal);
}

inline constexpr bool wide = sizeof(double) == 8;
inline constexpr int exponent_bias = wide ? 1023 : 127;

inline constexpr double infinity = FOREGONE_DETAIL_BIT_CAST(double, bits_of_infinity);
inline constexpr double not_a_number =
    FOREGONE_DETAIL_BIT_CAST(double, bits_of_infinity | bits_of_infinity >> 1U);
inline constexpr double root_2 = 1.4142135623730951_d;
inline constexpr double_bits bits_of_1 = double_bits{exponent_bias} << fraction_bits;
/// Added to a double's bits, this carries into the exponent from a mantissa of root_2 up.
inline constexpr double_bits root_2_carry = bits_of_1 - FOREGONE_DETAIL_BIT_CAST(double_bits, root_2 / 2);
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
    FOREGONE_DETAIL_EXACT_SUMS
    const double shifted = x * kept + x;
    return shifted - (shifted - x);
}

/// a * b, with twice the bits of one double (Dekker's product). The products of halves are exact.
constexpr two_parts product(two_parts a, two_parts b) {
    FOREGONE_DETAIL_EXACT_SUMS
    const double a_high = leading(a.head, half_the_bits), a_low = a.head - a_high;
    const double b_high = leading(b.head, half_the_bits), b_low = b.head - b_high;
    const double high = a_high * b_high, middle = a_high * b_low + a_low * b_high, sum = high + middle;
    const double rest = high - sum + middle + a_low * b_low + (a.head * b.tail + a.tail * b.head);
    const double head = sum + rest;
    return {head, sum - head + rest};
}

/// `exponent` must be that of a normal number.
constexpr double power_of_2(int32_t exponent) {
    return FOREGONE_DETAIL_BIT_CAST(double, static_cast<double_bits>(exponent + exponent_bias)
                                                << fraction_bits);
}

/// mantissa * 2^k, for a mantissa between 1/2 and 2. An overflow gives infinity without being computed, which
/// a constant may not do.
constexpr double scaled(double mantissa, int32_t k) {
    FOREGONE_DETAIL_EXACT_SUMS
    return k > exponent_bias + (mantissa < 1 ? 1 : 0) ? infinity
           : k < 2 - 2 * exponent_bias                ? 0
                                                      : mantissa * power_of_2(k / 2) * power_of_2(k - k / 2);
}

/// mantissa * 2^exponent, with the mantissa between the roots of 1/2 and 2.
struct normalised {
    double mantissa;
    int exponent;
};

/// x must be finite and above 0.
constexpr normalised normalise(double x) {
    const double_bits bits = FOREGONE_DETAIL_BIT_CAST(double_bits, x < __DBL_MIN__ ? x * all_whole : x),
                      biased = (bits + root_2_carry) >> fraction_bits;
    return {FOREGONE_DETAIL_BIT_CAST(double, bits + bits_of_1 - (biased << fraction_bits)),
            static_cast<int>(biased) - exponent_bias - (x < __DBL_MIN__ ? fraction_bits : 0)};
}

/// The nearest whole number, with halves away from zero. Adding 0.5 first would round twice.
constexpr double nearest_whole(double x) {
    const double size = FOREGONE_DETAIL_MAGNITUDE(x),
                 below = size < all_whole ? static_cast<double>(static_cast<double_bits>(size)) : size;
    return FOREGONE_DETAIL_WITH_SIGN_OF(size < all_whole && size - below >= 0.5 ? below + 1 : below, x);
}

} // namespace foregone::math::detail
FOREGONE_DETAIL_END_EXACT_SUMS
