/* Reads every entry of the exported subjects, and compares it with the same function in C. */
#include <tables_exported.h>

static volatile int32_t hidden_0 = 0;
static int wrong = 0;

static void expect(int right) {
    wrong |= !right;
}

static float to_quarters(int32_t n) {
    return (float)(n * n - 50) / 4;
}

static void ranges(void) {
    for (int32_t c = fahrenheit_FIRST + hidden_0; c <= fahrenheit_LAST; ++c) {
        expect(fahrenheit_get((int16_t)c) == c * 9 / 5 + 32);
    }
    for (int32_t c = far_out_FIRST + hidden_0; c <= far_out_LAST; ++c) {
        expect(far_out_get(c) == c * 9 / 5 + 32);
    }
    for (int32_t gear = hidden_0 - 1; gear <= 2; ++gear) {
        expect(ratios_get((int16_t)gear) == gear * 70001);
    }
    expect(fahrenheit_clamped(hidden_0 - 41) == -40 && fahrenheit_clamped(hidden_0 + 65536) == 257 &&
           fahrenheit_clamped(~(unsigned)hidden_0) == 257 &&
           fahrenheit_clamped((int8_t)(hidden_0 - 5)) == 23);
    expect(fahrenheit_COUNT == 166 && coins_get((uint16_t)hidden_0) == 0 &&
           coins_get((uint16_t)(hidden_0 + 14)) == 2 && coins_get((uint16_t)(hidden_0 + 58)) == 7);
}

static void values(void) {
    for (int32_t n = hidden_0 - 9; n <= 10; ++n) {
        const int16_t at = (int16_t)n;
        expect(halves_get(at) == n * 301 && shifts_get(at) == (n + 40) % 3 - 1);
        expect(quarters_get(at) == to_quarters(n));
        expect(n < 0 || n > 9 || plain_quarters_get((uint16_t)n) == to_quarters(n));
        expect(readings_0_get(at) == n * 70001 && readings_1_get(at) == to_quarters(n) &&
               readings_2_get(at) == 40000 + n && readings_3_0_get(at) == n + 9 &&
               readings_3_1_get(at) == n * n);
        expect(cells_offset_get(at) == 30000 + n % 7 && cells_gain_get(at) == to_quarters(n) &&
               cells_valid_get(at) == (n % 3 == 0));
#ifdef WITH_DOUBLES
        expect(thirds_get(at) == (double)n / 3);
#endif
    }
}

static void grids(void) {
    for (int32_t i = hidden_0; i <= 15; ++i) {
        for (int32_t j = -3; j <= 3; ++j) {
            expect(advance_get((uint16_t)i, (int16_t)j) == 37 * i - j * j);
        }
    }
    for (int32_t i = hidden_0 - 1; i <= 2; ++i) {
        for (int32_t k = 1; k <= 3; ++k) {
            int8_t value = 0;
            expect(mixture_get((int16_t)i, 80, (uint16_t)k) == i + 3 * k && mixture_at(i, -5, k, &value) &&
                   value == i - 5 * k);
        }
    }
    for (int32_t lo = hidden_0 - 2; lo <= 4; ++lo) {
        for (int32_t hi = lo; hi <= 4; ++hi) {
            expect(widths_get((int16_t)lo, (int16_t)hi) == 10 * lo + hi);
        }
    }
}

static void port(int32_t key) {
    int16_t value = 0;
    expect(services_at(key + hidden_0, &value) && value == key % 251 && !services_at(key + 1, &value) &&
           !services_at(key + 0x100000000, &value));
}

static void serial(uint64_t key) {
    uint64_t value = 0;
    expect(owners_at(key + (uint64_t)hidden_0, &value) && value == ~key / 3 && !owners_at(key - 1, &value));
}

int main(void) {
    ranges();
    values();
    grids();
    port(-70000);
    port(22);
    port(443);
    port(8080);
    port(50000);
    serial(7);
    serial(0x100000007);
    serial(0x7FFFFFFFFFFFFFFF);
    serial(0xFFFFFFFFFFFFFFFF);
    return wrong;
}
