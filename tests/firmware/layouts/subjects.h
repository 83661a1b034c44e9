/* X(name, values, layout, tolerance): the tables whose lookups are measured, then those that are only read.
 */
#pragma once

#define MEASURED_SUBJECTS(X)                                                                                 \
    X(sine_packed, sine, packed, 0)                                                                          \
    X(sine_pieces, sine, pieces, 0)                                                                          \
    X(sine_curves, sine, curves, 0)                                                                          \
    X(sine_within_2, sine, curves, 2)                                                                        \
    X(gamma_packed, gamma, packed, 0)                                                                        \
    X(gamma_curves, gamma, curves, 0)                                                                        \
    X(thermistor_packed, thermistor, packed, 0)                                                              \
    X(thermistor_within_10, thermistor, lines, 10)                                                           \
    X(tiles_packed, tiles, packed, 0)                                                                        \
    X(tiles_shared_blocks, tiles, shared_blocks, 0)

#define READ_SUBJECTS(X)                                                                                     \
    X(sine_curves, sine, curves, 0)                                                                          \
    X(sine_within_2, sine, curves, 2)                                                                        \
    X(gamma_curves, gamma, curves, 0)                                                                        \
    X(thermistor_within_10, thermistor, lines, 10)                                                           \
    X(tiles_shared_blocks, tiles, shared_blocks, 0)                                                          \
    X(narrow_curves, narrow, curves, 1)                                                                      \
    X(narrow_lines, narrow, lines, 1)                                                                        \
    X(wide_curves, wide, curves, 0)                                                                          \
    X(wide_coarse_curves, wide, curves, 1000)                                                                \
    X(wide_lines, wide, lines, 1000)                                                                         \
    X(palette_shared_blocks, palette, shared_blocks, 0)                                                      \
    X(biased_packed, biased, packed, 0)
