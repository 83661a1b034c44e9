/* Arithmetic that the ESP8266 has in ROM, and that its libgcc therefore lacks. */
#include <stdint.h>

static uint64_t divide(uint64_t number, uint64_t divisor, int want_rest) {
    uint64_t rest = 0;
    for (int bit = 0; bit != 64; ++bit) {
        rest = rest << 1 | number >> 63;
        number = number << 1 | (rest >= divisor);
        rest -= rest >= divisor ? divisor : 0;
    }
    return want_rest ? rest : number;
}

/* NOLINTBEGIN(bugprone-reserved-identifier) */
uint64_t __umoddi3(uint64_t number, uint64_t divisor) {
    return divide(number, divisor, 1);
}

uint32_t __umodsi3(uint32_t number, uint32_t divisor) {
    return (uint32_t)divide(number, divisor, 1);
}

uint32_t __udivsi3(uint32_t number, uint32_t divisor) {
    return (uint32_t)divide(number, divisor, 0);
}

uint64_t __muldi3(uint64_t left, uint64_t right) {
    uint64_t product = 0;
    for (; right != 0; right >>= 1, left <<= 1) {
        product += right & 1 ? left : 0;
    }
    return product;
}

uint64_t __umulsidi3(uint32_t left, uint32_t right) {
    return __muldi3(left, right);
}
/* NOLINTEND(bugprone-reserved-identifier) */
