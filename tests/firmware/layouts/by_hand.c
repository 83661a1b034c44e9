/* Some of the lookups as a firmware developer would write them in C, over the same bytes. */
#include <layout_tables.h>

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

static inline uint16_t sine_within_2_by_hand(unsigned n) {
    if (n == 4095) {
        return 32717;
    }
    const unsigned from_middle = n > 2048 ? n - 2048 : 2048 - n;
    const unsigned from_peak = from_middle > 1024 ? from_middle - 1024 : 1024 - from_middle;
    const unsigned block = from_peak >> 7;
    const int32_t x = (int32_t)(from_peak & 127);
    const int32_t rise = (int16_t)WORDS(sine_within_2_stored_rise_data)[block];
    const int32_t bend = BYTES(sine_within_2_stored_bend_data)[block];
    const int32_t height = (2 * rise + (bend * (128 - x) >> 4)) * x >> 8;
    const uint16_t value =
        (uint16_t)(32768U + WORDS(sine_within_2_stored_base_data)[block] + (unsigned)height);
    return n > 2048 ? (uint16_t)~value : value;
}

static inline int16_t thermistor_within_10_by_hand(unsigned n) {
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
    const int32_t slope = (int16_t)WORDS(thermistor_within_10_stored_slope_data)[low];
    const int32_t change = (slope * (int32_t)(n - starts[low]) + 256) >> 9;
    return (int16_t)((int32_t)WORDS(thermistor_within_10_stored_level_data)[low] + change - 4000);
}

static inline uint8_t tiles_exact_by_hand(unsigned n) {
    const FLASH uint8_t* const rows = BYTES(tiles_exact_stored_second_data);
    const unsigned bit = (n >> 6) * 3;
    const unsigned row = sizeof tiles_exact_stored_second_data == 64
                             ? rows[n >> 6]
                             : (rows[bit >> 3] | (unsigned)rows[(bit >> 3) + 1] << 8) >> (bit & 7) & 7;
    const unsigned tile = BYTES(tiles_exact_stored_first_data)[row * 8 + (n >> 3 & 7)];
    return BYTES(tiles_exact_stored_value_data)[tile * 8 + (n & 7)];
}

/* One at a time, since on AVR a file's arrays share a section. */
#ifndef READER
#define READER tiles_exact_by_hand
#endif
__typeof__(READER(0)) lookup(unsigned n) {
    return READER(n);
}
