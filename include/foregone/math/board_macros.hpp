// Arduino.h and others define round and abs as macros, which would rewrite fg::math::round(x). Each becomes
// a name that means ours after `math::`, and elsewhere a function whose body is the board's macro. Ours takes
// a pack, so that the board's is still chosen after `using namespace`.
#pragma once

#include <foregone/math/functions.hpp>

#ifdef round
constexpr auto foregone_round(auto value) {
    return round(value);
}
namespace foregone::math {
[[nodiscard]] constexpr double foregone_round(auto... value) {
    return (round)(value...);
}
} // namespace foregone::math
#undef round
#define round(...) foregone_round(__VA_ARGS__)
#endif

#ifdef abs
constexpr auto foregone_abs(auto value) {
    return abs(value);
}
namespace foregone::math {
[[nodiscard]] constexpr auto foregone_abs(auto... value) {
    return (abs)(value...);
}
} // namespace foregone::math
#undef abs
#define abs(...) foregone_abs(__VA_ARGS__)
#endif
