/* The reads of library.cpp, from the exported C. */
#include "subjects.h"

#include <formulas_exported.h>

#define READ(name, type, first, last)                                                                        \
    int64_t read_##name(int64_t n) {                                                                         \
        return (int64_t)name##_get(n);                                                                       \
    }

ALL_SUBJECTS(READ)
