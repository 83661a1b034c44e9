// What a layout is given and what it gives: numbers side by side in the memory of a finished job, and the
// array of equal-width cells that will hold them.
#pragma once

#include <foregone/base/prices.hpp>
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
    bool whole_bytes = false; ///< cells of 8, 16, 32 or 64 bits, which take less code to read
    uint32_t axes[4]{};       ///< of a grid: their lengths, from the one that changes fastest
    uint32_t row = 0;  ///< if not 0, the values are rows of this length that have no bearing on each other
    uint32_t live = 0; ///< and only so many of each are ever read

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
    bool has_sign = false; ///< whole cells in two's complement, with no bias

    /// The narrowest cells for these values.
    static constexpr cell_format fitting(const stored_values& values) {
        // Past 57 bits a shifted cell would span nine bytes.
        const unsigned needed = bit_width(values.highest - values.lowest);
        const bool is_whole = needed > 57 || (values.whole_bytes && needed > 0);
        const unsigned width = is_whole ? 8U << bit_width((needed - 1) / 8) : needed;
        const bool has_bias = value_bits(values) > width || (values.negative && !values.whole_bytes);
        return {values.count, width, has_bias ? values.lowest : 0, values.negative && !has_bias};
    }

    /// Bytes that one read takes: cells start at multiples of gcd(width, 8) bits.
    constexpr unsigned span() const {
        const unsigned step = (width | 8U) & (0U - (width | 8U));
        return (width + (8 - step) + 7) / 8;
    }

    constexpr bool native() const { return width >= 8 && (width & (width - 1)) == 0; }

    constexpr uint64_t bytes() const { return uint64_t{count - 1} * width / 8 + span(); }

    /// A layout reads cells that fit one register from a constant, and not from flash.
    constexpr bool fits_register(unsigned bits) const {
        return width != 0 && uint64_t{count} * width <= bits;
    }

    /// Adds the code of one read.
    constexpr void weigh(flash_tally& flash, bool in_layout = false) const {
        if (width == 0) {
            return;
        }
        if (in_layout && fits_register(flash.target == chip::avr ? 16 : 32)) {
            flash.add(prices::immediate), flash.add(prices::immediate_word, count * width > 8);
            flash.add(prices::field_product, (width & (width - 1)) != 0);
        } else if (native()) {
            flash.add(prices::cell), flash.add(prices::cell_byte, width / 8 - 1);
        } else {
            flash.add(prices::field, 8 * span(), width % 8 != 0), flash.add(prices::cell, width % 8 == 0);
            flash.add(prices::field_byte, span() - 1);
            flash.add(prices::field_product, (width & (width - 1)) != 0);
            flash.add(prices::field_long_index, uint64_t{count} * width > UINT16_MAX);
            flash.add(prices::shift_64, span() > 4 && width % 8 != 0);
        }
        if (bias != 0) {
            flash.add(prices::bias, larger(width, bit_width(smaller(bias, 0 - bias))));
        }
    }
};

constexpr uint64_t bytes_of(const stored_values& array) {
    return cell_format::fitting(array).bytes();
}

/// The flash of one of a layout's arrays, with the code that reads it.
constexpr uint64_t flash_of(const stored_values& array, chip target) {
    const cell_format format = cell_format::fitting(array);
    flash_tally flash{target, format.bytes()};
    format.weigh(flash, true);
    return flash.total();
}

/// The same in whole bytes, if that takes no more flash.
constexpr stored_values cheapest(stored_values array, chip target) {
    const uint64_t in_bits = flash_of(array, target);
    array.whole_bytes = true;
    array.whole_bytes = flash_of(array, target) <= in_bits;
    return array;
}

/// The values as the narrowest plain array that holds them.
constexpr stored_values as_plain_array(stored_values values) {
    const uint64_t half = uint64_t{1} << (larger(value_bits(values), 1U) - 1);
    values.whole_bytes = true;
    values.lowest = values.negative ? 0 - half : 0;
    values.highest = values.negative ? half - 1 : values.highest;
    return values;
}

} // namespace foregone::detail
