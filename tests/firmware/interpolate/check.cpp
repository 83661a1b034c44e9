// Compares seeded lookups with exact fractions, and prints a digest of them and of the floats.
#include "points.hpp"
#include "subjects.h"

#include <firmware/digest.hpp>
#include <support/exact_fractions.hpp>

#define DECLARE(name, ...) extern "C" int64_t read_##name(int64_t x, int64_t y);
INTEGER_SUBJECTS(DECLARE, DECLARE)
extern "C" void read_floats(float x, int32_t n, float* values);

namespace {

uint32_t state = 22;

uint32_t drawn() {
    state ^= state << 13U;
    state ^= state >> 17U;
    return state ^= state << 5U;
}

struct numbers {
    int64_t (*read)(unsigned) = nullptr;
    unsigned count = 1;

    /// At a point, beside one or between two.
    [[nodiscard]] int64_t any_input() const {
        const unsigned i = drawn() % (count - 1);
        const int64_t from = read(i), to = read(i + 1);
        const uint32_t bits = drawn();
        return bits % 2 == 0 ? from + (to - from) * (bits >> 2U) / (int64_t{1} << 30U)
                             : (bits % 4 == 1 ? from : to) + bits % 3 - 1;
    }
};

template <const auto& List>
numbers numbers_of() {
    return {[](unsigned i) -> int64_t { return List[i]; }, sizeof(List) / sizeof(List[0])};
}

bool is_right(const char* name, int64_t (*read)(int64_t, int64_t), const numbers& rows, const numbers& values,
              const numbers& columns) {
    bool right = true;
    for (int i = 0; i != 100; ++i) {
        const int64_t x = rows.any_input(), y = columns.count == 1 ? 0 : columns.any_input(),
                      got = read(x, y);
        right &= test::is_less_than_1_out(
            got, {rows.read, rows.count, x},
            columns.count == 1 ? test::bracket() : test::bracket(columns.read, columns.count, y),
            [&](unsigned row, unsigned column) { return values.read(row * columns.count + column); });
        test::absorb(static_cast<uint32_t>(got));
    }
    test::report(name);
    return right;
}

} // namespace

int main() {
    using namespace calibrations;
    bool right = true;
#define CURVE(name, x, y) right &= is_right(#name, read_##name, numbers_of<x>(), numbers_of<y>(), {});
#define MAP(name, x, z, y)                                                                                   \
    right &= is_right(#name, read_##name, numbers_of<x>(), numbers_of<y>(), numbers_of<z>());
    INTEGER_SUBJECTS(CURVE, MAP)
    for (int i = 0; i != 100; ++i) {
        float values[3];
        read_floats(i == 0 ? __builtin_nanf("") : static_cast<float>(i - 40) / 20,
                    static_cast<int32_t>(drawn()), values);
        for (const float value : values) {
            test::absorb(__builtin_bit_cast(uint32_t, value));
        }
    }
    return test::finish(right);
}
