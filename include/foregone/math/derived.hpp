// The functions that are made from those of angles.hpp and powers.hpp, or from a series of their own.
#pragma once

#include <foregone/math/angles.hpp>
#include <foregone/math/powers.hpp>

FOREGONE_DETAIL_BEGIN_EXACT_SUMS
namespace foregone::math::detail {

inline constexpr double two_over_root_pi = 1.1283791670955126_d;

/// The angle of the point (x, y), from the quotient that cannot overflow. Neither is NaN.
constexpr double bearing(double y, double x) {
    FOREGONE_DETAIL_EXACT_SUMS
    const double up = FOREGONE_DETAIL_MAGNITUDE(y), across = FOREGONE_DETAIL_MAGNITUDE(x);
    const bool steep = up > across, left = FOREGONE_DETAIL_WITH_SIGN_OF(1.0, x) < 0;
    const double rest = arctangent(up == 0 ? 0 : up == across ? 1 : steep ? across / up : up / across);
    const double eighths = steep ? 2 : left ? 4 : 0;
    return FOREGONE_DETAIL_WITH_SIGN_OF(
        eighths * eighth_turn_head + (eighths * eighth_turn_tail + (steep != left ? -rest : rest)), y);
}

/// sqrt(1 - x^2), for x in -1..1.
constexpr double other_side(double x) {
    FOREGONE_DETAIL_EXACT_SUMS
    const double size = FOREGONE_DETAIL_MAGNITUDE(x);
    return size == 1 ? 0 : square_root(size < 0.5 ? 1 - size * size : (1 - size) * (1 + size));
}

/// (e^x + sign e^-x) / 2, for x of 0 or more. Where e^x overflows, its half may not.
constexpr double half_sum_of_exponentials(double x, double sign) {
    FOREGONE_DETAIL_EXACT_SUMS
    const double whole = exponential(x, 0);
    return FOREGONE_DETAIL_IS_FINITE(whole) ? 0.5 * (whole + sign / whole)
                                            : exponential(x - log_2_head, -log_2_tail);
}

/// Below 1, where the difference would cancel, by Taylor's series.
constexpr double hyperbolic_sine(double x) {
    FOREGONE_DETAIL_EXACT_SUMS
    if (FOREGONE_DETAIL_MAGNITUDE(x) >= 1) {
        return FOREGONE_DETAIL_WITH_SIGN_OF(half_sum_of_exponentials(FOREGONE_DETAIL_MAGNITUDE(x), -1), x);
    }
    double rest = 0;
    for (int n = 18; n != 0; n -= 2) {
        rest = (1 + rest) * (x * x) / static_cast<double>(n * (n + 1));
    }
    return x + x * rest;
}

/// Below 1 it is x - x r / (1 + r), by Lambert's fraction r = x^2 / (3 + x^2 / (5 + ...)).
constexpr double hyperbolic_tangent(double x) {
    FOREGONE_DETAIL_EXACT_SUMS
    if (const double size = FOREGONE_DETAIL_MAGNITUDE(x); size >= 1) {
        return FOREGONE_DETAIL_WITH_SIGN_OF(size > 20 ? 1 : 1 - 2 / (exponential(2 * size, 0) + 1), x);
    }
    double rest = 0;
    for (int n = 21; n != 1; n -= 2) {
        rest = x * x / (static_cast<double>(n) + rest);
    }
    return FOREGONE_DETAIL_WITH_SIGN_OF(x - x * rest / (1 + rest), x);
}

/// Below 1.25 by Taylor's series. From there, with z = x^2, 1 - erf x is 2 x e^-z / sqrt(pi) divided by
/// 2z + 1 - 1*2 / (2z + 5 - 3*4 / (2z + 9 - ...)).
constexpr double error_function(double x) {
    FOREGONE_DETAIL_EXACT_SUMS
    const double size = FOREGONE_DETAIL_MAGNITUDE(x) < 6 ? FOREGONE_DETAIL_MAGNITUDE(x) : 6, z = size * size;
    double rest = 0;
    if (size < 1.25) {
        for (int n = 22; n != 0; --n) {
            rest = (1 / static_cast<double>(2 * n + 1) - rest) * z / static_cast<double>(n);
        }
        return FOREGONE_DETAIL_WITH_SIGN_OF(x + x * (0.12837916709551257_d - two_over_root_pi * rest), x);
    }
    for (int n = 2 * static_cast<int>(100 / z + 3); n != 0; n -= 2) {
        rest = static_cast<double>(n * (n - 1)) / (2 * z + static_cast<double>(2 * n + 1) - rest);
    }
    return FOREGONE_DETAIL_WITH_SIGN_OF(1 - two_over_root_pi * size * exponential(-z, 0) / (2 * z + 1 - rest),
                                        x);
}

/// The cube root of a finite x above 0. Newton's steps give a third of the bits. The cube of those is exact,
/// and cbrt(y^3 (1 + 3 d)) = y (1 + d - d^2 + 5 d^3 / 3 - ...) gives the others.
constexpr double cube_root(double x) {
    FOREGONE_DETAIL_EXACT_SUMS
    const normalised parts = normalise(x);
    const int third = (parts.exponent + 1201) / 3 - 400;
    const double cube = parts.mantissa * power_of_2(parts.exponent - 3 * third);
    double y = 1;
    for (int step = 0; step != 5; ++step) {
        y = (2 * y + cube / (y * y)) / 3;
    }
    y = leading(y, a_third_of_the_bits);
    const double d = (cube - y * y * y) / (3 * (y * y * y));
    return (y + y * (d - d * d * (1 - 5 * d / 3))) * power_of_2(third);
}

/// sqrt(a^2 + b^2) for a finite a above 0, and b from 0 to a. Both are first scaled by a power of 2.
constexpr double hypotenuse(double a, double b) {
    FOREGONE_DETAIL_EXACT_SUMS
    const normalised parts = normalise(a);
    const int half = parts.exponent / 2;
    const double other = b * power_of_2(-half) * power_of_2(half - parts.exponent);
    const normalised root = normalise(square_root(parts.mantissa * parts.mantissa + other * other));
    return scaled(root.mantissa, root.exponent + parts.exponent);
}

/// The greatest whole number that is not above x.
constexpr double whole_below(double x) {
    const double nearest = nearest_whole(x);
    return nearest > x ? nearest - 1 : nearest;
}

} // namespace foregone::math::detail
FOREGONE_DETAIL_END_EXACT_SUMS
