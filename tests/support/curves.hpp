// Ordinary tables that are worth compressing, for tests, firmware images and benchmarks alike.
#pragma once

#include <foregone/math.hpp>

namespace test {

namespace math = foregone::math;

/// One turn in 4,096 steps, from 0 to 65,535.
inline constexpr auto sine = [](uint32_t n) {
    return static_cast<uint16_t>(math::round(32767.5 + 32767.5 * math::sin(n * (6.283185307179586 / 4096))));
};

/// An FFT's factors in Q15: the cosine and the sine of each of 2,048 steps of a turn.
inline constexpr auto twiddles = [](uint32_t n) {
    const double angle = (n >> 1U) * (6.283185307179586 / 2048);
    return static_cast<int16_t>(math::round(32767 * (n % 2 == 0 ? math::cos(angle) : math::sin(angle))));
};

/// Gamma 2.2 from 8 bits to 8 bits.
inline constexpr auto gamma = [](uint32_t n) {
    return static_cast<uint8_t>(math::round(255 * math::pow(n / 255.0, 2.2)));
};

/// Hundredths of a degree from -40 to 125 C, for a 12-bit reading of a 10 k thermistor with B = 3950 under a
/// 10 k pull-up.
inline constexpr auto thermistor = [](uint32_t n) {
    const double celsius = n == 0 ? 125 : 1 / (1 / 298.15 + math::log(n / (4096.0 - n)) / 3950) - 273.15;
    const double kept = celsius > 125 ? 125 : celsius < -40 ? -40 : celsius;
    return static_cast<int16_t>(math::round(100 * kept));
};

/// A map of 64 by 64 cells, of 29 kinds, drawn with 7 tiles of 8 cells; its rows repeat.
inline constexpr auto tiles = [](uint32_t n) {
    const uint32_t row = n / 64 % 11 % 5, tile = (n / 8 % 8 * (row + 1) + row * row) % 7;
    return static_cast<uint8_t>((tile * 37 + n % 8 * (tile + 3) * (n % 8)) % 29);
};

} // namespace test
