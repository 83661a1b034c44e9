/* The same reads from the exported headers. */
#include "subjects.h"

#include <layouts_read.h>
#include <stdbool.h>

#define READ(name, values, layout, tolerance)                                                                \
    bool read_##name(unsigned n, int64_t* value) {                                                           \
        *value = n <= name##_LAST ? name##_get((uint16_t)n) : 0;                                             \
        return n <= name##_LAST;                                                                             \
    }

READ_SUBJECTS(READ)
