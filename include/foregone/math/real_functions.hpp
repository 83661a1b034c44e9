// fg::math for a formula's real numbers. Outside a function's domain nothing is known of its value; at the
// edge, nothing of its derivatives.
#pragma once

#include <foregone/math/real.hpp>

namespace foregone::math {
namespace detail {

/// The one type of two arguments, of which one at least is real.
template <bool Stretch>
real<Stretch> real_among(const real<Stretch>&, const real<Stretch>&);
template <bool Stretch>
real<Stretch> real_among(const real<Stretch>&, number auto);
template <bool Stretch>
real<Stretch> real_among(number auto, const real<Stretch>&);

template <class A, class B>
using real_for = decltype(real_among(foregone::detail::declared<A>(), foregone::detail::declared<B>()));

inline constexpr ball one{1, 0}, minus_two{-2, 0};

} // namespace detail

template <bool Stretch>
[[nodiscard]] constexpr detail::real<Stretch> sin(const detail::real<Stretch>& x) {
    const detail::ball y = sine(x.value, 0);
    return x.then(y, [&] { return detail::derivatives{sine(x.value, 1), -y}; });
}

template <bool Stretch>
[[nodiscard]] constexpr detail::real<Stretch> cos(const detail::real<Stretch>& x) {
    const detail::ball y = sine(x.value, 1);
    return x.then(y, [&] { return detail::derivatives{-sine(x.value, 0), -y}; });
}

template <bool Stretch>
[[nodiscard]] constexpr detail::real<Stretch> tan(const detail::real<Stretch>& x) {
    return sin(x) / cos(x);
}

template <bool Stretch>
[[nodiscard]] constexpr detail::real<Stretch> atan(const detail::real<Stretch>& x) {
    return x.then(image(x.value, detail::arctangent), [&] {
        const detail::ball slope = reciprocal(detail::one + x.value * x.value);
        return detail::derivatives{slope, detail::minus_two * x.value * slope * slope};
    });
}

template <bool Stretch>
[[nodiscard]] constexpr detail::real<Stretch> asin(const detail::real<Stretch>& x) {
    return x.then(image(
                      x.value, [](double at) { return asin(at); }, -1, 1, 2 * detail::function_error),
                  [&] {
                      const detail::ball square =
                          reciprocal((detail::one - x.value) * (detail::one + x.value));
                      const detail::ball slope = square_root(square);
                      return detail::derivatives{slope, x.value * slope * square};
                  });
}

template <bool Stretch>
[[nodiscard]] constexpr detail::real<Stretch> acos(const detail::real<Stretch>& x) {
    return pi / 2 - asin(x);
}

template <bool Stretch>
[[nodiscard]] constexpr detail::real<Stretch> exp(const detail::real<Stretch>& x) {
    const detail::ball y = exponential(x.value);
    return x.then(y, [&] { return detail::derivatives{y, y}; });
}

template <bool Stretch>
[[nodiscard]] constexpr detail::real<Stretch> exp2(const detail::real<Stretch>& x) {
    return exp(x * (detail::log_2_head + detail::log_2_tail));
}

template <bool Stretch>
[[nodiscard]] constexpr detail::real<Stretch> sinh(const detail::real<Stretch>& x) {
    return (exp(x) - exp(-x)) / 2;
}

template <bool Stretch>
[[nodiscard]] constexpr detail::real<Stretch> cosh(const detail::real<Stretch>& x) {
    return (exp(x) + exp(-x)) / 2;
}

template <bool Stretch>
[[nodiscard]] constexpr detail::real<Stretch> tanh(const detail::real<Stretch>& x) {
    const detail::ball y = image(x.value, detail::hyperbolic_tangent);
    return x.then(y, [&] {
        const detail::ball slope = (detail::one - y) * (detail::one + y);
        return detail::derivatives{slope, detail::minus_two * y * slope};
    });
}

template <bool Stretch>
[[nodiscard]] constexpr detail::real<Stretch> erf(const detail::real<Stretch>& x) {
    return x.then(image(x.value, detail::error_function, -4 * detail::unbounded, 4 * detail::unbounded,
                        2 * detail::function_error),
                  [&] {
                      const detail::ball slope =
                          detail::ball_of(detail::two_over_root_pi) * exponential(-(x.value * x.value));
                      return detail::derivatives{slope, detail::minus_two * x.value * slope};
                  });
}

template <bool Stretch>
[[nodiscard]] constexpr detail::real<Stretch> log(const detail::real<Stretch>& x) {
    return x.then(x.value.low() > 0 ? image(x.value, [](double at) { return log(at); }) : detail::unknown,
                  [&] {
                      const detail::ball slope = reciprocal(x.value);
                      return detail::derivatives{slope, -(slope * slope)};
                  });
}

template <bool Stretch>
[[nodiscard]] constexpr detail::real<Stretch> log2(const detail::real<Stretch>& x) {
    return log(x) * (detail::to_base_2.head + detail::to_base_2.tail);
}

template <bool Stretch>
[[nodiscard]] constexpr detail::real<Stretch> log10(const detail::real<Stretch>& x) {
    return log(x) * (detail::to_base_10.head + detail::to_base_10.tail);
}

namespace detail {

/// x^n, which is y.
template <bool Stretch>
constexpr real<Stretch> as_power(const real<Stretch>& x, ball n, ball y) {
    return x.then(y, [&] {
        const ball inverse = reciprocal(x.value), slope = n * y * inverse;
        return derivatives{slope, (n - one) * slope * inverse};
    });
}

template <bool Stretch>
constexpr real<Stretch> by_squaring(const real<Stretch>& x, uint32_t n) {
    if (n <= 1) {
        return n == 0 ? real<Stretch>(1) : x;
    }
    const real<Stretch> root = by_squaring(x, n / 2);
    return n % 2 == 0 ? root * root : root * root * x;
}

} // namespace detail

template <bool Stretch>
[[nodiscard]] constexpr detail::real<Stretch> sqrt(const detail::real<Stretch>& x) {
    return as_power(x, {0.5, 0}, square_root(x.value));
}

template <bool Stretch>
[[nodiscard]] constexpr detail::real<Stretch> cbrt(const detail::real<Stretch>& x) {
    return as_power(x, reciprocal(detail::ball{3, 0}), image(x.value, [](double at) { return cbrt(at); }));
}

/// A negative base needs a plain, whole exponent.
template <class Base, class Exponent, class Real = detail::real_for<Base, Exponent>>
[[nodiscard]] constexpr Real pow(const Base& base, const Exponent& exponent) {
    const Real x = base, n = exponent;
    if constexpr (detail::number<Exponent>) {
        if (const double size = FOREGONE_DETAIL_MAGNITUDE(n.value.centre);
            n.value.known() && size <= 1024 && detail::nearest_whole(size) == size) {
            return by_squaring(n.value.centre < 0 ? 1 / x : x, static_cast<uint32_t>(size));
        }
    }
    if (n.varies) {
        return exp(n * log(x));
    }
    return as_power(x + n.level({}), n.value, power(x.value, n.value));
}

template <class Across, class Up, class Real = detail::real_for<Across, Up>>
[[nodiscard]] constexpr Real hypot(const Across& x, const Up& y) {
    return sqrt(Real(x) * Real(x) + Real(y) * Real(y));
}

/// Between two whole numbers it is a comparison with the upper; more than that is a doubt that stays.
template <bool Stretch>
[[nodiscard]] constexpr detail::real<Stretch> floor(const detail::real<Stretch>& x) {
    if (x.value.size() >= detail::all_whole) {
        return x.then(detail::unknown, [] { return detail::derivatives{}; });
    }
    const double nearest = detail::nearest_whole(x.value.centre);
    const bool reached = x >= detail::real<Stretch>(detail::ball{nearest, 0});
    if (x.traced) {
        x.log->path += static_cast<uint32_t>(static_cast<int64_t>(nearest)) << 8U;
    }
    return x.level(x.value.radius < 0.25 ? detail::ball{reached ? nearest : nearest - 1, 0}
                                         : detail::unknown);
}

template <bool Stretch>
[[nodiscard]] constexpr detail::real<Stretch> ceil(const detail::real<Stretch>& x) {
    return -floor(-x);
}

template <bool Stretch>
[[nodiscard]] constexpr detail::real<Stretch>(round)(const detail::real<Stretch>& x) {
    return x < 0 ? ceil(x - 0.5) : floor(x + 0.5);
}

template <bool Stretch>
[[nodiscard]] constexpr detail::real<Stretch>(abs)(const detail::real<Stretch>& x) {
    return x < 0 ? -x : x;
}

template <class A, class B, class Real = detail::real_for<A, B>>
[[nodiscard]] constexpr Real(min)(const A& a, const B& b) {
    return b < a ? Real(b) + Real(a).level({}) : Real(a) + Real(b).level({});
}

template <class A, class B, class Real = detail::real_for<A, B>>
[[nodiscard]] constexpr Real(max)(const A& a, const B& b) {
    return -(min)(-Real(a), -Real(b));
}

template <class Up, class Across, class Real = detail::real_for<Up, Across>>
[[nodiscard]] constexpr Real atan2(const Up& y, const Across& x) {
    const Real up = y, across = x;
    if (FOREGONE_DETAIL_MAGNITUDE(up.value.centre) > FOREGONE_DETAIL_MAGNITUDE(across.value.centre)) {
        return (up > 0 ? pi / 2 : -pi / 2) - atan(across / up);
    }
    return across == 0 ? Real(up == 0 ? detail::ball{} : detail::unknown)
                       : atan(up / across) + (across > 0 ? 0
                                              : up < 0   ? -pi
                                                         : pi);
}

} // namespace foregone::math
