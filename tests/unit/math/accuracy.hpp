// How far each function is from the C library's long double one, over seeded arguments. It measures either
// width of double: `Real` is the host's type of that width.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <random>
#include <sstream>
#include <string>
#include <vector>

namespace test {

/// The error in units of the last place. Past the range of Real, only infinity is right.
template <class Real>
double ulps(Real found, long double exact) {
    using limits = std::numeric_limits<Real>;
    const auto rounded = static_cast<Real>(exact);
    if (!std::isfinite(found) || !std::isfinite(rounded)) {
        return found == rounded ? 0 : HUGE_VAL;
    }
    const int exponent = std::max(std::ilogb(exact), limits::min_exponent - 1);
    return static_cast<double>(std::ldexp(std::fabs(found - exact), limits::digits - 1 - exponent));
}

template <class Real>
struct functions {
    Real (*sin)(Real), (*cos)(Real), (*atan)(Real), (*exp)(Real), (*log)(Real), (*sqrt)(Real);
    Real (*pow)(Real, Real);
    Real (*log2)(Real), (*log10)(Real);
    Real (*tan)(Real), (*asin)(Real), (*acos)(Real), (*exp2)(Real), (*sinh)(Real), (*cosh)(Real),
        (*tanh)(Real), (*erf)(Real), (*cbrt)(Real);
    Real (*atan2)(Real, Real), (*hypot)(Real, Real);
};

struct accuracy {
    const char* name;
    double stated; ///< in docs/formulas.md
    double worst = 0;
};

template <class Real>
std::vector<accuracy> measure_accuracy(const functions<Real>& ours, int rounds) {
    using limits = std::numeric_limits<Real>;
    using exact = long double;
    constexpr bool wide = sizeof(Real) == 8;
    constexpr double largest_angle = wide ? 1e7 : 6400;
    constexpr double least_exponent = limits::min_exponent - limits::digits;
    constexpr double reach = wide ? 760 : 110;

    std::mt19937_64 engine(1);
    const auto between = [&](double low, double high) {
        return static_cast<Real>(low + (high - low) * std::ldexp(static_cast<exact>(engine()), -64));
    };
    const auto of_size = [&](double low, double high) {
        return std::ldexp(between(1, 2), static_cast<int>(std::floor(between(low, high - 0.01))));
    };
    const auto either_sign = [&](Real x) { return engine() % 2 == 0 ? x : -x; };

    accuracy sin{"sin", 1.5}, cos{"cos", 1.5}, atan{"atan", 1.5}, exp{"exp", 1}, log{"log", 0.55};
    accuracy sqrt{"sqrt", 0.51}, pow{"pow", wide ? 1 : 2}, log2{"log2", 0.55}, log10{"log10", 0.55};
    accuracy whole_pow{"pow to a whole power", 0.501};
    accuracy tan{"tan", 3.5}, asin{"asin", 3.5}, acos{"acos", 3.5}, exp2{"exp2", wide ? 1 : 2},
        sinh{"sinh", 2}, cosh{"cosh", 2};
    accuracy tanh{"tanh", 2}, erf{"erf", 3}, cbrt{"cbrt", 0.55}, atan2{"atan2", 2.5}, hypot{"hypot", 1.5};
    const auto note = [](accuracy& of, Real found, exact right) {
        of.worst = std::max(of.worst, ulps(found, right));
    };

    for (int round = 0; round < rounds; ++round) {
        const Real any = of_size(least_exponent, limits::max_exponent);
        const Real near_1 = 1 + either_sign(of_size(1 - limits::digits, -1));
        const Real tiny = either_sign(of_size(least_exponent, 0));
        // Next to a multiple of pi/2, nearly all of the angle cancels.
        const auto near_axis =
            static_cast<Real>(std::trunc(of_size(0, wide ? 22 : 12) * 0.99L) * std::acos(0.0L));
        for (const Real x : {between(-7, 7), between(-largest_angle, largest_angle), near_axis, tiny}) {
            note(sin, ours.sin(x), std::sin(exact{x}));
            note(cos, ours.cos(x), std::cos(exact{x}));
            note(tan, ours.tan(x), std::tan(exact{x}));
        }
        for (const Real x : {between(-3, 3), either_sign(any), of_size(-10, 10)}) {
            note(atan, ours.atan(x), std::atan(exact{x}));
            note(tanh, ours.tanh(x), std::tanh(exact{x}));
            note(erf, ours.erf(x), std::erf(exact{x}));
            note(cbrt, ours.cbrt(x), std::cbrt(exact{x}));
            const Real y = round % 2 == 0 ? x * between(-1, 1)
                                          : either_sign(of_size(least_exponent, limits::max_exponent));
            note(atan2, ours.atan2(y, x), std::atan2(exact{y}, exact{x}));
            note(hypot, ours.hypot(x, y), std::hypot(exact{x}, exact{y}));
        }
        for (const Real x : {between(-1, 1), either_sign(std::min(near_1, 2 - near_1)), tiny}) {
            note(asin, ours.asin(x), std::asin(exact{x}));
            note(acos, ours.acos(x), std::acos(exact{x}));
        }
        for (const Real x : {between(-2, 2), between(-reach, reach), tiny}) {
            note(exp, ours.exp(x), std::exp(exact{x}));
            note(exp2, ours.exp2(x + x / 2), std::exp2(exact{x + x / 2}));
            note(sinh, ours.sinh(x), std::sinh(exact{x}));
            note(cosh, ours.cosh(x), std::cosh(exact{x}));
        }
        for (const Real x : {between(0.01, 4), any, near_1}) {
            note(log, ours.log(x), std::log(exact{x}));
            note(log2, ours.log2(x), std::log2(exact{x}));
            note(log10, ours.log10(x), std::log10(exact{x}));
            note(sqrt, ours.sqrt(x), std::sqrt(exact{x}));
            // The second exponent spreads results over the whole range, and a little past it.
            for (const Real y : {between(-4, 4), between(-reach, reach) / std::log(x)}) {
                note(pow, ours.pow(x, y), std::pow(exact{x}, exact{y}));
            }
        }
        const Real n = std::round(either_sign(of_size(0, wide ? 10 : 7)));
        const Real base = either_sign(std::exp2(between(limits::min_exponent, -limits::min_exponent) / n));
        note(whole_pow, ours.pow(base, n), std::pow(exact{base}, exact{n}));
    }
    return {sin,  cos,  atan, exp,  log,  log2, log10, sqrt, pow,   whole_pow, tan,
            asin, acos, exp2, sinh, cosh, tanh, erf,   cbrt, atan2, hypot};
}

/// How many powers of 10 and of 2 are not their literal's value, or do not have a whole logarithm.
template <class Real>
int wrong_whole_powers(const functions<Real>& ours) {
    using limits = std::numeric_limits<Real>;
    int wrong = 0;
    for (int n = limits::min_exponent10; n <= limits::max_exponent10; ++n) {
        Real literal = 0;
        std::istringstream("1e" + std::to_string(n)) >> literal;
        wrong += ours.pow(10, static_cast<Real>(n)) != literal || ours.log10(literal) != static_cast<Real>(n);
    }
    for (int n = limits::min_exponent - limits::digits; n < limits::max_exponent; ++n) {
        const Real power = std::ldexp(Real{1}, n);
        wrong += ours.pow(2, static_cast<Real>(n)) != power || ours.log2(power) != static_cast<Real>(n);
    }
    return wrong;
}

} // namespace test
