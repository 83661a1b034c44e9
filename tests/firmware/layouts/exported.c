/* The same lookups and reads from the exported headers. */
#include "subjects.h"

#include <layout_tables.h>
#include <stdbool.h>

#define READ(name, values, layout, tolerance)                                                                \
    bool read_##name(unsigned n, int64_t* value) {                                                           \
        *value = n <= name##_LAST ? name##_get((uint16_t)n) : 0;                                             \
        return n <= name##_LAST;                                                                             \
    }

/* One at a time is measured, since on AVR a file's arrays share a section. */
#ifdef READER
__typeof__(READER(0)) lookup(unsigned n) {
    return READER((uint16_t)n);
}
#else
READ_SUBJECTS(READ)
#endif
