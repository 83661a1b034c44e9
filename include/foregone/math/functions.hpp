// The public functions: each converts its arguments, and refuses those that it has no answer for.
#pragma once

#include <foregone/math/derived.hpp>

namespace foregone::math {

namespace detail {

/// Anything that converts to double unasked.
template <class T>
concept number = requires(T value, void (&take)(double)) { take(value); };

// None is constexpr, so a constant that reaches one is an error that shows its name. At run time each
// passes on the result that it is given.
#define FOREGONE_DETAIL_CAUSE(name)                                                                          \
    inline double name(double result) {                                                                      \
        return result;                                                                                       \
    }
FOREGONE_DETAIL_CAUSE(foregone_math_sin_needs_an_angle_within_1e7_or_on_avr_6400)
FOREGONE_DETAIL_CAUSE(foregone_math_cos_needs_an_angle_within_1e7_or_on_avr_6400)
FOREGONE_DETAIL_CAUSE(foregone_math_atan_needs_a_finite_number)
FOREGONE_DETAIL_CAUSE(foregone_math_exp_needs_a_finite_number)
FOREGONE_DETAIL_CAUSE(foregone_math_exp_overflows_a_double)
FOREGONE_DETAIL_CAUSE(foregone_math_log_needs_a_finite_number)
FOREGONE_DETAIL_CAUSE(foregone_math_log_needs_a_number_above_0)
FOREGONE_DETAIL_CAUSE(foregone_math_pow_needs_finite_numbers)
FOREGONE_DETAIL_CAUSE(foregone_math_pow_of_a_negative_number_needs_a_whole_exponent)
FOREGONE_DETAIL_CAUSE(foregone_math_pow_of_0_needs_an_exponent_of_0_or_more)
FOREGONE_DETAIL_CAUSE(foregone_math_pow_overflows_a_double)
FOREGONE_DETAIL_CAUSE(foregone_math_sqrt_needs_a_finite_number)
FOREGONE_DETAIL_CAUSE(foregone_math_sqrt_needs_a_number_of_0_or_more)
FOREGONE_DETAIL_CAUSE(foregone_math_round_needs_a_finite_number)
FOREGONE_DETAIL_CAUSE(foregone_math_round_needs_under_1048576_where_double_has_32_bits)
FOREGONE_DETAIL_CAUSE(foregone_math_abs_needs_a_finite_number)
FOREGONE_DETAIL_CAUSE(foregone_math_tan_needs_an_angle_within_1e7_or_on_avr_6400)
FOREGONE_DETAIL_CAUSE(foregone_math_asin_and_acos_need_a_number_from_minus_1_to_1)
FOREGONE_DETAIL_CAUSE(foregone_math_floor_and_ceil_need_under_1048576_where_double_has_32_bits)
FOREGONE_DETAIL_CAUSE(foregone_math_this_function_needs_finite_numbers)
FOREGONE_DETAIL_CAUSE(foregone_math_this_function_overflows_a_double)
#undef FOREGONE_DETAIL_CAUSE

/// An integer has no NaN to give, so at run time this stops the program.
[[noreturn]] inline void foregone_math_abs_of_the_least_integer_does_not_fit_its_type() {
    foregone::detail::trap();
}

/// x^y for any doubles, with the C library's special cases.
constexpr double signed_power(double x, double y) {
    if (y == 0 || x == 1) {
        return 1;
    }
    if (FOREGONE_DETAIL_IS_NAN(x) || FOREGONE_DETAIL_IS_NAN(y)) {
        return not_a_number;
    }
    if (FOREGONE_DETAIL_WITH_SIGN_OF(1.0, x) > 0) {
        return power(x, y);
    }
    const bool whole = nearest_whole(y) == y;
    if (!whole && x != 0 && FOREGONE_DETAIL_IS_FINITE(x)) {
        return foregone_math_pow_of_a_negative_number_needs_a_whole_exponent(not_a_number);
    }
    const double size = x == -1 ? 1 : power(-x, y);
    return whole && nearest_whole(y / 2) != y / 2 ? -size : size;
}

/// log x times `factor`, for any x.
constexpr double checked_logarithm(double x, two_parts factor) {
    return !FOREGONE_DETAIL_IS_FINITE(x) ? foregone_math_log_needs_a_finite_number(x < 0 ? not_a_number : x)
           : x <= 0 ? foregone_math_log_needs_a_number_above_0(x < 0 ? not_a_number : -infinity)
                    : logarithm_times(x, factor);
}

/// For a function of any finite numbers. At run time its `rule` is given infinities too.
constexpr double checked(auto rule, auto... x) {
    if (!(FOREGONE_DETAIL_IS_FINITE(x) && ...)) {
        return foregone_math_this_function_needs_finite_numbers(
            FOREGONE_DETAIL_COMPILING || (FOREGONE_DETAIL_IS_NAN(x) || ...) ? not_a_number : rule(x...));
    }
    const double result = rule(x...);
    return FOREGONE_DETAIL_IS_FINITE(result) ? result
                                             : foregone_math_this_function_overflows_a_double(result);
}

constexpr double checked_floor(double x) {
    const double whole = checked(whole_below, x);
    return wide || FOREGONE_DETAIL_MAGNITUDE(x) < 0x1p20
               ? whole
               : foregone_math_floor_and_ceil_need_under_1048576_where_double_has_32_bits(whole);
}

/// Two integers of one type keep it.
template <class A, class B>
using either_number = foregone::detail::conditional<integer<A> && foregone::detail::same_as<A, B>, A, double>;

template <bool Greater, class Number>
constexpr Number extreme(Number a, Number b) {
    const auto pick = [](Number x, Number y) { return (x < y) == Greater ? y : x; };
    if constexpr (integer<Number>) {
        return pick(a, b);
    } else {
        return checked(pick, a, b);
    }
}

inline constexpr double half_turn = 3.141592653589793_d;

} // namespace detail

inline constexpr double pi = detail::half_turn;

template <detail::number Number>
[[nodiscard]] constexpr double sin(Number radians) {
    const auto x = static_cast<double>(radians);
    return x == 0 ? x
           : FOREGONE_DETAIL_MAGNITUDE(x) <= detail::largest_angle
               ? detail::sine(x, 0)
               : detail::foregone_math_sin_needs_an_angle_within_1e7_or_on_avr_6400(detail::not_a_number);
}

template <detail::number Number>
[[nodiscard]] constexpr double cos(Number radians) {
    const auto x = static_cast<double>(radians);
    return FOREGONE_DETAIL_MAGNITUDE(x) <= detail::largest_angle
               ? detail::sine(x, 1)
               : detail::foregone_math_cos_needs_an_angle_within_1e7_or_on_avr_6400(detail::not_a_number);
}

template <detail::number Number>
[[nodiscard]] constexpr double atan(Number slope) {
    const auto x = static_cast<double>(slope);
    return FOREGONE_DETAIL_IS_FINITE(x) ? detail::arctangent(x)
                                        : detail::foregone_math_atan_needs_a_finite_number(x > 0   ? pi / 2
                                                                                           : x < 0 ? -pi / 2
                                                                                                   : x);
}

template <detail::number Number>
[[nodiscard]] constexpr double exp(Number exponent) {
    const auto x = static_cast<double>(exponent);
    if (!FOREGONE_DETAIL_IS_FINITE(x)) {
        return detail::foregone_math_exp_needs_a_finite_number(x < 0 ? 0 : x);
    }
    const double result = detail::exponential(x, 0);
    return FOREGONE_DETAIL_IS_FINITE(result) ? result : detail::foregone_math_exp_overflows_a_double(result);
}

/// The natural logarithm.
template <detail::number Number>
[[nodiscard]] constexpr double log(Number value) {
    return detail::checked_logarithm(static_cast<double>(value), {1, 0});
}

template <detail::number Number>
[[nodiscard]] constexpr double log2(Number value) {
    return detail::checked_logarithm(static_cast<double>(value), detail::to_base_2);
}

template <detail::number Number>
[[nodiscard]] constexpr double log10(Number value) {
    return detail::checked_logarithm(static_cast<double>(value), detail::to_base_10);
}

template <detail::number Base, detail::number Exponent>
[[nodiscard]] constexpr double pow(Base base, Exponent exponent) {
    const auto x = static_cast<double>(base), y = static_cast<double>(exponent);
    if (!FOREGONE_DETAIL_IS_FINITE(x) || !FOREGONE_DETAIL_IS_FINITE(y)) {
        return detail::foregone_math_pow_needs_finite_numbers(
            FOREGONE_DETAIL_COMPILING ? 0 : detail::signed_power(x, y));
    }
    const double result = detail::signed_power(x, y);
    return FOREGONE_DETAIL_IS_FINITE(result) ? result
           : x == 0 ? detail::foregone_math_pow_of_0_needs_an_exponent_of_0_or_more(result)
                    : detail::foregone_math_pow_overflows_a_double(result);
}

template <detail::number Number>
[[nodiscard]] constexpr double sqrt(Number value) {
    const auto x = static_cast<double>(value);
    if (!FOREGONE_DETAIL_IS_FINITE(x)) {
        return detail::foregone_math_sqrt_needs_a_finite_number(x < 0 ? detail::not_a_number : x);
    }
    return x > 0    ? detail::square_root(x)
           : x == 0 ? x
                    : detail::foregone_math_sqrt_needs_a_number_of_0_or_more(detail::not_a_number);
}

template <detail::number Number>
[[nodiscard]] constexpr double tan(Number radians) {
    const auto x = static_cast<double>(radians);
    return FOREGONE_DETAIL_MAGNITUDE(x) <= detail::largest_angle
               ? sin(x) / cos(x)
               : detail::foregone_math_tan_needs_an_angle_within_1e7_or_on_avr_6400(detail::not_a_number);
}

template <detail::number Number>
[[nodiscard]] constexpr double asin(Number sine) {
    const auto x = static_cast<double>(sine);
    return FOREGONE_DETAIL_MAGNITUDE(x) <= 1
               ? detail::bearing(x, detail::other_side(x))
               : detail::foregone_math_asin_and_acos_need_a_number_from_minus_1_to_1(detail::not_a_number);
}

template <detail::number Number>
[[nodiscard]] constexpr double acos(Number cosine) {
    const auto x = static_cast<double>(cosine);
    return FOREGONE_DETAIL_MAGNITUDE(x) <= 1
               ? detail::bearing(detail::other_side(x), x)
               : detail::foregone_math_asin_and_acos_need_a_number_from_minus_1_to_1(detail::not_a_number);
}

/// The angle of the point (x, y), from -pi to pi.
template <detail::number Up, detail::number Across>
[[nodiscard]] constexpr double atan2(Up y, Across x) {
    return detail::checked(detail::bearing, static_cast<double>(y), static_cast<double>(x));
}

template <detail::number Number>
[[nodiscard]] constexpr double exp2(Number exponent) {
    return detail::checked([](double x) { return detail::signed_power(2, x); },
                           static_cast<double>(exponent));
}

template <detail::number Number>
[[nodiscard]] constexpr double sinh(Number value) {
    return detail::checked(detail::hyperbolic_sine, static_cast<double>(value));
}

template <detail::number Number>
[[nodiscard]] constexpr double cosh(Number value) {
    return detail::checked([](double x) { return detail::half_sum_of_exponentials(x, 1); },
                           FOREGONE_DETAIL_MAGNITUDE(static_cast<double>(value)));
}

template <detail::number Number>
[[nodiscard]] constexpr double tanh(Number value) {
    return detail::checked(detail::hyperbolic_tangent, static_cast<double>(value));
}

template <detail::number Number>
[[nodiscard]] constexpr double erf(Number value) {
    return detail::checked(detail::error_function, static_cast<double>(value));
}

template <detail::number Number>
[[nodiscard]] constexpr double cbrt(Number value) {
    const auto root = [](double x) {
        return x == 0 || !FOREGONE_DETAIL_IS_FINITE(x)
                   ? x
                   : FOREGONE_DETAIL_WITH_SIGN_OF(detail::cube_root(FOREGONE_DETAIL_MAGNITUDE(x)), x);
    };
    return detail::checked(root, static_cast<double>(value));
}

template <detail::number Across, detail::number Up>
[[nodiscard]] constexpr double hypot(Across x, Up y) {
    const auto length = [](double a, double b) {
        const double longer = foregone::detail::larger(a, b);
        return longer == 0 || !FOREGONE_DETAIL_IS_FINITE(longer)
                   ? longer
                   : detail::hypotenuse(longer, foregone::detail::smaller(a, b));
    };
    return detail::checked(length, FOREGONE_DETAIL_MAGNITUDE(static_cast<double>(x)),
                           FOREGONE_DETAIL_MAGNITUDE(static_cast<double>(y)));
}

template <detail::number Number>
[[nodiscard]] constexpr double floor(Number value) {
    return detail::checked_floor(static_cast<double>(value));
}

template <detail::number Number>
[[nodiscard]] constexpr double ceil(Number value) {
    return -detail::checked_floor(-static_cast<double>(value));
}

// The parentheses keep these four names from the macros of board headers.

template <detail::number A, detail::number B, class Either = detail::either_number<A, B>>
[[nodiscard]] constexpr Either(min)(A a, B b) {
    return detail::extreme<false>(static_cast<Either>(a), static_cast<Either>(b));
}

template <detail::number A, detail::number B, class Either = detail::either_number<A, B>>
[[nodiscard]] constexpr Either(max)(A a, B b) {
    return detail::extreme<true>(static_cast<Either>(a), static_cast<Either>(b));
}

/// Halves go away from zero. From 2^20 up, an error of 4 ulp in a 32-bit argument is already a half.
template <detail::number Number>
[[nodiscard]] constexpr double(round)(Number value) {
    const auto x = static_cast<double>(value);
    return !FOREGONE_DETAIL_IS_FINITE(x) ? detail::foregone_math_round_needs_a_finite_number(x)
           : detail::wide || FOREGONE_DETAIL_MAGNITUDE(x) < 0x1p20
               ? detail::nearest_whole(x)
               : detail::foregone_math_round_needs_under_1048576_where_double_has_32_bits(
                     detail::nearest_whole(x));
}

/// An integer keeps its type.
template <detail::number Number>
[[nodiscard]] constexpr foregone::detail::conditional<detail::integer<Number>, Number, double>(abs)(
    Number value) {
    if constexpr (detail::signed_integer<Number>) {
        if (value == static_cast<Number>(Number{1} << (8 * sizeof(Number) - 1))) {
            detail::foregone_math_abs_of_the_least_integer_does_not_fit_its_type();
        }
        return value < 0 ? static_cast<Number>(-value) : value;
    } else if constexpr (detail::integer<Number>) {
        return value;
    } else {
        const double size = FOREGONE_DETAIL_MAGNITUDE(static_cast<double>(value));
        return FOREGONE_DETAIL_IS_FINITE(size) ? size : detail::foregone_math_abs_needs_a_finite_number(size);
    }
}

} // namespace foregone::math
