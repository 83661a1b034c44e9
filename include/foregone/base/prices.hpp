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
inline constexpr price value[3] = {{{3, 2, 4, 0}}, {{0, 0, 1, 7}}, {{0, 0, 0, 17}}};
inline constexpr price index_offset = {{6, 5, 5, 2}};
inline constexpr price index_clamp[3] = {{{15, 13, 15, 19}}, {{0, 0, 0, 37}}, {{20, 18, 20, 50}}};
inline constexpr price grid_axis = {{0, 1, 5, 26}};
inline constexpr price interval = {{17, 18, 24, 64}};
// Reading a cell.
inline constexpr price cell = {{6, 7, 9, 11}};
inline constexpr price cell_byte = {{2, 2, 2, 5}};
inline constexpr price field[3] = {{{22, 24, 24, 42}}, {{17, 23, 20, 57}}, {{12, 39, 26, 60}}};
inline constexpr price field_byte = {{10, 7, 12, 9}};
inline constexpr price field_product = {{3, 9, 4, 19}};
inline constexpr price field_long_index = {{0, 0, 0, 82}};
inline constexpr price immediate = {{7, 7, 10, 20}};
inline constexpr price immediate_word = {{3, 2, 3, 2}};
inline constexpr price bias[3] = {{{3, 0, 2, 6}}, {{8, 7, 9, 0}}, {{24, 12, 27, 21}}};
// Layouts.
inline constexpr price search = {{31, 28, 39, 52}};
inline constexpr price piece[3] = {{{13, 11, 23, 54}}, {{6, 5, 18, 49}}, {{11, 2, 20, 61}}};
inline constexpr price line[3] = {{{18, 19, 24, 71}}, {{16, 18, 30, 77}}, {{57, 40, 46, 146}}};
inline constexpr price block_cut = {{0, 0, 2, 0}};
inline constexpr price block_offset = {{12, 12, 7, 31}};
inline constexpr price curve = {{0, 0, 0, 0}};
inline constexpr price curve_term[3] = {{{17, 15, 14, 57}}, {{15, 14, 16, 108}}, {{25, 34, 52, 118}}};
inline constexpr price curve_call = {{0, 0, 0, 47}};
inline constexpr price curve_sum[3] = {{{2, 3, 4, 5}}, {{2, 0, 2, 0}}, {{9, 6, 5, 60}}};
inline constexpr price curve_step = {{0, 0, 0, 11}};
inline constexpr price clamp[3] = {{{9, 7, 11, 7}}, {{9, 11, 17, 56}}, {{20, 20, 20, 68}}};
inline constexpr price rescale[3] = {{{0, 0, 1, 0}}, {{2, 4, 0, 18}}, {{6, 14, 3, 62}}};
inline constexpr price exact_end = {{8, 6, 6, 12}};
// Arrangements.
inline constexpr price mirror = {{6, 6, 15, 24}};
inline constexpr price far_mirror = {{6, 0, 0, 7}};
inline constexpr price inversion[3] = {{{25, 30, 22, 4}}, {{29, 36, 20, 34}}, {{17, 24, 30, 62}}};
inline constexpr price row_signs = {{11, 7, 12, 59}};
inline constexpr price row = {{0, 0, 0, 0}};
inline constexpr price series = {{0, 0, 0, 0}};
inline constexpr price thirds = {{7, 10, 17, 65}};
// Formulas.
inline constexpr price segment = {{0, 0, 0, 0}};
inline constexpr price segment_term[3] = {{{0, 0, 0, 0}}, {{10, 9, 8, 115}}, {{39, 31, 49, 204}}};
inline constexpr price segment_lift = {{12, 17, 42, 26}};
inline constexpr price split_product = {{22, 19, 26, 100}};
// Curves and maps.
inline constexpr price axis_shift = {{15, 12, 26, 63}};
inline constexpr price axis_product[3] = {{{24, 24, 24, 50}}, {{16, 17, 23, 78}}, {{7, 5, 19, 90}}};
inline constexpr price map[3] = {{{80, 70, 80, 200}}, {{62, 71, 96, 430}}, {{213, 154, 228, 640}}};
inline constexpr price map_halves = {{279, 225, 340, 1187}};
inline constexpr price real_axis = {{68, 98, 66, 178}};
inline constexpr price real_blend = {{39, 23, 45, 175}};
// Keys and words.
inline constexpr price key_check[3] = {{{10, 10, 10, 20}}, {{10, 9, 13, 38}}, {{10, 9, 15, 70}}};
inline constexpr price key_search[3] = {{{30, 30, 30, 60}}, {{28, 22, 33, 101}}, {{26, 22, 28, 162}}};
inline constexpr price key_hash = {{31, 34, 57, 155}};
inline constexpr price word_search = {{53, 63, 67, 138}};
inline constexpr price word_hash = {{86, 95, 133, 306}};
inline constexpr price word_letters = {{8, 8, 8, 30}};
inline constexpr price word_starts = {{14, 1, 9, 24}};
inline constexpr price word_case = {{24, 26, 41, 44}};
inline constexpr price text = {{14, 29, 30, 10}};
// Shared routines.
inline constexpr price short_curve = {{0, 0, 0, 101}, 1};
inline constexpr price multiply_32 = {{4, 1, 0, 70}, 2};
inline constexpr price multiply_64 = {{91, 0, 1, 230}, 4};
inline constexpr price shift_64 = {{15, 0, 23, 34}, 8};
inline constexpr price divide = {{283, 5, 0, 36}, 16};
inline constexpr price floats = {{2896, 1203, 3023, 820}, 32};
inline constexpr price doubles = {{5861, 1877, 5213, 1000}, 64};
inline constexpr price to_float = {{99, 29, 129, 88}, 128};
inline constexpr price from_float = {{228, 117, 329, 333}, 256};
} // namespace prices
// clang-format on

} // namespace detail
} // namespace foregone
