// Arithmetic on intervals, each a centre and a radius. A result holds the true one for all numbers in its
// arguments.
#pragma once

#include <foregone/math/functions.hpp>

namespace foregone::math::detail {

/// The relative error allowed for one operation: 32 roundings, or 2 where double is narrow. So it also pays
/// for a later `low()` or `high()`.
inline constexpr double step_error = wide ? 0x1p-48 : 0x1p-23;
/// For a function of fg::math: at least 256 ulp, or 4.
inline constexpr double function_error = wide ? 0x1p-44 : 0x1p-21;
/// A radius from here up means that nothing is known. Products of smaller numbers cannot overflow.
inline constexpr double unbounded = power_of_2(wide ? 500 : 62);

struct ball {
    double centre = 0;
    double radius = 0;

    constexpr bool known() const { return radius < unbounded; }
    constexpr bool is_zero() const { return centre == 0 && radius == 0; }
    constexpr double low() const { return centre - radius; }
    constexpr double high() const { return centre + radius; }
    constexpr double size() const { return FOREGONE_DETAIL_MAGNITUDE(centre) + radius; }
};

inline constexpr ball unknown{0, unbounded};

/// Allows for a relative `error` in the centre, and for the roundings that gave the radius.
constexpr ball widened(double centre, double radius, double error = step_error) {
    return FOREGONE_DETAIL_MAGNITUDE(centre) < unbounded
               ? ball{centre, radius < unbounded
                                  ? radius * (1 + 8 * step_error) + FOREGONE_DETAIL_MAGNITUDE(centre) * error
                                  : unbounded}
               : unknown;
}

/// An integer that a double holds is exact. Any other number may be a few roundings from what was meant.
template <number Number>
constexpr ball ball_of(Number given) {
    const auto x = static_cast<double>(given);
    return integer<Number> && FOREGONE_DETAIL_MAGNITUDE(x) < 2 * all_whole ? ball{x, 0}
           : FOREGONE_DETAIL_IS_FINITE(x)                                  ? widened(x, 0, 2 * step_error)
                                                                           : unknown;
}

/// From a to b, in either order, each of which has a relative `error` and may have underflowed.
constexpr ball between(double a, double b, double error) {
    const double half = FOREGONE_DETAIL_MAGNITUDE(a - b) / 2;
    return widened((a + b) / 2, half + half * error + __DBL_MIN__, error);
}

constexpr ball hull(ball a, ball b) {
    return a.known() && b.known() ? between(foregone::detail::smaller(a.low(), b.low()),
                                            foregone::detail::larger(a.high(), b.high()), step_error)
                                  : unknown;
}

constexpr ball operator-(ball a) {
    return {-a.centre, a.radius};
}

constexpr ball operator+(ball a, ball b) {
    return widened(a.centre + b.centre, a.radius + b.radius);
}

constexpr ball operator-(ball a, ball b) {
    return widened(a.centre - b.centre, a.radius + b.radius);
}

/// An exact 0 stays exact.
constexpr ball operator*(ball a, ball b) {
    return a.radius >= unbounded || b.radius >= unbounded ? unknown
           : (a.centre == 0 && a.radius == 0) || (b.centre == 0 && b.radius == 0)
               ? ball{}
               : widened(a.centre * b.centre,
                         FOREGONE_DETAIL_MAGNITUDE(a.centre) * b.radius + __DBL_MIN__ +
                             a.radius * (FOREGONE_DETAIL_MAGNITUDE(b.centre) + b.radius));
}

/// With q the quotient of the centres, x / y - q = (x - q y) / y.
constexpr ball operator/(ball a, ball b) {
    const double least = FOREGONE_DETAIL_MAGNITUDE(b.centre) - b.radius;
    if (!a.known() || !b.known() || least < 1 / unbounded) {
        return unknown;
    }
    const double q = a.centre / b.centre, spread = a.radius + FOREGONE_DETAIL_MAGNITUDE(q) * b.radius;
    return a.is_zero() ? a
                       : widened(q, (spread + __DBL_MIN__) / least + __DBL_MIN__ * (1 + b.radius / least));
}

constexpr ball reciprocal(ball a) {
    return ball{1, 0} / a;
}

/// At the edge of a domain an image is lopsided. This gives it the centre that doubles would work out.
constexpr ball centred(ball a, double centre) {
    return widened(centre, a.radius + FOREGONE_DETAIL_MAGNITUDE(a.centre - centre));
}

/// Of a function that only rises or only falls, and is defined from `least` to `most`. The part of `a` that
/// is outside those is left out.
constexpr ball image(ball a, auto function, double least = -4 * unbounded, double most = 4 * unbounded,
                     double error = function_error) {
    if (!a.known() || a.high() < least || a.low() > most) {
        return unknown;
    }
    const auto inside = [&](double x) { return function(x < least ? least : x > most ? most : x); };
    const ball whole = between(inside(a.low()), inside(a.high()), error);
    return a.low() < least || a.high() > most ? centred(whole, inside(a.centre)) : whole;
}

/// sin(a + quarter_turns * pi/2), whose slope is at most 1.
constexpr ball sine(ball a, int quarter_turns) {
    return a.size() <= largest_angle
               ? widened(sine(a.centre, quarter_turns), a.radius + __DBL_MIN__, function_error)
               : unknown;
}

constexpr ball exponential(ball a) {
    return a.high() < (wide ? 345 : 42) ? image(a, [](double x) { return exponential(x, 0); }) : unknown;
}

constexpr ball square_root(ball a) {
    return image(a, [](double x) { return x == 0 ? 0 : square_root(x); }, 0);
}

/// x^y for an x of 0 or more. A change of d in y makes a relative one of under 2 |d log x|, if that is
/// below 1.
constexpr ball power(double x, ball y) {
    if (x == 0) {
        return y.low() > 0 ? ball{} : unknown;
    }
    const double raised = signed_power(x, y.centre), octaves = static_cast<double>(normalise(x).exponent);
    const double change = y.radius * (FOREGONE_DETAIL_MAGNITUDE(octaves) + 0.5) * 1.5;
    return change < 1 ? widened(raised, __DBL_MIN__ * 2, function_error + change + change * function_error)
                      : unknown;
}

/// The part of x that is below 0 is left out.
constexpr ball power(ball x, ball y) {
    if (!x.known() || !y.known() || x.high() < 0) {
        return unknown;
    }
    const auto inside = [&](double at) { return power(at < 0 ? 0 : at, y); };
    const ball whole = hull(inside(x.low()), inside(x.high()));
    return x.low() < 0 ? centred(whole, inside(x.centre).centre) : whole;
}

} // namespace foregone::math::detail
