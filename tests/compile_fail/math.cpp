// In a constant, a bad argument is an error that names the function and the cause.
#include <foregone/math.hpp>

namespace math = foregone::math;

constexpr double infinity = __builtin_inf();
constexpr double not_a_number = __builtin_nan("");

// The last arguments that are accepted.
static_assert(math::sin(1e7) > 0 && math::cos(-1e7) < 0);
static_assert(math::exp(709.78) > 1e308 && math::exp(-1e300) == 0 && math::pow(2, 1023) == 0x1p1023);
static_assert(math::log(5e-324) < -744 && math::sqrt(-0.0) == 0 && math::abs(INT32_MIN + 1) == INT32_MAX);

// clang-format off
#ifdef CASE_sin_past_range // foregone_math_sin_needs_an_angle_within_1e7
constexpr auto misuse = math::sin(10'000'001);
#endif

#ifdef CASE_sin_nan // foregone_math_sin_needs_an_angle_within_1e7
constexpr auto misuse = math::sin(not_a_number);
#endif

#ifdef CASE_cos_past_range // foregone_math_cos_needs_an_angle_within_1e7
constexpr auto misuse = math::cos(-1e300);
#endif

#ifdef CASE_atan_nan // foregone_math_atan_needs_a_finite_number
constexpr auto misuse = math::atan(not_a_number);
#endif

#ifdef CASE_exp_nan // foregone_math_exp_needs_a_finite_number
constexpr auto misuse = math::exp(not_a_number);
#endif

#ifdef CASE_exp_just_overflows // foregone_math_exp_overflows_a_double
constexpr auto misuse = math::exp(709.79);
#endif

#ifdef CASE_exp_far_overflows // foregone_math_exp_overflows_a_double
constexpr auto misuse = math::exp(1e300);
#endif

#ifdef CASE_log_0 // foregone_math_log_needs_a_number_above_0
constexpr auto misuse = math::log(0);
#endif

#ifdef CASE_log_negative // foregone_math_log_needs_a_number_above_0
constexpr auto misuse = math::log(-1);
#endif

#ifdef CASE_log_infinity // foregone_math_log_needs_a_finite_number
constexpr auto misuse = math::log(infinity);
#endif

#ifdef CASE_log2_0 // foregone_math_log_needs_a_number_above_0
constexpr auto misuse = math::log2(0);
#endif

#ifdef CASE_log10_infinity // foregone_math_log_needs_a_finite_number
constexpr auto misuse = math::log10(infinity);
#endif

#ifdef CASE_pow_nan // foregone_math_pow_needs_finite_numbers
constexpr auto misuse = math::pow(1, not_a_number);
#endif

#ifdef CASE_pow_fraction_of_negative // foregone_math_pow_of_a_negative_number_needs_a_whole_exponent
constexpr auto misuse = math::pow(-8, 1.0 / 3);
#endif

#ifdef CASE_pow_divides_by_0 // foregone_math_pow_of_0_needs_an_exponent_of_0_or_more
constexpr auto misuse = math::pow(0, -1);
#endif

#ifdef CASE_pow_just_overflows // foregone_math_pow_overflows_a_double
constexpr auto misuse = math::pow(2, 1024);
#endif

#ifdef CASE_pow_far_overflows // foregone_math_pow_overflows_a_double
constexpr auto misuse = math::pow(-1e300, 1e308);
#endif

#ifdef CASE_sqrt_negative // foregone_math_sqrt_needs_a_number_of_0_or_more
constexpr auto misuse = math::sqrt(-1e-300);
#endif

#ifdef CASE_sqrt_nan // foregone_math_sqrt_needs_a_finite_number
constexpr auto misuse = math::sqrt(not_a_number);
#endif

#ifdef CASE_round_infinity // foregone_math_round_needs_a_finite_number
constexpr auto misuse = math::round(-infinity);
#endif

#ifdef CASE_abs_nan // foregone_math_abs_needs_a_finite_number
constexpr auto misuse = math::abs(not_a_number);
#endif

#ifdef CASE_abs_least_int8 // foregone_math_abs_of_the_least_integer_does_not_fit_its_type
constexpr auto misuse = math::abs(int8_t{-128});
#endif

#ifdef CASE_abs_least_int64 // foregone_math_abs_of_the_least_integer_does_not_fit_its_type
constexpr auto misuse = math::abs(INT64_MIN);
#endif

#ifdef CASE_tan_past_range // foregone_math_tan_needs_an_angle_within_1e7
constexpr auto misuse = math::tan(2e7);
#endif

#ifdef CASE_acos_past_1 // foregone_math_asin_and_acos_need_a_number_from_minus_1_to_1
constexpr auto misuse = math::acos(1.0000001);
#endif

#ifdef CASE_min_nan // foregone_math_this_function_needs_finite_numbers
constexpr auto misuse = math::min(1, not_a_number);
#endif

#ifdef CASE_cosh_overflows // foregone_math_this_function_overflows_a_double
constexpr auto misuse = math::cosh(710.5);
#endif

#ifdef CASE_hypot_overflows // foregone_math_this_function_overflows_a_double
constexpr auto misuse = math::hypot(1.5e308, 1.5e308);
#endif
