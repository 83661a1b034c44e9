// The 256 entries of CRC-32: ours, or with PLAIN a constexpr std::array.
#ifdef PLAIN
#include <array>
#include <cstdint>
#else
#include <foregone/tables.hpp>
#endif

inline constexpr auto crc_of = [](uint32_t bits) {
    for (int i = 0; i != 8; ++i) {
        bits = bits >> 1U ^ ((bits & 1U) != 0 ? 0xEDB8'8320 : 0);
    }
    return bits;
};

#ifdef PLAIN
inline constexpr auto table = [] {
    std::array<uint32_t, 256> made{};
    for (uint32_t n = 0; n != 256; ++n) {
        made[n] = crc_of(n);
    }
    return made;
}();
#else
inline constexpr auto table = foregone::tabulate(foregone::range<0, 255>, crc_of);
#endif

uint32_t look_up(uint8_t n) {
    return table[n];
}
