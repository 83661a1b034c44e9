// The tables whose lookups are measured.
#pragma once

#include <foregone/tables.hpp>

#ifdef WITH_HANA
#include <foregone/hana/columns.hpp>
#endif

namespace subjects {

namespace fg = foregone;

struct reading {
    uint32_t offset;
    uint16_t code;
    uint8_t low;
    uint8_t high;
};

struct curve {
    uint16_t points[20];
};

inline constexpr auto to_half = [](int32_t n) { return static_cast<uint16_t>(n * 40'503); };
inline constexpr auto to_float = [](int32_t n) { return static_cast<float>(n * 7 - 100) / 8; };
inline constexpr auto to_square = [](int32_t i, int32_t j) { return to_half(i * 37 + j * j); };
inline constexpr auto from_0 = fg::range<0, 319>;
inline constexpr auto around_0 = fg::range<-40, 279>;

inline constexpr auto unpacked_integers = fg::tabulate<fg::unpacked>(from_0, to_half);
inline constexpr auto unpacked_signed_range = fg::tabulate<fg::unpacked>(around_0, to_half);
inline constexpr auto unpacked_floats = fg::tabulate<fg::unpacked>(from_0, to_float);
inline constexpr auto unpacked_floats_signed_range = fg::tabulate<fg::unpacked>(around_0, to_float);

inline constexpr auto grid = fg::tabulate(fg::grid(fg::range<0, 15>, fg::range<0, 19>), to_square);
inline constexpr auto signed_grid = fg::tabulate(fg::grid(fg::range<-3, 12>, fg::range<-8, 11>), to_square);

inline constexpr auto plain_struct_field = fg::tabulate(from_0, [](int32_t n) {
    return reading{static_cast<uint32_t>(n), to_half(n), static_cast<uint8_t>(n), 1};
});

inline constexpr auto curves = fg::tabulate<fg::unpacked>(fg::range<0, 15>, [](int32_t i) {
    curve made{};
    for (int32_t j = 0; j != 20; ++j) {
        made.points[j] = to_square(i, j);
    }
    return made;
});

#ifdef WITH_HANA
struct cell {
    BOOST_HANA_DEFINE_STRUCT(cell, (int32_t, offset), (uint16_t, code), (float, gain), (bool, valid));
};

inline constexpr auto hana_struct_field =
    fg::tabulate(from_0, [](int32_t n) { return cell{n % 13, to_half(n), to_float(n), n % 3 == 0}; });
#endif

} // namespace subjects
