/* The same lookups in plain arrays, whose values the C preprocessor works out. */
#include <stdint.h>

#ifdef __AVR__
#define TABLE static const __attribute__((address_space(1)))
#else
#define TABLE static const
#endif

#define TIMES_4(each, n) each(n), each((n) + 1), each((n) + 2), each((n) + 3)
#define TIMES_16(each, n)                                                                                    \
    TIMES_4(each, n), TIMES_4(each, (n) + 4), TIMES_4(each, (n) + 8), TIMES_4(each, (n) + 12)
#define TIMES_64(each, n)                                                                                    \
    TIMES_16(each, n), TIMES_16(each, (n) + 16), TIMES_16(each, (n) + 32), TIMES_16(each, (n) + 48)
#define TIMES_320(each, n)                                                                                   \
    TIMES_64(each, n), TIMES_64(each, (n) + 64), TIMES_64(each, (n) + 128), TIMES_64(each, (n) + 192),       \
        TIMES_64(each, (n) + 256)

#define HALF(n) (uint16_t)((n) * 40503L)
#define FLOAT(n) ((float)((n) * 7 - 100) / 8)
#define SQUARE(i, j) HALF((i) * 37 + (j) * (j))
/* NOLINTBEGIN(bugprone-macro-parentheses): these start with designators. */
#define GRID(n) [(n) / 20][(n) % 20] = SQUARE((n) / 20, (n) % 20)
#define SIGNED_GRID(n) [(n) / 20][(n) % 20] = SQUARE((n) / 20 - 3, (n) % 20 - 8)
/* NOLINTEND(bugprone-macro-parentheses) */
#define READING(n) {(n), HALF(n), (uint8_t)(n), 1}

struct reading {
    uint32_t offset;
    uint16_t code;
    uint8_t low;
    uint8_t high;
};

TABLE uint16_t halves[] = {TIMES_320(HALF, 0)};
TABLE uint16_t signed_halves[] = {TIMES_320(HALF, -40)};
TABLE float floats[] = {TIMES_320(FLOAT, 0)};
TABLE float signed_floats[] = {TIMES_320(FLOAT, -40)};
TABLE uint16_t grid[16][20] = {TIMES_320(GRID, 0)};
TABLE uint16_t signed_grid[16][20] = {TIMES_320(SIGNED_GRID, 0)};
TABLE struct reading readings[] = {TIMES_320(READING, 0)};

#define LOOKUP(type, name, read)                                                                             \
    type lookup_##name(int i, int j) {                                                                       \
        (void)j;                                                                                             \
        return read;                                                                                         \
    }

LOOKUP(unsigned, unpacked_integers, halves[i])
LOOKUP(unsigned, unpacked_signed_range, signed_halves[i + 40])
LOOKUP(float, unpacked_floats, floats[i])
LOOKUP(float, unpacked_floats_signed_range, signed_floats[i + 40])
LOOKUP(unsigned, grid, grid[i][j])
LOOKUP(unsigned, signed_grid, signed_grid[i + 3][j + 8])
LOOKUP(unsigned, plain_struct_field, readings[i].code)
LOOKUP(unsigned, hana_struct_field, halves[i])
LOOKUP(unsigned, array_in_struct, grid[i][j])
