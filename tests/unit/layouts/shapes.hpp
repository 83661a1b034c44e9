// Seeded values of every shape that a layout may meet.
#pragma once

#include <cstdint>
#include <random>
#include <vector>

namespace test {

enum class shape : std::uint8_t { constant, noise, smooth, noisy_smooth, rising, steps, tiled, extremes };

inline constexpr unsigned shape_count = 8;

/// `count` numbers of at most `bits` bits.
inline std::vector<std::uint64_t> levels_of(shape kind, std::size_t count, unsigned bits,
                                            std::mt19937_64& random) {
    const std::uint64_t top = UINT64_MAX >> (64 - bits);
    const std::uint64_t seed = random();
    std::vector<std::uint64_t> levels;
    for (std::uint64_t i = 0, level = seed & top; i != count; ++i) {
        // A cubic from 0 to 1 that levels off at both ends, in 32 bits of fraction.
        const std::uint64_t x = (i << 16U) / count, eased = x * x * (3 * 65'536 - 2 * x) >> 16U;
        const std::uint64_t smooth = bits > 32 ? eased << (bits - 32) : eased >> (32 - bits);
        switch (kind) {
        case shape::constant:
            break;
        case shape::noise:
            level = random();
            break;
        case shape::smooth:
            level = seed % 2 == 0 ? smooth : top - smooth;
            break;
        case shape::noisy_smooth:
            level = smooth ^ random() % 8;
            break;
        case shape::rising:
            level = (i == 0 ? 0 : level) + random() % (top / count + 1);
            break;
        case shape::steps:
            level = random() % 20 == 0 ? random() : level;
            break;
        case shape::tiled:
            level = (i % 4 + (seed >> i / 4 % 16 & 1U) * 5 + (seed >> i / 64 % 32 & 2U)) * seed;
            break;
        case shape::extremes:
            level = random() % 2 == 0 ? random() % 3 : top - random() % 3;
            break;
        }
        levels.push_back(level & top);
    }
    return levels;
}

/// The same, in the same order, with about half of their range below 0.
inline std::vector<std::int64_t> about_zero(const std::vector<std::uint64_t>& levels, unsigned bits) {
    std::vector<std::int64_t> values;
    values.reserve(levels.size());
    for (const std::uint64_t level : levels) {
        values.push_back(static_cast<std::int64_t>(level - (std::uint64_t{1} << (bits - 1))));
    }
    return values;
}

} // namespace test
