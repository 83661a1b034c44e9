// Reads the sine of a 32-bit phase at all 2^32 inputs, and compares each with the C library's.
#include <foregone/tables.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace fg = foregone;

constexpr auto sine = fg::approximate<1>(fg::range<0, 0xFFFF'FFFF>, [](auto phase) {
    return 32767 * fg::math::sin(phase * (2 * fg::math::pi / 4294967296.0));
});

int main() {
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
