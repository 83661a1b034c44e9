// The compiler's built-ins for floating point. They are macros, because a call costs constexpr steps.
#pragma once

#define FOREGONE_DETAIL_INFINITY __builtin_inf()
#define FOREGONE_DETAIL_NAN __builtin_nan("")
#define FOREGONE_DETAIL_IS_FINITE(x) __builtin_isfinite(x)
#define FOREGONE_DETAIL_IS_NAN(x) __builtin_isnan(x)
#define FOREGONE_DETAIL_WITH_SIGN_OF(x, sign) __builtin_copysign(x, sign)
#define FOREGONE_DETAIL_MAGNITUDE(x) __builtin_fabs(x)
