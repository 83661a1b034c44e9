// Arduino.h and others define round, abs, min and max as macros, which would rewrite fg::math::round(x). Each
// becomes a name that means ours after `math::`, and elsewhere a function whose body is the board's macro.
// Ours takes a pack, so that the board's is still chosen after `using namespace`.
#pragma once

#include <foregone/math/real_functions.hpp>

#define FOREGONE_DETAIL_OURS(name, board_name)                                                               \
    namespace foregone::math {                                                                               \
    [[nodiscard]] constexpr auto board_name(auto... value) {                                                 \
        return (name)(value...);                                                                             \
    }                                                                                                        \
    }

FOREGONE_DETAIL_BEGIN_BOARD_MACROS
#ifdef round
constexpr auto foregone_round(auto value) {
    return round(value);
}
FOREGONE_DETAIL_OURS(round, foregone_round)
#undef round
#define round(...) foregone_round(__VA_ARGS__)
#endif

#ifdef abs
constexpr auto foregone_abs(auto value) {
    return abs(value);
}
FOREGONE_DETAIL_OURS(abs, foregone_abs)
#undef abs
#define abs(...) foregone_abs(__VA_ARGS__)
#endif

#ifdef min
constexpr auto foregone_min(auto a, auto b) {
    return min(a, b);
}
FOREGONE_DETAIL_OURS(min, foregone_min)
#undef min
#define min(...) foregone_min(__VA_ARGS__)
#endif

#ifdef max
constexpr auto foregone_max(auto a, auto b) {
    return max(a, b);
}
FOREGONE_DETAIL_OURS(max, foregone_max)
#undef max
#define max(...) foregone_max(__VA_ARGS__)
#endif
FOREGONE_DETAIL_END_USER_CALLS
#undef FOREGONE_DETAIL_OURS
