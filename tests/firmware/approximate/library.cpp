// For each subject, a lookup to measure, and one that gives 64 bits for any input.
#include "subjects.hpp"

#define LOOKUP(name, type, first, last)                                                                      \
    extern "C" decltype(subjects::name(0)) name(type n) {                                                    \
        return subjects::name(n);                                                                            \
    }

#define READ(name, type, first, last)                                                                        \
    extern "C" int64_t read_##name(int64_t n) {                                                              \
        return static_cast<int64_t>(subjects::name(n));                                                      \
    }

#ifdef __AVR__
SINE_SUBJECTS(LOOKUP)
AVR_SUBJECTS(READ)
#else
MEASURED_SUBJECTS(LOOKUP)
ALL_SUBJECTS(READ)
#endif
