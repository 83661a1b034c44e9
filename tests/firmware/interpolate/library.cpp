// The lookups to measure, and for each subject one that takes and gives the widest numbers.
#include "tables.hpp"

extern "C" uint8_t battery(int16_t millivolts) {
    return calibrations::battery(millivolts);
}

extern "C" int16_t thermistor(uint16_t reading) {
    return calibrations::thermistor(reading);
}

extern "C" uint16_t fuel(uint16_t rpm, uint16_t load) {
    return calibrations::fuel(rpm, load);
}

#define CURVE(name, ...)                                                                                     \
    extern "C" int64_t read_##name(int64_t x, int64_t) {                                                     \
        return calibrations::name(x);                                                                        \
    }
#define MAP(name, ...)                                                                                       \
    extern "C" int64_t read_##name(int64_t x, int64_t y) {                                                   \
        return calibrations::name(x, y);                                                                     \
    }
INTEGER_SUBJECTS(CURVE, MAP)

extern "C" void read_floats(float x, int32_t n, float* values) {
    values[0] = calibrations::float_values(n);
    values[1] = calibrations::float_axis(x);
    values[2] = calibrations::float_map(x, n % 32);
}
