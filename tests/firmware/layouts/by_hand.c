/* The same lookups as a firmware developer would write them in C, over the same bytes. */
#include <layouts_measured.h>

/* On AVR, Clang's address space is quicker than pgm_read_byte. */
#ifdef __AVR__
#define FLASH __attribute__((address_space(1)))
#define BYTES(array) ((const FLASH uint8_t*)(uintptr_t)(array))
#define WORDS(array) ((const FLASH uint16_t*)(uintptr_t)(array))
#else
#define FLASH
#define BYTES(array) (array)
#define WORDS(array) (array)
#endif

/* A field that starts at `bit` and lies within one, two or three bytes. */
#define IN_1(array, bit, mask) ((unsigned)BYTES(array)[(bit) >> 3] >> ((bit) & 7) & (mask))
#define TWO_BYTES(array, bit) (BYTES(array)[(bit) >> 3] | (unsigned)BYTES(array)[((bit) >> 3) + 1] << 8)
#define IN_2(array, bit, mask) (TWO_BYTES(array, bit) >> ((bit) & 7) & (mask))
#define IN_3(array, bit, mask)                                                                               \
    ((TWO_BYTES(array, bit) | (uint32_t)BYTES(array)[((bit) >> 3) + 2] << 16) >> ((bit) & 7) & (mask))

uint16_t sine_curves(unsigned n) {
    const unsigned block = n >> 6;
    const int32_t x = (int32_t)(n & 63);
    const int32_t base = (int32_t)IN_3(sine_curves_stored_base_data, block * 18, 0x3FFFF);
    const int32_t rise = (int32_t)IN_3(sine_curves_stored_rise_data, block * 15, 0x7FFF) - 12848;
    const int32_t bend = (int32_t)IN_2(sine_curves_stored_bend_data, block * 9, 511) - 158;
    const int32_t height = (2 * rise + (bend * (64 - x) >> 3)) * x >> 7;
    return (uint16_t)((unsigned)((base + height) >> 2) + IN_1(sine_curves_stored_remainder_data, n, 1));
}

uint16_t sine_within_2(unsigned n) {
    if (n == 0 || n == 4095) {
        return n == 0 ? 32768 : 32717;
    }
    const unsigned block = n >> 7;
    const int32_t x = (int32_t)(n & 127);
    const int32_t base = (int32_t)WORDS(sine_within_2_stored_base_data)[block] + 1;
    const int32_t rise = (int32_t)IN_3(sine_within_2_stored_rise_data, block * 14, 0x3FFF) - 6396;
    const int32_t bend = (int32_t)IN_2(sine_within_2_stored_bend_data, block * 9, 511) - 157;
    const int32_t value = base + ((2 * rise + (bend * (128 - x) >> 4)) * x >> 8);
    return (uint16_t)(value < 0 ? 0 : value > 65535 ? 65535 : value);
}

uint8_t gamma_curves(unsigned n) {
    const unsigned block = n >> 7;
    const int32_t x = (int32_t)(n & 127);
    const int32_t base = (int32_t)IN_2(gamma_curves_stored_base_data, block * 7, 127);
    const int32_t rise = (int32_t)IN_2(gamma_curves_stored_rise_data, block * 9, 511);
    const int32_t bend = (int32_t)IN_1(gamma_curves_stored_bend_data, block * 4, 15) - 40;
    const int32_t height = (2 * rise + (bend * (128 - x) >> 4)) * x >> 8;
    return (uint8_t)((unsigned)((base + height) >> 1) + IN_1(gamma_curves_stored_remainder_data, n, 1));
}

int16_t thermistor_within_10(unsigned n) {
    const FLASH uint16_t* const starts = WORDS(thermistor_within_10_stored_start_data);
    unsigned low = 0;
    unsigned high = sizeof thermistor_within_10_stored_start_data / 2;
    while (high - low > 1) {
        const unsigned middle = (low + high) / 2;
        if (starts[middle] <= n) {
            low = middle;
        } else {
            high = middle;
        }
    }
    const int32_t slope = (int32_t)IN_3(thermistor_within_10_stored_slope_data, low * 14, 0x3FFF) - 13940;
    const int32_t change = (slope * (int32_t)(n - starts[low]) + 256) >> 9;
    return (int16_t)((int32_t)IN_3(thermistor_within_10_stored_level_data, low * 15, 0x7FFF) + change - 4000);
}

uint8_t tiles_shared_blocks(unsigned n) {
    const unsigned pair = IN_2(tiles_shared_blocks_stored_third_data, (n >> 7) * 3, 7) * 2 + (n >> 6 & 1);
    const unsigned row = IN_2(tiles_shared_blocks_stored_second_data, pair * 3, 7) * 8 + (n >> 3 & 7);
    const unsigned tile = IN_2(tiles_shared_blocks_stored_first_data, row * 3, 7) * 8 + (n & 7);
    return (uint8_t)IN_2(tiles_shared_blocks_stored_value_data, tile * 5, 31);
}
