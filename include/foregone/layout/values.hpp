// What a layout is given and what it gives: numbers side by side in the memory of a finished job, and the
// array of equal-width cells that will hold them.
#pragma once

#include <foregone/engine/job.hpp>

namespace foregone::detail {

/// Where the values lie, and their range. Cells may be signed; as uint64_t they are in two's complement.
struct stored_values {
    uint32_t offset = 0;
    uint32_t count = 0;
    uint64_t highest = 0;
    uint64_t lowest = 0;
    bool negative = false;    ///< whether `lowest` is
    bool grouped = false;     ///< 32 values to a cell, lowest first: of 1 bit, or for `packing` of 2
    uint32_t preperiod = 0;   ///< for an endless layout: the values from here on are one period
    bool whole_bytes = false; ///< cells of 8, 16, 32 or 64 bits keep shifts out of a search loop

    /// An array of one number, which takes no bytes.
    static constexpr stored_values constant(uint64_t number) { return {0, 1, number, number}; }

    constexpr uint64_t at(const auto& memory, uint32_t index) const {
        return grouped ? static_cast<uint64_t>(memory[offset + index / 32]) >> (index % 32) & 1U
                       : static_cast<uint64_t>(memory[offset + index]);
    }
};

/// The bits of an integer that holds the values, with a sign if any is negative.
constexpr unsigned value_bits(const stored_values& values) {
    const uint64_t positive =
        values.negative && static_cast<int64_t>(values.highest) < 0 ? 0 : values.highest;
    return values.negative ? bit_width(positive | ~values.lowest) + 1 : bit_width(positive);
}

/// Cell i holds value - bias in bits i * width and up of a little-endian byte string.
struct cell_format {
    uint32_t count = 0;
    unsigned width = 0;
    uint64_t bias = 0;

    /// The narrowest cells for these values.
    static constexpr cell_format fitting(const stored_values& values) {
        const auto width_for = [&](uint64_t range) {
            // Past 57 bits a shifted cell would span nine bytes.
            const unsigned needed = bit_width(range);
            return needed > 57 || (values.whole_bytes && needed > 0) ? 8U << bit_width((needed - 1) / 8)
                                                                     : needed;
        };
        const unsigned width = width_for(values.highest - values.lowest);
        return {values.count, width,
                values.negative || width < width_for(values.highest) ? values.lowest : 0};
    }

    /// Bytes that one read takes: cells start at multiples of gcd(width, 8) bits.
    constexpr unsigned span() const {
        const unsigned step = (width | 8U) & (0U - (width | 8U));
        return (width + (8 - step) + 7) / 8;
    }

    constexpr bool native() const { return width >= 8 && (width & (width - 1)) == 0; }

    constexpr uint64_t bytes() const { return uint64_t{count - 1} * width / 8 + span(); }
};

constexpr uint64_t bytes_of(const stored_values& array) {
    return cell_format::fitting(array).bytes();
}

} // namespace foregone::detail
