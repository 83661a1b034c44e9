// What each part of a lookup adds to a program's flash, on each chip. The prices are a least-squares fit to
// the linked sizes of varied tables at -Os; `tests/run firmware flash` holds their sums to those sizes.
#pragma once

#include <foregone/base/traits.hpp>

namespace foregone {

/// Cortex-M0, Cortex-M3, RV32IMAC and ATmega328P, each of which stands for its like.
enum class chip : uint8_t { m0, m3, rv32, avr };

namespace detail {

#if defined(FOREGONE_CHIP)
inline constexpr chip this_chip = chip::FOREGONE_CHIP;
#elif defined(__AVR__)
inline constexpr chip this_chip = chip::avr;
#elif defined(__riscv) && __SIZEOF_POINTER__ == 4
inline constexpr chip this_chip = chip::rv32;
#elif defined(__thumb2__) && __ARM_ARCH_PROFILE == 'M'
inline constexpr chip this_chip = chip::m3;
#else
inline constexpr chip this_chip = chip::m0;
#endif

/// A price with a `routine` bit is that of code which all lookups share, such as libgcc's.
struct price {
    uint16_t on[4];
    unsigned routine = 0;
};

struct flash_tally {
    chip target = this_chip;
    uint64_t data = 0;
    uint32_t code = 0;
    unsigned routines = 0;

    constexpr void add(const price& each, unsigned times = 1) {
        if (times != 0 && (routines & each.routine) == 0) {
            code += each.on[static_cast<unsigned>(target)] * (each.routine != 0 ? 1 : times);
            routines |= each.routine;
        }
    }

    /// The price for arithmetic of 16 bits, of 32 or of 64.
    constexpr void add(const price (&each)[3], unsigned bits, unsigned times = 1) {
        add(each[bits <= 16 ? 0 : bits <= 32 ? 1 : 2], times);
    }

    constexpr uint64_t total() const { return data + code; }
};

// clang-format off
namespace prices {
// Any table.
inline constexpr price value[3] = {{{4, 4, 7, 0}}, {{0, 0, 0, 0}}, {{0, 0, 0, 15}}};
inline constexpr price index_offset = {{4, 5, 8, 8}};
inline constexpr price index_clamp[3] = {{{16, 14, 15, 30}}, {{18, 11, 11, 67}}, {{20, 18, 20, 50}}};
inline constexpr price grid_axis = {{2, 0, 4, 18}};
inline constexpr price interval = {{20, 20, 25, 67}};
// Reading a cell.
inline constexpr price cell = {{8, 7, 6, 13}};
inline constexpr price cell_byte = {{2, 2, 2, 4}};
inline constexpr price field[3] = {{{18, 20, 21, 45}}, {{17, 20, 15, 54}}, {{18, 44, 15, 48}}};
inline constexpr price field_byte = {{8, 7, 15, 17}};
inline constexpr price field_product = {{7, 10, 0, 5}};
inline constexpr price field_long_index = {{0, 0, 0, 83}};
inline constexpr price immediate = {{10, 9, 11, 20}};
inline constexpr price bias[3] = {{{4, 1, 3, 3}}, {{9, 7, 8, 4}}, {{23, 8, 39, 24}}};
// Layouts.
inline constexpr price search = {{28, 26, 41, 51}};
inline constexpr price piece[3] = {{{11, 11, 25, 52}}, {{10, 7, 22, 48}}, {{14, 3, 20, 69}}};
inline constexpr price line[3] = {{{16, 18, 25, 69}}, {{17, 18, 29, 69}}, {{60, 41, 58, 162}}};
inline constexpr price block_cut = {{10, 10, 11, 20}};
inline constexpr price curve = {{0, 0, 0, 0}};
inline constexpr price curve_term[3] = {{{12, 15, 21, 56}}, {{12, 14, 19, 112}}, {{40, 33, 58, 124}}};
inline constexpr price curve_call = {{0, 0, 0, 46}};
inline constexpr price curve_sum[3] = {{{3, 3, 2, 2}}, {{0, 0, 0, 0}}, {{12, 3, 4, 62}}};
inline constexpr price curve_step = {{2, 0, 0, 4}};
inline constexpr price clamp[3] = {{{6, 6, 12, 14}}, {{10, 12, 16, 61}}, {{20, 20, 20, 65}}};
inline constexpr price rescale[3] = {{{0, 0, 0, 15}}, {{5, 4, 6, 21}}, {{8, 16, 0, 54}}};
inline constexpr price exact_end = {{6, 5, 4, 12}};
// Arrangements.
inline constexpr price mirror = {{12, 12, 22, 30}};
inline constexpr price inversion[3] = {{{12, 17, 9, 18}}, {{19, 16, 14, 21}}, {{26, 16, 14, 58}}};
inline constexpr price row_signs = {{18, 14, 16, 23}};
inline constexpr price row = {{0, 0, 0, 15}};
inline constexpr price series = {{0, 0, 0, 6}};
inline constexpr price thirds = {{13, 11, 15, 41}};
// Formulas.
inline constexpr price segment = {{0, 0, 0, 12}};
inline constexpr price segment_term[3] = {{{0, 0, 0, 0}}, {{8, 9, 11, 99}}, {{33, 28, 47, 187}}};
inline constexpr price segment_lift = {{8, 15, 37, 13}};
inline constexpr price split_product = {{10, 11, 22, 100}};
// Curves and maps.
inline constexpr price axis_shift = {{14, 11, 15, 52}};
inline constexpr price axis_product[3] = {{{24, 24, 24, 50}}, {{17, 21, 23, 70}}, {{43, 36, 48, 99}}};
inline constexpr price map[3] = {{{80, 70, 80, 200}}, {{61, 63, 101, 390}}, {{187, 141, 227, 587}}};
inline constexpr price map_halves = {{195, 133, 239, 1198}};
inline constexpr price real_axis = {{71, 89, 68, 209}};
inline constexpr price real_blend = {{56, 43, 68, 209}};
// Keys and words.
inline constexpr price key_check[3] = {{{10, 10, 10, 20}}, {{13, 14, 18, 42}}, {{20, 21, 29, 89}}};
inline constexpr price key_search[3] = {{{30, 30, 30, 60}}, {{45, 45, 63, 142}}, {{46, 46, 52, 250}}};
inline constexpr price key_hash = {{54, 55, 85, 206}};
inline constexpr price word_search = {{50, 62, 67, 136}};
inline constexpr price word_hash = {{87, 98, 137, 286}};
inline constexpr price word_letters = {{8, 8, 8, 30}};
inline constexpr price word_starts = {{17, 1, 9, 25}};
inline constexpr price word_case = {{20, 21, 39, 50}};
inline constexpr price text = {{11, 27, 27, 9}};
// Shared routines.
inline constexpr price short_curve = {{0, 0, 0, 101}, 1};
inline constexpr price multiply_32 = {{0, 1, 0, 78}, 2};
inline constexpr price multiply_64 = {{88, 0, 1, 232}, 4};
inline constexpr price shift_64 = {{22, 0, 14, 28}, 8};
inline constexpr price divide = {{286, 6, 0, 17}, 16};
inline constexpr price floats = {{2893, 1181, 3022, 786}, 32};
inline constexpr price doubles = {{5844, 1863, 5189, 1000}, 64};
inline constexpr price to_float = {{95, 30, 123, 82}, 128};
inline constexpr price from_float = {{145, 120, 230, 240}, 256};
} // namespace prices
// clang-format on

} // namespace detail
} // namespace foregone
