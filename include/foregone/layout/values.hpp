// What a layout is given: a table's values, side by side in the memory of a finished job.
#pragma once

#include <foregone/engine/job.hpp>

namespace foregone::detail {

/// Where the values lie, and their range. Cells may be signed; as uint64_t they are in two's complement.
struct stored_values {
    uint32_t offset = 0;
    uint32_t count = 0;
    uint64_t highest = 0;
    uint64_t lowest = 0;
    bool negative = false;  ///< whether `lowest` is
    bool grouped = false;   ///< 32 values to a cell, lowest first: of 1 bit, or for `packing` of 2
    uint32_t preperiod = 0; ///< for an endless layout: the values from here on are one period

    /// An array of one number, which takes no bytes: the way to give a layout a parameter.
    static constexpr stored_values constant(uint64_t number) { return {0, 1, number, number}; }

    constexpr uint64_t at(const auto& memory, uint32_t index) const {
        return grouped ? static_cast<uint64_t>(memory[offset + index / 32]) >> (index % 32) & 1U
                       : static_cast<uint64_t>(memory[offset + index]);
    }
};

} // namespace foregone::detail
