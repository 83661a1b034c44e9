/* Reads 90 KB of exported tables, cells of each width and a plan's levels. HOST_DIGEST is what the host
 * prints. */
#include "large.h"

#ifndef HOST_DIGEST
#include <stdio.h>
#endif

static uint32_t digest;

static void absorb(uint32_t value) {
    digest = (digest << 5) + digest + value;
}

int main(void) {
    for (uint32_t n = 0; n <= first_LAST; n += n < first_LAST - 300U ? 97U : 1U) {
        absorb(first_get(n));
        absorb(second_get(n));
        absorb(third_get(n));
        absorb(costs_get(n % costs_LAST + 1U));
        absorb(halves_get((uint16_t)(n % halves_LAST + 1U)));
        absorb((uint32_t)wide_setting(n % wide_LAST + 1U));
    }
#ifdef HOST_DIGEST
    return digest != HOST_DIGEST;
#else
    return printf("%luUL\n", (unsigned long)digest) < 0;
#endif
}
