// One table of each kind of domain and value.
#pragma once

#include <foregone/hana.hpp>

#include <array>
#include <cstdint>

namespace subjects {

namespace fg = foregone;

enum class gear : std::int8_t { reverse = -1, neutral, first, second };

struct cell {
    BOOST_HANA_DEFINE_STRUCT(cell, (std::int32_t, offset), (float, gain), (bool, valid));
};

struct plain {
    std::int16_t low;
    std::array<std::uint8_t, 2> pair;
    double scale;
};

inline constexpr auto to_fahrenheit = [](int c) { return c * 9 / 5 + 32; };
inline constexpr auto advance = [](int rpm, int load) { return 3 * rpm - load; };
inline constexpr auto make_cell = [](int n) {
    return cell{30'000 + n % 13, static_cast<float>(n) / 4, n % 2 == 0};
};
inline constexpr auto make_plain = [](std::uint8_t n) {
    return plain{static_cast<std::int16_t>(-n), {n, 7}, n / 8.0};
};

inline constexpr auto fahrenheit = fg::tabulate(fg::range<-40, 125>, to_fahrenheit);
inline constexpr auto ratios =
    fg::tabulate(fg::range<gear::reverse, gear::second>, [](gear g) { return 10 * static_cast<int>(g); });
inline constexpr auto spark = fg::tabulate(fg::grid(fg::range<0, 15>, fg::range<-2, 5>), advance);
inline constexpr auto ports =
    fg::tabulate(fg::keys<443, 22, 50'000, -7>, [](auto port) { return port % 10; });
inline constexpr auto window = fg::tabulate<fg::unpacked>(
    fg::range<0, 255>, [](int n) { return static_cast<float>(fg::math::sin(n / 81.0)); });
inline constexpr auto halves = fg::tabulate(fg::descending(fg::range<-3, 4>), [](int n) { return n / 2.0; });
inline constexpr auto cells = fg::tabulate(fg::range<0, 99>, make_cell);
inline constexpr auto plains = fg::tabulate(fg::range<1, 3>, make_plain);

} // namespace subjects
