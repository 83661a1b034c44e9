// The index of a table that stores only some positions. In increasing order, each keeps its low bits; a
// directory gives the first slot for each value of the high bits.
#pragma once

#include <foregone/games/own/rules/rules.hpp>
#include <foregone/layout/values.hpp>

namespace foregone::detail {

struct directory_shape {
    uint64_t last = 0; ///< the largest number that it can be asked about
    uint32_t stored = 1;
    unsigned low_width = 0;

    constexpr uint32_t buckets() const { return static_cast<uint32_t>(last >> low_width) + 1; }

    /// At most: the last low bits may happen to be unused.
    constexpr uint64_t bytes() const {
        return cell_format::fitting({.count = stored, .highest = low_bits(low_width)}).bytes() +
               cell_format{buckets() + 1, bit_width(stored)}.bytes();
    }

    static constexpr directory_shape smallest(uint64_t last, uint32_t stored) {
        directory_shape best{last, stored, larger(bit_width(last), 31U) - 30};
        for (directory_shape tried = best; tried.low_width != (last > UINT32_MAX ? 64 : 32);
             ++tried.low_width) {
            best = tried.bytes() < best.bytes() ? tried : best;
        }
        return best;
    }

    /// Keys may use few of their type's bits, so a long numbering ends at the largest that is stored.
    template <class Game>
    static constexpr directory_shape of(const Game& game, uint32_t stored, uint64_t largest) {
        const uint64_t last = numbered<Game>::last(game);
        return smallest(last < most_short_numbers ? last : largest, stored);
    }
};

/// The two arrays, as sources for `evaluation`, from each slot's position.
template <class PositionAt>
struct low_bits_source {
    PositionAt position_at;
    directory_shape shape;

    constexpr uint64_t operator()(uint64_t slot) const {
        return position_at(static_cast<uint32_t>(slot)) & ((uint64_t{1} << shape.low_width) - 1);
    }
};

template <class PositionAt>
struct first_slot_source {
    PositionAt position_at;
    directory_shape shape;

    constexpr uint32_t operator()(uint64_t bucket) const {
        return bucket == shape.buckets()
                   ? shape.stored
                   : first_at_least(uint32_t{0}, shape.stored, bucket << shape.low_width, position_at);
    }
};

/// Reads the two arrays, which are `flash_cells`. With `Checked`, a position may lie past the last bucket.
template <class Number, class LowBits, class FirstSlots, unsigned LowWidth, bool Checked>
struct directory {
    static constexpr uint32_t bytes = LowBits::bytes + FirstSlots::bytes;

    static constexpr uint32_t slot_of(Number position) {
        if (Checked && position >> LowWidth >= FirstSlots::count - 1) {
            return no_slot;
        }
        using slot = typename LowBits::index_type;
        const auto bucket = static_cast<typename FirstSlots::index_type>(position >> LowWidth);
        const auto low = static_cast<unsigned_with<LowWidth>>(position & ((Number{1} << LowWidth) - 1));
        const slot end = FirstSlots::read(bucket + 1);
        const slot found = first_at_least<slot>(FirstSlots::read(bucket), end, low,
                                                [](slot at) { return LowBits::read(at); });
        return found != end && LowBits::read(found) == low ? found : no_slot;
    }

    static constexpr Number read(uint32_t slot) {
        using bucket = typename FirstSlots::index_type;
        constexpr auto count = static_cast<bucket>(FirstSlots::count);
        const Number after =
            first_at_least<bucket>(0, count, slot + 1, [](bucket at) { return FirstSlots::read(at); });
        return (after - 1) << LowWidth | LowBits::read(slot);
    }

    /// Moves a cursor on from the slot before, with no search. It says whether the buckets and the positions
    /// rise, so that a search would find this slot; a few are searched for as well.
    static constexpr bool move_to(uint32_t slot, index_cursor& at) {
        if (at.end != slot) {
            const uint64_t before = at.position;
            return (at.position = uint64_t{at.bucket} << LowWidth | LowBits::read(slot)) > before;
        }
        while (at.end == slot && ++at.bucket != FirstSlots::count - 1) {
            at.end = FirstSlots::read(at.bucket + 1);
        }
        at.position = uint64_t{at.bucket} << LowWidth | LowBits::read(slot);
        return at.end > slot && at.end <= LowBits::count && FirstSlots::read(at.bucket) == slot &&
               (at.bucket % 4 != 0 || slot_of(static_cast<Number>(at.position)) == slot);
    }
};

} // namespace foregone::detail
