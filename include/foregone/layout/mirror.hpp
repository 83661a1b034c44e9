// Values whose second half repeats the first, backwards: upright, or taken from a constant.
#pragma once

#include <foregone/base/prices.hpp>

namespace foregone::detail {

template <class Work>
using signed_twin =
    conditional<same_as<Work, unsigned>, int, conditional<same_as<Work, uint32_t>, int32_t, int64_t>>;

/// The slots from `centre` up repeat those below. A slot is replaced by its distance from there.
struct mirror {
    uint32_t centre = 0;  ///< 0 for no mirror; at most 2^31, or past the last slot
    uint32_t between = 0; ///< 1 if the glass is just below the centre, and 0 if on it
    bool inverts = false; ///< a value in the upper part is `sum` less the lower one
    int64_t sum = 0;
    bool centre_is_lower = false; ///< so that its value need not be half the sum

    constexpr void weigh(flash_tally& flash, unsigned bits) const {
        flash.add(prices::mirror, centre != 0), flash.add(prices::far_mirror, centre > 255);
        flash.add(prices::inversion, bits, inverts);
    }
};

/// Turns a slot into its distance. Gives -1 in the lower part and 0 in the upper.
template <class Slot>
FOREGONE_DETAIL_INLINE constexpr signed_twin<Slot> reflect(Slot& slot, mirror glass, uint32_t last) {
    const Slot above = glass.centre_is_lower ? static_cast<Slot>(glass.centre) - slot
                                             : slot - static_cast<Slot>(glass.centre);
    const auto side = glass.centre == 0     ? 0
                      : glass.centre > last ? -1
                                            : static_cast<signed_twin<Slot>>(above) >> (8 * sizeof(Slot) - 1);
    slot = (above ^ static_cast<Slot>(side)) - (glass.between == 0 ? static_cast<Slot>(side) : 0);
    return glass.centre_is_lower ? ~side : side;
}

template <class Work>
FOREGONE_DETAIL_INLINE constexpr Work reflected(Work level, mirror glass, auto side) {
    // Two forms of one thing; the first is a single XOR where the sum is all ones.
    const auto lower = static_cast<Work>(side), sum = static_cast<Work>(glass.sum);
    return !glass.inverts                      ? level
           : glass.centre_is_lower && sum != 0 ? (level ^ ~lower) + ((sum + 1) & ~lower)
                                               : lower - (level ^ lower) + (sum & ~lower);
}

} // namespace foregone::detail
