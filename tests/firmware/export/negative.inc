/* negative.h holds `values`, and the same in each layout. */
#include <stdint.h>

#include "negative.h"

int main(void) {
    for (uint16_t n = 0; n != sizeof values / sizeof values[0]; ++n) {
        const int64_t value = values[n];
        if (packed_get(n) != value) {
            return 1;
        }
        if (pieces_get(n) != value) {
            return 2;
        }
        if (curves_get(n) != value) {
            return 3;
        }
        if (shared_blocks_get(n) != value) {
            return 4;
        }
        if (lines_get(n) != value) {
            return 5;
        }
    }
    return 0;
}
