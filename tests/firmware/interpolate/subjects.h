/* CURVE(name, inputs, values) and MAP(name, first axis, second axis, values), of points.hpp. */
#pragma once

#define MEASURED_SUBJECTS(CURVE, MAP)                                                                        \
    CURVE(battery, battery_x, battery_y)                                                                     \
    CURVE(thermistor, thermistor_x, thermistor_y)                                                            \
    MAP(fuel, fuel_x, fuel_z, fuel_y)

#define INTEGER_SUBJECTS(CURVE, MAP)                                                                         \
    MEASURED_SUBJECTS(CURVE, MAP)                                                                            \
    CURVE(extreme, signed_ends, unsigned_swings)                                                             \
    CURVE(extreme_even, thirds, signed_swings)                                                               \
    CURVE(wrapping, tens, small_swings)                                                                      \
    CURVE(shifted, sixteenths, small_swings)                                                                 \
    CURVE(flat, tens, high_and_flat)                                                                         \
    MAP(extreme_map, signed_ends, thirds, extreme_cells)                                                     \
    MAP(steep_map, sixteenths, unsigned_ends, steep_cells)

#define FLOAT_SUBJECTS(CURVE, MAP)                                                                           \
    CURVE(float_values, signed_ends, gains)                                                                  \
    CURVE(float_axis, volts, small_swings)                                                                   \
    MAP(float_map, volts, tens, float_cells)
