// The functions for accuracy.cpp, built with the flags under test. With Clang's -mdouble=32 they take the
// paths that AVR does. REAL is the host's type that has the width of this double.
#include <foregone/math.hpp>

#ifndef REAL
#define REAL double
#endif

#define APART(name)                                                                                          \
    REAL apart_##name(REAL x) {                                                                              \
        return static_cast<REAL>(foregone::math::name(x));                                                   \
    }
APART(sin)
APART(cos)
APART(atan)
APART(exp)
APART(log)
APART(log2)
APART(log10)
APART(sqrt)
APART(tan)
APART(asin)
APART(acos)
APART(exp2)
APART(sinh)
APART(cosh)
APART(tanh)
APART(erf)
APART(cbrt)

#define APART_2(name)                                                                                        \
    REAL apart_##name(REAL x, REAL y) {                                                                      \
        return static_cast<REAL>(foregone::math::name(x, y));                                                \
    }
APART_2(pow)
APART_2(atan2)
APART_2(hypot)
