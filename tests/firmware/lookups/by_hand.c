/* The same lookups as a firmware developer would write them in C, over the same bytes. */
#include "subjects.h"

#ifndef SUBJECT
#define SUBJECT one_bit
#endif

/* On AVR, Clang's address space is quicker than pgm_read_byte. */
#ifdef __AVR__
#define IN_FLASH(type, array) ((const __attribute__((address_space(1))) type*)(uintptr_t)(array))
#else
#define IN_FLASH(type, array) (array)
#endif

static inline unsigned one_bit(unsigned n) {
    return (unsigned)IN_FLASH(uint8_t, one_bit_data)[n >> 3] >> (n & 7) & 1;
}

static inline unsigned one_bit_from_1(unsigned n) {
    return (unsigned)IN_FLASH(uint8_t, one_bit_from_1_data)[(n - 1) >> 3] >> ((n - 1) & 7) & 1;
}

static inline unsigned five_bits(unsigned n) {
    const unsigned bit = n * 5;
    const unsigned low = IN_FLASH(uint8_t, five_bits_data)[bit >> 3];
    const unsigned high = IN_FLASH(uint8_t, five_bits_data)[(bit >> 3) + 1];
    return (low | high << 8) >> (bit & 7) & 31;
}

static inline unsigned thirteen_bits(unsigned n) {
    const unsigned bit = (n - 1) * 13;
    const uint32_t low = IN_FLASH(uint8_t, thirteen_bits_data)[bit >> 3];
    const uint32_t middle = IN_FLASH(uint8_t, thirteen_bits_data)[(bit >> 3) + 1];
    const uint32_t high = IN_FLASH(uint8_t, thirteen_bits_data)[(bit >> 3) + 2];
    return (unsigned)((low | middle << 8 | high << 16) >> (bit & 7) & 8191);
}

static inline unsigned sixteen_bits(unsigned n) {
    return IN_FLASH(uint16_t, sixteen_bits_data)[n];
}

static inline unsigned pieces(unsigned n) {
    unsigned low = 0;
    unsigned high = sizeof pieces_stored_start_data / sizeof pieces_stored_start_data[0];
    --n;
    while (high - low > 1) {
        const unsigned middle = (low + high) / 2;
        if (IN_FLASH(uint16_t, pieces_stored_start_data)[middle] <= n) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return IN_FLASH(uint16_t, pieces_stored_value_data)[low] +
           IN_FLASH(uint8_t, pieces_stored_slope_data)[low] *
               (n - IN_FLASH(uint16_t, pieces_stored_start_data)[low]);
}

static inline unsigned periodic(unsigned n) {
    if (n >= PREPERIOD) {
        n = PREPERIOD + (n - PREPERIOD) % PERIOD;
    }
    return (unsigned)IN_FLASH(uint8_t, periodic_data)[n >> 3] >> (n & 7) & 1;
}

unsigned lookup(unsigned n) {
    (void)one_bit, (void)one_bit_from_1, (void)five_bits, (void)thirteen_bits, (void)sixteen_bits,
        (void)pieces, (void)periodic;
    return SUBJECT(n);
}
