/* X(name, input type, first, last): the formulas that are measured, then those that are only read. */
#pragma once

#define SINE_SUBJECTS(X) X(sine16, uint16_t, 0, 65535) X(sine32, uint32_t, 0, 0xFFFFFFFF)

#define MEASURED_SUBJECTS(X)                                                                                 \
    SINE_SUBJECTS(X) X(altitude, int32_t, 30000, 110000) X(pt100, uint32_t, 4194304, 16377000)

#define AVR_SUBJECTS(X) SINE_SUBJECTS(X) X(root, int16_t, -100, 3000) X(cosine, int16_t, -1, 1022)

#define ALL_SUBJECTS(X)                                                                                      \
    MEASURED_SUBJECTS(X)                                                                                     \
    X(root, int16_t, -100, 3000)                                                                             \
    X(cosine, int16_t, -1, 1022) X(huge, int32_t, -50000, 50001) X(coarse, int32_t, -9, 9000)
