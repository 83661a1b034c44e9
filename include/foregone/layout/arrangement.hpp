// The step in front of any layout. It takes a table as rows along one axis, stores only as much of each row
// as its mirrors leave, and pads the rows so that blocks start with them. Interleaved series are a grid of
// two axes.
#pragma once

#include <foregone/layout/layout.hpp>
#include <foregone/layout/mirror.hpp>

namespace foregone::detail {

struct arrangement {
    static constexpr unsigned most_axes = 4, most_mirrors = 3;
    static constexpr uint32_t most_thirds = 98'304; ///< below this, n * 43,691 >> 17 is n / 3 in 32 bits

    uint32_t count = 1;
    unsigned rank = 1;
    bool is_grid = false;            ///< a lookup knows the coordinates, and need not divide
    uint32_t lengths[most_axes]{};   ///< from the axis that changes fastest
    uint32_t row_steps[most_axes]{}; ///< what a step along each adds to the row's number
    unsigned along = 0;              ///< the axis that the rows run along
    uint32_t rows = 1;
    unsigned folds = 0;
    mirror mirrors[most_mirrors]{};
    unsigned upright_rows[most_mirrors]{}; ///< a bit for each row that an inverting mirror does not invert
    uint64_t mismatch = 0;                 ///< the most that the mirrors put a value out
    uint32_t kept = 1;                     ///< entries of each row
    uint32_t room = 1;                     ///< the same with their padding

    static constexpr arrangement none(uint32_t count) {
        return {.count = count, .lengths = {count}, .kept = count, .room = count};
    }

    constexpr bool changes_nothing() const { return rank == 1 && folds == 0; }
    constexpr uint32_t stored() const { return (rows - 1) * room + kept; }

    constexpr const char* name() const {
        return rank == 1 ? (folds == 0 ? "" : "mirrored")
               : is_grid ? (folds == 0 ? "by rows" : "by rows, mirrored")
                         : (folds == 0 ? "by series" : "by series, mirrored");
    }

    constexpr void weigh(flash_tally& flash, unsigned bits) const {
        for (unsigned fold = 0; fold != folds; ++fold) {
            mirrors[fold].weigh(flash, bits), flash.add(prices::row_signs, upright_rows[fold] != 0);
        }
        if (rank != 1 && !is_grid) {
            flash.add(prices::row), flash.add(lengths[0] == 3 ? prices::thirds : prices::series);
            flash.add(prices::divide, lengths[0] == 3 && count > most_thirds);
            flash.add(prices::multiply_32, lengths[0] == 3 && count <= most_thirds);
        }
    }
};

// In what follows `order.value` is an arrangement, and a constant for a static table.

/// `read(place)` gives a stored value. The coordinates start with the one that changes fastest.
template <class Number, class Slot>
FOREGONE_DETAIL_INLINE constexpr Number read_arranged(const auto& order, const auto& read, Slot first,
                                                      Slot second, Slot third = 0, Slot fourth = 0) {
    const Slot row = first * static_cast<Slot>(order.value.row_steps[0]) +
                     second * static_cast<Slot>(order.value.row_steps[1]) +
                     third * static_cast<Slot>(order.value.row_steps[2]) +
                     fourth * static_cast<Slot>(order.value.row_steps[3]);
    const unsigned axis = order.value.along;
    Slot along = axis == 0 ? first : axis == 1 ? second : axis == 2 ? third : fourth;
    const auto folded = [&](mirror glass, unsigned upright) FOREGONE_DETAIL_INLINE_LAMBDA {
        const auto side = static_cast<int>(reflect(along, glass, UINT32_MAX));
        return upright == 0 ? side : side | -static_cast<int>(upright >> row & 1U);
    };
    const int outer = folded(order.value.mirrors[0], order.value.upright_rows[0]);
    const int middle = folded(order.value.mirrors[1], order.value.upright_rows[1]);
    const int inner = folded(order.value.mirrors[2], order.value.upright_rows[2]);
    const auto stored = static_cast<Number>(read(row * static_cast<Slot>(order.value.room) + along));
    return reflected(
        reflected(reflected(stored, order.value.mirrors[2], inner), order.value.mirrors[1], middle),
        order.value.mirrors[0], outer);
}

/// The same from the table's own slot.
template <class Number, class Slot>
FOREGONE_DETAIL_INLINE constexpr Number read_arranged(const auto& order, const auto& read, Slot slot) {
    const auto next = [&](unsigned axis, uint32_t length) FOREGONE_DETAIL_INLINE_LAMBDA {
        const Slot given = slot;
        slot = axis + 1 >= order.value.rank ? 0
               : length == 3 && order.value.count <= arrangement::most_thirds
                   ? static_cast<Slot>(uint32_t{given} * 43'691 >> 17U)
                   : given / static_cast<Slot>(length);
        return given - slot * static_cast<Slot>(length);
    };
    const Slot first = next(0, order.value.lengths[0]), second = next(1, order.value.lengths[1]);
    const Slot third = next(2, order.value.lengths[2]);
    return read_arranged<Number>(order, read, first, second, third, slot);
}

struct order_in {
    const arrangement& value;
};

} // namespace foregone::detail
