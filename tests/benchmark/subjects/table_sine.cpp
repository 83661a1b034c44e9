// A 16-bit sine of 65,536 entries: ours in LAYOUT, or with PLAIN a constexpr std::array.
#ifdef PLAIN
#include <foregone/math.hpp>

#include <array>
#else
#include <foregone/tables.hpp>
#endif

#ifndef LAYOUT
#define LAYOUT packed
#endif

#ifdef FOREGONE_TEST_LINT
constexpr int size = 256;
#else
constexpr int size = 65'536;
#endif

inline constexpr auto sine = [](int n) {
    return static_cast<uint16_t>(32768 + 32767.5 * foregone::math::sin(n * (2 * foregone::math::pi / size)));
};

#ifdef PLAIN
inline constexpr auto table = [] {
    std::array<uint16_t, size> made{};
    for (int n = 0; n != size; ++n) {
        made[n] = sine(n);
    }
    return made;
}();
#else
inline constexpr auto table = foregone::tabulate<foregone::LAYOUT>(foregone::range<0, size - 1>, sine);
#endif

uint16_t look_up(uint16_t n) {
    return table[n];
}
