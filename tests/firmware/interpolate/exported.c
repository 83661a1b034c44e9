/* The same reads from the exported headers. */
#include "subjects.h"

#include <interpolated.h>

#define CURVE(name, ...)                                                                                     \
    int64_t read_##name(int64_t x, int64_t y) {                                                              \
        return (void)y, name##_get(x);                                                                       \
    }
#define MAP(name, ...)                                                                                       \
    int64_t read_##name(int64_t x, int64_t y) {                                                              \
        return name##_get(x, y);                                                                             \
    }
INTEGER_SUBJECTS(CURVE, MAP)

void read_floats(float x, int32_t n, float* values) {
    values[0] = float_values_get(n);
    values[1] = float_axis_get(x);
    values[2] = float_map_get(x, n % 32);
}
