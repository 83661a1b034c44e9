// Sine and arctangent. Each polynomial interpolates the rest of a Taylor series at the Chebyshev nodes of the
// stated interval, worked out to 80 digits and then rounded.
#pragma once

#include <foregone/math/format.hpp>

FOREGONE_DETAIL_BEGIN_EXACT_SUMS
namespace foregone::math::detail {

/// Keeps the number of quarter turns under 2^23, or 2^12 where double is narrow.
inline constexpr double largest_angle = wide ? 1e7 : 6400;

/// pi/2 as a sum. The first three are short enough that a number of quarter turns times each is exact.
inline constexpr double right_angle_1 = wide ? 0x1.921fb548p0_d : 0x1.922p0;
inline constexpr double right_angle_2 = wide ? -0x1.de973cp-31 : -0x1.2cp-18;
inline constexpr double right_angle_3 = wide ? -0x1.cb3b39ap-55_d : 0x1.11p-26;
inline constexpr double right_angle_4 = wide ? 1.6446256936324258e-26_d : 2.563344151594519e-12_d;

/// pi/4 as a sum.
inline constexpr double eighth_turn_head = 0.7853981633974483_d;
inline constexpr double eighth_turn_tail = wide ? 3.061616997868383e-17_d : -2.1855695000931213e-8_d;

// clang-format off
/// sin(x + quarter_turns * pi/2), from x = k * pi/2 + r + tail with |r| about pi/4 at most.
constexpr double sine(double x, int quarter_turns) {
    FOREGONE_DETAIL_EXACT_SUMS
    const int32_t turns = static_cast<int32_t>(x * 0.6366197723675814_d + (x < 0 ? -0.5 : 0.5)),
                  quadrant = turns + quarter_turns;
    const double k = static_cast<double>(turns),
                 exact = x - k * right_angle_1 - k * right_angle_2,
                 r = exact - k * right_angle_3,
                 tail = exact - r - k * right_angle_3 - k * right_angle_4,
                 z = r * r;
    // (sin r - r) / r^3 and (cos r - 1 + z/2) / z^2, for z in 0..0.62.
    return ((quadrant & 2) == 0 ? 1.0 : -1.0) * ((quadrant & 1) == 0
        ? r + (tail + z * (r * (-0.16666666666666666_d + z * (0.008333333333330887_d + z * (-0.0001984126983666588_d +
              z * (2.755731605459391e-6_d + z * (-2.5051121875169608e-8_d + z * 1.5917412836707387e-10_d))))) -
              0.5 * tail))
        : 1 - (0.5 * z + (r * tail - z * z * (0.041666666666666664_d + z * (-0.0013888888888887359_d +
              z * (2.48015872987077e-5_d + z * (-2.755731724172776e-7_d + z * (2.0876140031390975e-9_d +
              z * -1.138218421447753e-11_d))))))));
}

/// atan |x| = eighths * pi/4 + atan t, with |t| at most 1/2.
constexpr double arctangent(double x) {
    FOREGONE_DETAIL_EXACT_SUMS
    const double size = FOREGONE_DETAIL_MAGNITUDE(x),
                 eighths = size <= 0.5 ? 0 : size < 2 ? 1 : 2,
                 t = size <= 0.5 ? size : size < 2 ? (size - 1) / (size + 1) : -1 / size,
                 z = t * t;
    // (atan t - t) / t^3, for z in 0..0.25.
    return FOREGONE_DETAIL_WITH_SIGN_OF(eighths * eighth_turn_head + (t + (eighths * eighth_turn_tail + t * z *
        (-0.33333333333333326_d + z * (0.199999999999916_d + z * (-0.14285714284106285_d + z * (0.11111110990139533_d +
        z * (-0.09090904370311348_d + z * (0.07692198451257941_d + z * (-0.06665052856794013_d +
        z * (0.058664967492257074_d + z * (-0.05157516225552972_d + z * (0.04283578705573422_d +
        z * (-0.02895352123252625_d + z * 0.011152908092096216_d))))))))))))), x);
}
// clang-format on

} // namespace foregone::math::detail
FOREGONE_DETAIL_END_EXACT_SUMS
