// The compiler's built-ins for floating point, in forms that hold under -ffast-math and its like. They are
// macros, because a call costs constexpr steps.
#pragma once

#include <foregone/base/traits.hpp>

namespace foregone::detail {

/// Unsigned, because Clang 19 gets a signed 32-bit shift by 23 wrong on AVR at -O0.
using double_bits = unsigned_with<8 * sizeof(double)>;
inline constexpr int fraction_bits = __DBL_MANT_DIG__ - 1;
inline constexpr double_bits bits_of_infinity = ~double_bits{0} << (fraction_bits + 1) >> 1U;

/// With these flags GCC lets a constant divide by 0 or overflow, which is otherwise an error.
#if !defined(__clang__) && (defined(__NO_TRAPPING_MATH__) || __FINITE_MATH_ONLY__)
inline constexpr bool float_faults_pass = true;
#else
inline constexpr bool float_faults_pass = false;
#endif

} // namespace foregone::detail

#define FOREGONE_DETAIL_WITH_SIGN_OF(x, sign) __builtin_copysign(x, sign)
#define FOREGONE_DETAIL_MAGNITUDE(x) __builtin_fabs(x)

// By the bits, since -ffinite-math-only makes the built-in tests call every number finite.
#define FOREGONE_DETAIL_SIZE_BITS(x)                                                                         \
    (__builtin_bit_cast(::foregone::detail::double_bits, static_cast<double>(x)) << 1U >> 1U)
#define FOREGONE_DETAIL_IS_FINITE(x) (FOREGONE_DETAIL_SIZE_BITS(x) < ::foregone::detail::bits_of_infinity)
#define FOREGONE_DETAIL_IS_NAN(x) (FOREGONE_DETAIL_SIZE_BITS(x) > ::foregone::detail::bits_of_infinity)

// Around a board's macro as a function, where an argument that was a constant no longer is one.
#define FOREGONE_DETAIL_BEGIN_BOARD_MACROS                                                                   \
    FOREGONE_DETAIL_BEGIN_USER_CALLS _Pragma("GCC diagnostic ignored \"-Wsign-compare\"")

// Sums that recover a rounding error must be done as they are written. GCC is told so around functions, and
// Clang at the start of each.
#if defined(__ASSOCIATIVE_MATH__) && !defined(__clang__)
#define FOREGONE_DETAIL_BEGIN_EXACT_SUMS                                                                     \
    _Pragma("GCC push_options") _Pragma("GCC optimize(\"no-unsafe-math-optimizations\")")
#define FOREGONE_DETAIL_END_EXACT_SUMS _Pragma("GCC pop_options")
#else
#define FOREGONE_DETAIL_BEGIN_EXACT_SUMS
#define FOREGONE_DETAIL_END_EXACT_SUMS
#endif
#ifdef __clang__
#define FOREGONE_DETAIL_EXACT_SUMS _Pragma("clang fp reassociate(off)")
#else
#define FOREGONE_DETAIL_EXACT_SUMS
#endif
