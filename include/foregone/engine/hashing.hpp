// Scatters keys. A solver hashes only to find a key, and then compares it whole.
#pragma once

#include <foregone/engine/job.hpp>

namespace foregone::detail {

/// One to one, and every bit of the key reaches the high bits. The multiplier is 2^64 over the golden ratio.
constexpr uint64_t scattered(uint64_t key) {
    key *= 0x9E37'79B9'7F4A'7C15U;
    return (key ^ key >> 32U) * 0x9E37'79B9'7F4A'7C15U;
}

/// A place below `count`. A larger count never gives a key a lower place.
constexpr uint32_t spread(uint64_t key, uint32_t count) {
    return static_cast<uint32_t>((scattered(key) >> 32U) * count >> 32U);
}

/// The same multiplier in 32 bits, for lookups on chips where a wider product is a library call.
inline constexpr uint32_t golden_32 = 0x9E37'79B9;

/// `scattered` in that width. The high half of the key counts only if it is `Wide`.
template <bool Wide>
constexpr uint32_t number_hash(uint64_t key, uint32_t seed) {
    const uint32_t once = (static_cast<uint32_t>(key) ^
                           (Wide ? (static_cast<uint32_t>(key >> 32U) ^ seed) * golden_32 : seed)) *
                          golden_32;
    return (once ^ once >> 16U) * golden_32;
}

} // namespace foregone::detail
