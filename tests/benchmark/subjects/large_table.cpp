// A table of COUNT entries of VALUES, in LAYOUT, and perhaps VERIFIED.
#include <foregone/tables.hpp>

namespace fg = foregone;

#ifndef VALUES
#define VALUES sine
#define COUNT 100
#endif
#ifndef LAYOUT
#define LAYOUT packed
#endif

// The sine stops short of a turn, so that no mirror helps.
inline constexpr auto sine = [](int n) {
    return static_cast<int16_t>(fg::math::round(32'767 * fg::math::sin(n * (5.9 / COUNT))));
};
inline constexpr auto parabola = [](int64_t n) { return static_cast<uint32_t>(n * (300'000 - n) / 1'000); };
inline constexpr auto noise = [](uint64_t n) {
    return static_cast<uint16_t>(n * n * n * 0x9E37'79B9'7F4A'7C15U >> 48U);
};
inline constexpr auto stairs = [](int64_t n) { return static_cast<uint8_t>(n * n / COUNT * 255 / COUNT); };

inline constexpr auto table = fg::tabulate<fg::LAYOUT>(fg::range<0, COUNT - 1>, VALUES);
#ifdef VERIFIED
static_assert(fg::verified(table));
#endif

int64_t read(int n) {
    return table[n];
}
