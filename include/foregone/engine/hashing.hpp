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

} // namespace foregone::detail
