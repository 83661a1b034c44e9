// A table of each kind of domain and value, and the function that it is made from.
#pragma once

#include <foregone/recurrence.hpp>

#ifdef WITH_HANA
#include <foregone/hana/columns.hpp>
#endif

namespace subjects {

namespace fg = foregone;

enum class gear : int8_t { reverse = -1, neutral, low, high };

struct reading {
    int32_t offset;
    float gain;
    uint16_t code;
    uint8_t pair[2];

    constexpr bool operator==(const reading&) const = default;
};

/// Too large to be read as a list of bytes.
struct block {
    uint16_t words[20];

    constexpr bool operator==(const block&) const = default;
};

inline constexpr auto to_fahrenheit = [](int32_t c) { return c * 9 / 5 + 32; };
inline constexpr auto to_halves = [](int32_t n) { return static_cast<int16_t>(n * 301); };
inline constexpr auto to_ratio = [](gear each) { return static_cast<int32_t>(each) * 70'001; };
inline constexpr auto to_gear = [](int32_t n) { return static_cast<gear>((n + 40) % 3 - 1); };
inline constexpr auto to_advance = [](int32_t rpm, int32_t load) { return 37 * rpm - load * load; };
inline constexpr auto to_mixture = [](gear each, int32_t port, int32_t n) {
    return static_cast<int32_t>(each) + port % 7 * n;
};
inline constexpr auto to_service = [](int32_t port) { return port % 251; };
inline constexpr auto to_owner = [](uint64_t serial) { return ~serial / 3; };
inline constexpr auto to_quarters = [](int32_t n) { return static_cast<float>(n * n - 50) / 4; };
inline constexpr auto to_thirds = [](int32_t n) { return static_cast<double>(n) / 3; };
inline constexpr auto to_reading = [](int32_t n) {
    return reading{n * 70'001,
                   to_quarters(n),
                   static_cast<uint16_t>(40'000 + n),
                   {static_cast<uint8_t>(n + 9), static_cast<uint8_t>(n * n)}};
};
inline constexpr auto to_block = [](int32_t n) {
    block made{};
    for (int32_t i = 0; i != 20; ++i) {
        made.words[i] = static_cast<uint16_t>(n * 1'000 + i);
    }
    return made;
};
inline constexpr auto to_width = [](int32_t lo, int32_t hi) { return 10 * lo + hi; };

inline constexpr auto around_0 = fg::range<-9, 10>;
inline constexpr auto gears = fg::range<gear::reverse, gear::high>;

inline constexpr auto fahrenheit = fg::tabulate(fg::range<-40, 125>, to_fahrenheit);
inline constexpr auto far_out = fg::tabulate(fg::range<-100'010, -100'000>, to_fahrenheit);
inline constexpr auto halves = fg::tabulate<fg::unpacked>(around_0, to_halves);
inline constexpr auto ratios = fg::tabulate(gears, to_ratio);
inline constexpr auto shifts = fg::tabulate(around_0, to_gear);
inline constexpr auto advance = fg::tabulate(fg::grid(fg::range<0, 15>, fg::range<-3, 3>), to_advance);
inline constexpr auto mixture = fg::tabulate(fg::grid(gears, fg::keys<80, -5>, fg::range<1, 3>), to_mixture);
inline constexpr auto services = fg::tabulate(fg::keys<50'000, 22, -70'000, 443, 8'080>, to_service);
inline constexpr auto owners = fg::tabulate(fg::keys<UINT64_MAX, 7, 0x1'0000'0007, INT64_MAX>, to_owner);
inline constexpr auto quarters = fg::tabulate(around_0, to_quarters);
inline constexpr auto plain_quarters = fg::tabulate<fg::unpacked>(fg::range<0, 9>, to_quarters);
inline constexpr auto thirds = fg::tabulate(around_0, to_thirds);
inline constexpr auto readings = fg::tabulate(around_0, to_reading);
inline constexpr auto blocks = fg::tabulate(fg::range<1, 3>, to_block);
inline constexpr auto widths = fg::tabulate(fg::intervals<-2, 4>, to_width);

/// The fewest coins of 1, 7 and 10 that make n.
inline constexpr auto coins = fg::recurrence<uint8_t>(fg::range<0, 60>, [](auto& earlier, int32_t n) {
    const auto fewer = [&](int best, int32_t coin) {
        return coin <= n && earlier(n - coin) < best ? int{earlier(n - coin)} : best;
    };
    return n == 0 ? 0 : 1 + fewer(fewer(earlier(n - 1), 7), 10);
});

#ifdef WITH_HANA
struct cell {
    BOOST_HANA_DEFINE_STRUCT(cell, (int32_t, offset), (float, gain), (bool, valid));

    constexpr bool operator==(const cell&) const = default;
};

inline constexpr auto to_cell = [](int32_t n) { return cell{30'000 + n % 7, to_quarters(n), n % 3 == 0}; };
inline constexpr auto cells = fg::tabulate(around_0, to_cell);
#endif

} // namespace subjects
