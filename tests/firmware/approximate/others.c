/* The measured subjects by libm's floats; or with LINES, by a plain table and linear interpolation. Each
 * table has the fewest points, 2^shift apart, whose chords are as close to the formula as the error allowed
 * less half. Only its size matters here. */
#include <math.h>
#include <stdint.h>

#ifdef LINES
#define BY_LINES(name, input, value, first, last, shift)                                                     \
    value name(input n) {                                                                                    \
        static const value points[(((last) - (first)) >> (shift)) + 2] = {1, 2};                             \
        const uint32_t at = (uint32_t)(n<(first) ? (first) : n>(last) ? (last) : n) - (first);               \
        const value* const near = points + (at >> (shift));                                                  \
        const int drop = (shift) > 15 ? (shift) - 15 : 0;                                                    \
        const int32_t along = (int32_t)((at & ((1UL << (shift)) - 1)) >> drop);                              \
        return (value)(near[0] +                                                                             \
                       (((near[1] - near[0]) * along + (1L << ((shift) - drop - 1))) >> ((shift) - drop)));  \
    }

BY_LINES(sine16, uint16_t, int16_t, 0, 65535, 6)
BY_LINES(sine32, uint32_t, int16_t, 0, 0xFFFFFFFF, 22)
BY_LINES(altitude, int32_t, int32_t, 30000, 110000, 7)
BY_LINES(pt100, uint32_t, int32_t, 4194304, 16377000, 16)
#else
int16_t sine16(uint16_t phase) {
    return (int16_t)lroundf(32767 * sinf((float)phase * (6.2831853F / 65536)));
}

int16_t sine32(uint32_t phase) {
    return (int16_t)lroundf(32767 * sinf((float)phase * (6.2831853F / 4294967296.0F)));
}

int32_t altitude(int32_t pascals) {
    return (int32_t)lroundf(4433000 * (1 - powf((float)pascals / 101325, 0.190295F)));
}

int32_t pt100(uint32_t code) {
    const float a = 3.9083e-3F, b = -5.775e-7F, rise = (float)code / 4194304 - 1;
    return (int32_t)lroundf(2000 * rise / (a + sqrtf(a * a + 4 * b * rise)));
}
#endif
