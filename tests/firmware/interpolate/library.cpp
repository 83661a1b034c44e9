// The lookups to measure, and for each subject one that takes and gives the widest numbers.
#include "tables.hpp"

extern "C" uint8_t battery(int16_t millivolts) {
    return test::battery(millivolts);
}

extern "C" int16_t thermistor(uint16_t reading) {
    return test::thermistor(reading);
}

extern "C" uint16_t fuel(uint16_t rpm, uint16_t load) {
    return test::fuel(rpm, load);
}

#define CURVE(name, ...)                                                                                     \
    extern "C" int64_t read_##name(int64_t x, int64_t) {                                                     \
        return test::name(x);                                                                                \
    }
#define MAP(name, ...)                                                                                       \
    extern "C" int64_t read_##name(int64_t x, int64_t y) {                                                   \
        return test::name(x, y);                                                                             \
    }
INTEGER_SUBJECTS(CURVE, MAP)

extern "C" void read_floats(float x, int32_t n, float* values) {
    values[0] = test::float_values(n);
    values[1] = test::float_axis(x);
    values[2] = test::float_map(x, n % 32);
}
