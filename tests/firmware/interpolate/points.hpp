// The points of curves and maps with every kind of axis and every width of arithmetic.
#pragma once

#include <stddef.h>
#include <stdint.h>

namespace calibrations {

template <class Item, unsigned Count>
struct list {
    Item items[Count]{};

    constexpr explicit list(const auto& item) {
        for (unsigned i = 0; i != Count; ++i) {
            items[i] = static_cast<Item>(item(int32_t(i)));
        }
    }

    static constexpr unsigned size() { return Count; }
    constexpr Item operator[](size_t i) const { return items[i]; }
};

// The three that are measured.
inline constexpr int16_t battery_x[] = {3000, 3450, 3680, 3740, 3770, 3790, 3820, 3870, 3920, 4060, 4200};
inline constexpr uint8_t battery_y[] = {0, 5, 10, 20, 30, 40, 50, 60, 70, 90, 100};
inline constexpr list<uint16_t, 64> thermistor_x([](int32_t i) {
    return 20 + i * i * (189 - 2 * i) / 64 + 2 * i;
});
inline constexpr list<int16_t, 64> thermistor_y([](int32_t i) { return 3000 - 50 * i; });
inline constexpr uint16_t fuel_x[] = {600,  800,  1000, 1300, 1600, 2000, 2400, 2800,
                                      3200, 3700, 4200, 4800, 5400, 6000, 6600, 7200};
inline constexpr uint16_t fuel_z[] = {15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 120, 145, 170, 200, 250};
inline constexpr list<uint16_t, 256> fuel_y([](int32_t i) {
    return 300 + i / 16 * (22 - i / 16) * 3 + i % 16 * 28 + i * 37 % 11;
});

inline constexpr int32_t most = 0x7FFF'FFFF, least = -most - 1;
inline constexpr uint32_t most_unsigned = 0xFFFF'FFFF;
inline constexpr int32_t signed_ends[] = {most, most - 1, 7, least};
inline constexpr uint32_t unsigned_ends[] = {0, 3, 4'000'000'007, most_unsigned};
inline constexpr uint32_t thirds[] = {0, 1'431'655'765, 2'863'311'530, most_unsigned};
inline constexpr int32_t signed_swings[] = {least, most, least, 5};
inline constexpr uint32_t unsigned_swings[] = {most_unsigned, 0, most_unsigned, 1};
inline constexpr int8_t tens[] = {-20, -10, 0, 10};
inline constexpr uint16_t sixteenths[] = {49'152, 32'768, 16'384, 0};
inline constexpr int8_t small_swings[] = {-128, 127, -128, 0};
inline constexpr int32_t high_and_flat[] = {100'000, 100'003, 100'001, 100'002};
inline constexpr list<int32_t, 16> extreme_cells([](int32_t i) {
    return i * 7 % 3 == 0 ? least + i : most - i;
});
inline constexpr list<uint16_t, 16> steep_cells([](int32_t i) { return i * i * 25'003; });

inline constexpr float volts[] = {2.5F, 0.7F, 0.1F, -1.25F};
inline constexpr float gains[] = {1e6F, 0.1F, -3.3F, -3.3F};
inline constexpr list<float, 16> float_cells([](int32_t i) { return 0.1F * float(i * i % 7); });

} // namespace calibrations
