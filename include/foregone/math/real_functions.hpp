// fg::math for a formula's real numbers. Outside a function's domain nothing is known of its value; at the
// edge, nothing of its derivatives.
#pragma once

#include <foregone/math/real.hpp>

namespace foregone::math {
namespace detail {

/// The one type of two arguments, of which one at least is real.
template <bool S>
real<S> real_among(const real<S>&, const real<S>&);
template <bool S>
real<S> real_among(const real<S>&, number auto);
template <bool S>
real<S> real_among(number auto, const real<S>&);

template <class A, class B>
using real_for = decltype(real_among(foregone::detail::declared<A>(), foregone::detail::declared<B>()));

inline constexpr ball one{1, 0}, minus_two{-2, 0};

} // namespace detail

template <bool S>
[[nodiscard]] constexpr detail::real<S> sin(const detail::real<S>& x) {
    const detail::ball y = sine(x.value, 0);
    return x.then(y, [&] { return detail::derivatives{sine(x.value, 1), -y}; });
}

template <bool S>
[[nodiscard]] constexpr detail::real<S> cos(const detail::real<S>& x) {
    const detail::ball y = sine(x.value, 1);
    return x.then(y, [&] { return detail::derivatives{-sine(x.value, 0), -y}; });
}

template <bool S>
[[nodiscard]] constexpr detail::real<S> tan(const detail::real<S>& x) {
    return sin(x) / cos(x);
}

template <bool S>
[[nodiscard]] constexpr detail::real<S> atan(const detail::real<S>& x) {
    return x.then(image(x.value, detail::arctangent), [&] {
        const detail::ball slope = reciprocal(detail::one + x.value * x.value);
        return detail::derivatives{slope, detail::minus_two * x.value * slope * slope};
    });
}

template <bool S>
[[nodiscard]] constexpr detail::real<S> asin(const detail::real<S>& x) {
    return x.then(image(
                      x.value, [](double at) { return asin(at); }, -1, 1, 2 * detail::function_error),
                  [&] {
                      const detail::ball square =
                          reciprocal((detail::one - x.value) * (detail::one + x.value));
                      const detail::ball slope = square_root(square);
                      return detail::derivatives{slope, x.value * slope * square};
                  });
}

template <bool S>
[[nodiscard]] constexpr detail::real<S> acos(const detail::real<S>& x) {
    return pi / 2 - asin(x);
}

template <bool S>
[[nodiscard]] constexpr detail::real<S> exp(const detail::real<S>& x) {
    const detail::ball y = exponential(x.value);
    return x.then(y, [&] { return detail::derivatives{y, y}; });
}

template <bool S>
[[nodiscard]] constexpr detail::real<S> exp2(const detail::real<S>& x) {
    return exp(x * (detail::log_2_head + detail::log_2_tail));
}

template <bool S>
[[nodiscard]] constexpr detail::real<S> sinh(const detail::real<S>& x) {
    return (exp(x) - exp(-x)) / 2;
}

template <bool S>
[[nodiscard]] constexpr detail::real<S> cosh(const detail::real<S>& x) {
    return (exp(x) + exp(-x)) / 2;
}

template <bool S>
[[nodiscard]] constexpr detail::real<S> tanh(const detail::real<S>& x) {
    const detail::ball y = image(x.value, detail::hyperbolic_tangent);
    return x.then(y, [&] {
        const detail::ball slope = (detail::one - y) * (detail::one + y);
        return detail::derivatives{slope, detail::minus_two * y * slope};
    });
}

template <bool S>
[[nodiscard]] constexpr detail::real<S> erf(const detail::real<S>& x) {
    return x.then(image(x.value, detail::error_function, -4 * detail::unbounded, 4 * detail::unbounded,
                        2 * detail::function_error),
                  [&] {
                      const detail::ball slope =
                          detail::ball_of(detail::two_over_root_pi) * exponential(-(x.value * x.value));
                      return detail::derivatives{slope, detail::minus_two * x.value * slope};
                  });
}

template <bool S>
[[nodiscard]] constexpr detail::real<S> log(const detail::real<S>& x) {
    return x.then(x.value.low() > 0 ? image(x.value, [](double at) { return log(at); }) : detail::unknown,
                  [&] {
                      const detail::ball slope = reciprocal(x.value);
                      return detail::derivatives{slope, -(slope * slope)};
                  });
}

template <bool S>
[[nodiscard]] constexpr detail::real<S> log2(const detail::real<S>& x) {
    return log(x) * (detail::to_base_2.head + detail::to_base_2.tail);
}

template <bool S>
[[nodiscard]] constexpr detail::real<S> log10(const detail::real<S>& x) {
    return log(x) * (detail::to_base_10.head + detail::to_base_10.tail);
}

namespace detail {

/// x^n, which is y.
template <bool S>
constexpr real<S> as_power(const real<S>& x, ball n, ball y) {
    return x.then(y, [&] {
        const ball inverse = reciprocal(x.value), slope = n * y * inverse;
        return derivatives{slope, (n - one) * slope * inverse};
    });
}

template <bool S>
constexpr real<S> by_squaring(const real<S>& x, uint32_t n) {
    if (n <= 1) {
        return n == 0 ? real<S>(1) : x;
    }
    const real<S> root = by_squaring(x, n / 2);
    return n % 2 == 0 ? root * root : root * root * x;
}

} // namespace detail

template <bool S>
[[nodiscard]] constexpr detail::real<S> sqrt(const detail::real<S>& x) {
    return as_power(x, {0.5, 0}, square_root(x.value));
}

template <bool S>
[[nodiscard]] constexpr detail::real<S> cbrt(const detail::real<S>& x) {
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

template <class X, class Y, class Real = detail::real_for<X, Y>>
[[nodiscard]] constexpr Real hypot(const X& x, const Y& y) {
    return sqrt(Real(x) * Real(x) + Real(y) * Real(y));
}

/// Between two whole numbers it is a comparison with the upper; more than that is a doubt that stays.
template <bool S>
[[nodiscard]] constexpr detail::real<S> floor(const detail::real<S>& x) {
    if (x.value.size() >= detail::all_whole) {
        return x.then(detail::unknown, [] { return detail::derivatives{}; });
    }
    const double nearest = detail::nearest_whole(x.value.centre);
    const bool reached = x >= detail::real<S>(detail::ball{nearest, 0});
    if (x.traced) {
        x.log->path += static_cast<uint32_t>(static_cast<int64_t>(nearest)) << 8U;
    }
    return x.level(x.value.radius < 0.25 ? detail::ball{reached ? nearest : nearest - 1, 0}
                                         : detail::unknown);
}

template <bool S>
[[nodiscard]] constexpr detail::real<S> ceil(const detail::real<S>& x) {
    return -floor(-x);
}

template <bool S>
[[nodiscard]] constexpr detail::real<S>(round)(const detail::real<S>& x) {
    return x < 0 ? ceil(x - 0.5) : floor(x + 0.5);
}

template <bool S>
[[nodiscard]] constexpr detail::real<S>(abs)(const detail::real<S>& x) {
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

template <class Y, class X, class Real = detail::real_for<Y, X>>
[[nodiscard]] constexpr Real atan2(const Y& y, const X& x) {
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
