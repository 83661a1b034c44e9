// The index of a table that stores only some positions. In increasing order, each keeps its low bits; a
// directory gives the first slot for each value of the high bits.
#pragma once

#include <foregone/game/rules.hpp>
#include <foregone/table/cells.hpp>

namespace foregone::detail {

struct directory_shape {
    uint32_t positions = 1;
    uint32_t stored = 1;
    unsigned low_width = 0;

    constexpr uint32_t buckets() const { return ((positions - 1) >> low_width) + 1; }

    /// At most: the last low bits may happen to be unused.
    constexpr uint64_t bytes() const {
        return cell_format{stored, low_width}.bytes() + cell_format{buckets() + 1, bit_width(stored)}.bytes();
    }

    static constexpr directory_shape smallest(uint32_t positions, uint32_t stored) {
        directory_shape best{positions, stored, 1};
        for (directory_shape tried = best; tried.low_width != 32; ++tried.low_width) {
            best = tried.bytes() < best.bytes() ? tried : best;
        }
        return best;
    }
};

/// The two arrays, as sources for `evaluation`, from each slot's position.
template <class PositionAt>
struct low_bits_source {
    PositionAt position_at;
    directory_shape shape;

    constexpr uint32_t operator()(uint64_t slot) const {
        return position_at(static_cast<uint32_t>(slot)) & ((uint32_t{1} << shape.low_width) - 1);
    }
};

template <class PositionAt>
struct first_slot_source {
    PositionAt position_at;
    directory_shape shape;

    constexpr uint32_t operator()(uint64_t bucket) const {
        return first_at_least(uint32_t{0}, shape.stored, bucket << shape.low_width, position_at);
    }
};

/// Reads the two arrays, which are `flash_cells`.
template <class LowBits, class FirstSlots, unsigned LowWidth>
struct directory {
    static constexpr uint32_t bytes = LowBits::bytes + FirstSlots::bytes;

    static constexpr uint32_t slot_of(uint32_t position) {
        using slot = typename LowBits::index_type;
        const auto bucket = static_cast<typename FirstSlots::index_type>(position >> LowWidth);
        const auto low = static_cast<unsigned_with<LowWidth>>(position & ((uint32_t{1} << LowWidth) - 1));
        const slot end = FirstSlots::read(bucket + 1);
        const slot found = first_at_least<slot>(FirstSlots::read(bucket), end, low,
                                                [](slot at) { return LowBits::read(at); });
        return found != end && LowBits::read(found) == low ? found : no_slot;
    }

    static constexpr uint32_t read(uint32_t slot) {
        using bucket = typename FirstSlots::index_type;
        constexpr auto count = static_cast<bucket>(FirstSlots::count);
        const uint32_t after =
            first_at_least<bucket>(0, count, slot + 1, [](bucket at) { return FirstSlots::read(at); });
        return (after - 1) << LowWidth | LowBits::read(slot);
    }
};

} // namespace foregone::detail
