/* X(name, values, layout, tolerance): the tables whose lookups are measured, then all those that are read. */
#pragma once

#define MEASURED_SUBJECTS(X)                                                                                 \
    X(sine_exact, sine, smallest, 0)                                                                         \
    X(sine_within_2, sine, smallest, 2)                                                                      \
    X(gamma_exact, gamma, smallest, 0)                                                                       \
    X(thermistor_within_10, thermistor, smallest, 10)                                                        \
    X(tiles_exact, tiles, smallest, 0)                                                                       \
    X(twiddles_exact, twiddles, smallest, 0)

#define READ_SUBJECTS(X)                                                                                     \
    MEASURED_SUBJECTS(X)                                                                                     \
    X(dimmer_within_2, dimmer, smallest, 2)                                                                  \
    X(volume_within_2, volume, smallest, 2)                                                                  \
    X(phases_exact, phases, smallest, 0)                                                                     \
    X(narrow_curves, narrow, curves, 1)                                                                      \
    X(narrow_lines, narrow, lines, 1)                                                                        \
    X(wide_curves, wide, curves, 0)                                                                          \
    X(wide_coarse_curves, wide, curves, 1000)                                                                \
    X(wide_lines, wide, lines, 1000)                                                                         \
    X(palette_shared_blocks, palette, shared_blocks, 0)                                                      \
    X(biased_packed, biased, packed, 0)
