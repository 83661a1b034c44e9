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

REAL apart_pow(REAL x, REAL y) {
    return static_cast<REAL>(foregone::math::pow(x, y));
}
