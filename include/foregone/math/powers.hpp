// Logarithms, exponentials and roots. The polynomials are made as those of angles.hpp are.
#pragma once

#include <foregone/math/format.hpp>

FOREGONE_DETAIL_BEGIN_EXACT_SUMS
namespace foregone::math::detail {

/// log 2 as a sum. Any exponent times the head is exact.
inline constexpr double log_2_head = wide ? 0x1.62e42fefa38p-1_d : 0x1.62e4p-1;
inline constexpr double log_2_tail = wide ? 5.497923018708371e-14_d : 1.4286068203094173e-6_d;

/// 1 / log 2 and 1 / log 10, with heads of half the bits.
inline constexpr two_parts to_base_2 = wide ? two_parts{0x1.7154768p0_d, -1.0542692476429138e-08_d}
                                            : two_parts{0x1.716p0, -0.00017605286103659264_d};
inline constexpr two_parts to_base_10 = wide ? two_parts{0x1.bcb7b2p-2, -1.0103050052231683e-08_d}
                                             : two_parts{0x1.bc8p-2, 0.00021245065325182765_d};

/// exp of more than this overflows, and exp of less than its negative is 0.
inline constexpr double exponential_reach = wide ? 750 : 105;
inline constexpr double largest_whole_power = wide ? 1024 : 128;

// clang-format off
/// log x for a finite x above 0, with a head of half the bits. pow multiplies its error by up to
/// exponential_reach, so it needs more bits than one double has.
///
/// With mantissa 1 + f, log(1 + f) = 2 atanh(f / (2 + f)) = 2 (atanh s + atanh d), where s is that quotient
/// cut so short that its cube is exact, and the tiny d = (f - s (2 + f)) / (2 + f - s f).
constexpr two_parts logarithm(double x) {
    FOREGONE_DETAIL_EXACT_SUMS
    const normalised parts = normalise(x);
    const double e = static_cast<double>(parts.exponent),
                 f = parts.mantissa - 1,
                 f_head = leading(f, half_the_bits),
                 s = leading(f / (2 + f), a_third_of_the_bits),
                 d = (f - 2 * s - s * f_head - s * (f - f_head)) / (2 + f - s * f),
                 z = s * s,
                 cube = s * z,
                 third = leading(cube / 3, half_the_bits),
                 // (atanh s - s - s^3/3) / s^5, for z in 0..0.03.
                 rest = 2 * (d + (cube - 3 * third + d * d * d) / 3 + cube * z * (0.2_d + z * (0.1428571428571474_d +
                     z * (0.11111111110793406_d + z * (0.09090909175450952_d + z * (0.07692296660585005_d +
                     z * (0.06667446557890934_d + z * (0.0585194545348343_d + z * 0.05873736835424951_d)))))))) +
                     e * log_2_tail,
                 head = leading(e * log_2_head + 2 * s + 2 * third + rest, half_the_bits);
    return {head, e * log_2_head - head + 2 * s + 2 * third + rest};
}

/// exp(head + tail) = 2^k exp(r + lost), with |r| about log(2)/2 at most. Only the last sum rounds by much,
/// so exact powers are exact.
constexpr double exponential(double head, double tail) {
    FOREGONE_DETAIL_EXACT_SUMS
    if (FOREGONE_DETAIL_MAGNITUDE(head) > exponential_reach) {
        return head < 0 ? 0 : infinity;
    }
    const int k = static_cast<int>((head + tail) * 1.4426950408889634_d + (head < 0 ? -0.5 : 0.5));
    const double octaves = static_cast<double>(k),
                 exact = head - octaves * log_2_head,
                 rest = tail - octaves * log_2_tail,
                 r = exact + rest,
                 lost = exact - r + rest,
                 line = 1 + r,
                 // (exp r - 1 - r - r^2/2) / r^3, for r in -0.35..0.35.
                 mantissa = line + (1 - line + r + lost * line + r * r * (0.5 + r * (0.16666666666666669_d +
                     r * (0.041666666666666664_d + r * (0.008333333333329796_d + r * (0.0013888888888886363_d +
                     r * (0.00019841269864364933_d + r * (2.4801587318080937e-5_d + r * (2.7557266442353424e-6_d +
                     r * (2.7557281528710364e-7_d + r * (2.5101335854788522e-8_d +
                     r * 2.0911915299044694e-9_d)))))))))));
    return k > -exponent_bias && k <= exponent_bias ? mantissa * power_of_2(k) : scaled(mantissa, k);
}

/// The root of a finite x above 0. Two of Newton's steps give half the bits. The square of those is exact,
/// and sqrt(y^2 + 2 y d) = y + d - d^2 / 2y + ... gives the others.
constexpr double square_root(double x) {
    FOREGONE_DETAIL_EXACT_SUMS
    const normalised parts = normalise(x);
    const bool odd = (parts.exponent & 1) != 0;
    const double square = odd ? 2 * parts.mantissa : parts.mantissa,
                 guess = (1 + parts.mantissa) * (odd ? root_2 / 2 : 0.5),
                 better = 0.5 * (guess + square / guess),
                 y = leading(0.5 * (better + square / better), half_the_bits),
                 d = (square - y * y) / (2 * y);
    return (y + (d - d * d / (2 * y))) * power_of_2(parts.exponent >> 1);
}
// clang-format on

/// log x times `factor`. Only the last sum rounds by much, so a whole result is exact.
constexpr double logarithm_times(double x, two_parts factor) {
    FOREGONE_DETAIL_EXACT_SUMS
    const two_parts log_x = logarithm(x);
    return log_x.head * factor.head + (log_x.head * factor.tail + log_x.tail * (factor.head + factor.tail));
}

/// x^n for a finite x above 0, by squaring with twice the bits, and rounded once. A mantissa's power stays
/// far inside the range while |n| is at most `largest_whole_power`.
constexpr double whole_power(double x, int32_t n) {
    FOREGONE_DETAIL_EXACT_SUMS
    const normalised parts = normalise(x);
    const auto count = static_cast<uint32_t>(n < 0 ? -n : n);
    two_parts raised{parts.mantissa, 0};
    for (unsigned place = foregone::detail::bit_width(count) - 1; place-- != 0;) {
        raised = product(raised, raised);
        raised = (count >> place & 1U) != 0 ? product(raised, {parts.mantissa, 0}) : raised;
    }
    if (n < 0) {
        const double inverse = 1 / raised.head;
        const two_parts near_1 = product(raised, {inverse, 0});
        raised.head = inverse + inverse * (1 - near_1.head - near_1.tail);
    }
    const normalised result = normalise(raised.head);
    return scaled(result.mantissa, result.exponent + parts.exponent * n);
}

/// x^y for x from 0 to infinity but not 1, and y not 0. Neither is NaN.
constexpr double power(double x, double y) {
    FOREGONE_DETAIL_EXACT_SUMS
    // Past 1e20, even the neighbours of 1 leave the range.
    if (x == 0 || !FOREGONE_DETAIL_IS_FINITE(x) || FOREGONE_DETAIL_MAGNITUDE(y) > 1e20) {
        return (x < 1) == (y < 0) ? infinity : 0;
    }
    if (FOREGONE_DETAIL_MAGNITUDE(y) <= largest_whole_power && nearest_whole(y) == y) {
        return whole_power(x, static_cast<int32_t>(y));
    }
    const two_parts log_x = logarithm(x);
    const double y_head = leading(y, half_the_bits);
    return exponential(y_head * log_x.head, (y - y_head) * log_x.head + y * log_x.tail);
}

} // namespace foregone::math::detail
FOREGONE_DETAIL_END_EXACT_SUMS
