/* The measured lookups as a firmware developer writes them: a binary search, and a division in the narrowest
   type that serves. */
#include <interpolated.h>

/* On AVR, Clang's address space is quicker than pgm_read_word. */
#ifdef __AVR__
#define FLASH __attribute__((address_space(1)))
#define SECTION ".progmem."
#else
#define FLASH
#define SECTION ".rodata."
#endif

/* Each has its own section, so that a lookup is charged only for its own. */
#define POINTS(type, name)                                                                                   \
    static const FLASH type name[] __attribute__((section(SECTION #name))) = LIST_##name

POINTS(uint16_t, battery_x);
POINTS(uint8_t, battery_y);
POINTS(uint16_t, thermistor_x);
POINTS(int16_t, thermistor_y);
POINTS(uint16_t, fuel_x);
POINTS(uint16_t, fuel_z);
POINTS(uint16_t, fuel_y);

static inline unsigned segment_of(const FLASH uint16_t* axis, unsigned high, unsigned x) {
    unsigned low = 0;
    while (high - low > 1) {
        const unsigned middle = (low + high) / 2;
        if (axis[middle] <= x) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

uint8_t battery(int16_t millivolts) {
    if (millivolts <= 3000 || millivolts >= 4200) {
        return millivolts <= 3000 ? 0 : 100;
    }
    const unsigned x = (unsigned)millivolts, i = segment_of(battery_x, 10, x);
    const unsigned rise = (unsigned)(battery_y[i + 1] - battery_y[i]),
                   run = (unsigned)(battery_x[i + 1] - battery_x[i]);
    return (uint8_t)(battery_y[i] + rise * (x - battery_x[i]) / run);
}

static inline int32_t between(int32_t from, int32_t to, unsigned along, unsigned run) {
    return from + (to - from) * (int32_t)along / (int32_t)run;
}

int16_t thermistor(uint16_t x) {
    if (x <= thermistor_x[0] || x >= thermistor_x[63]) {
        return x <= thermistor_x[0] ? thermistor_y[0] : thermistor_y[63];
    }
    const unsigned i = segment_of(thermistor_x, 63, x);
    return (int16_t)between(thermistor_y[i], thermistor_y[i + 1], (unsigned)(x - thermistor_x[i]),
                            (unsigned)(thermistor_x[i + 1] - thermistor_x[i]));
}

uint16_t fuel(uint16_t rpm, uint16_t load) {
    const unsigned x = rpm < 600    ? 600
                       : rpm > 7200 ? 7200
                                    : rpm,
                   z = load < 15    ? 15
                       : load > 250 ? 250
                                    : load;
    const unsigned i = segment_of(fuel_x, 15, x), j = segment_of(fuel_z, 15, z);
    const FLASH uint16_t* const corner = &fuel_y[i * 16 + j];
    const unsigned along = z - fuel_z[j], run = (unsigned)(fuel_z[j + 1] - fuel_z[j]);
    return (uint16_t)between(between(corner[0], corner[1], along, run),
                             between(corner[16], corner[17], along, run), x - fuel_x[i],
                             (unsigned)(fuel_x[i + 1] - fuel_x[i]));
}
