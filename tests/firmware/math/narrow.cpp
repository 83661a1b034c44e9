// The functions for the host, built with Clang's -mdouble=32 so that they take the paths that AVR does.
#include <foregone/math.hpp>

namespace math = foregone::math;

#define NARROW(name)                                                                                         \
    float narrow_##name(float x) {                                                                           \
        return static_cast<float>(math::name(x));                                                            \
    }
NARROW(sin)
NARROW(cos)
NARROW(atan)
NARROW(exp)
NARROW(log)
NARROW(sqrt)

float narrow_pow(float x, float y) {
    return static_cast<float>(math::pow(x, y));
}
