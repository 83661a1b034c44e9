// Compares with the C library at every input: seeded formulas over 2^24, and the sine of a 32-bit phase.
#include <unit/math/formulas.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace fg = foregone;

constexpr auto sine = fg::approximate<1>(fg::range<0, 0xFFFF'FFFF>, [](auto phase) {
    return 32767 * fg::math::sin(phase * (2 * fg::math::pi / 4294967296.0));
});

int main() {
    for (unsigned kind = 0; kind != 8; ++kind) {
        test::fitted table = test::random_fit(kind, kind + 8 * (kind % 2), (1U << 24U) - 1);
        const long double found = table.problem.refused() ? HUGE_VALL : table.worst_error();
        std::printf("formula %u over 2^24 inputs: the worst error is %.4Lf, and the proved bound %.4f\n",
                    kind, found, table.bound);
        if (found > table.bound) {
            return 1;
        }
    }

    constexpr uint32_t block = 4096;
    const double step = 8 * std::atan(1.0) / 4294967296.0;
    double worst = 0;
    for (uint64_t first = 0; first != uint64_t{1} << 32U; first += block) {
        // Over so short a block the tangent is within 1e-6 of the curve.
        const double angle = static_cast<double>(first) * step;
        const double start = 32767 * std::sin(angle), slope = 32767 * std::cos(angle) * step;
        for (uint32_t i = 0; i != block; ++i) {
            worst = std::max(worst, std::fabs(sine(static_cast<uint32_t>(first) + i) - (start + slope * i)));
        }
    }
    std::printf("the worst error over 2^32 inputs is %.4f, and the proved bound 1\n", worst);
    return worst <= 1 ? 0 : 1;
}
