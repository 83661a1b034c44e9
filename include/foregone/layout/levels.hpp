// The scale on which the layouts that may approximate do their arithmetic.
#pragma once

#include <foregone/layout/layout.hpp>

namespace foregone::detail {

/// Values as levels from 0 to `top`: a value is read back as lowest + (level << shift). A large tolerance
/// gives up its low bits, under a sixteenth of it, which keeps the stored numbers and the arithmetic narrow.
struct level_scale {
    uint64_t lowest = 0;
    uint64_t top = 0;
    uint64_t slack = 0; ///< how far a level may be out
    unsigned shift = 0;

    static constexpr level_scale of(const stored_values& values, uint64_t tolerance) {
        const uint64_t range = values.highest - values.lowest, allowed = smaller(tolerance, range);
        const unsigned shift = larger(bit_width(allowed), 6U) - 6;
        level_scale scale{values.lowest, range >> shift, (allowed - low_bits(shift)) >> shift, shift};
        scale.slack = scale.has_headroom() ? scale.slack : 0;
        return scale;
    }

    constexpr void weigh(flash_tally& flash, unsigned bits) const {
        flash.add(prices::bias, bits, lowest != 0), flash.add(prices::rescale, bits, shift != 0);
    }

    /// Whether a level, with its slack and a few bits of fraction, fits int64_t.
    constexpr bool has_headroom() const { return top >> 56U == 0; }
};

/// The least and greatest of some signed numbers.
struct extent {
    int64_t least = INT64_MAX;
    int64_t most = INT64_MIN;

    constexpr void note(uint64_t bits) {
        const auto number = static_cast<int64_t>(bits);
        least = number < least ? number : least, most = number > most ? number : most;
    }

    constexpr uint64_t width() const { return static_cast<uint64_t>(most) - static_cast<uint64_t>(least); }

    /// Saturated, so that several can be added.
    constexpr uint64_t magnitude() const {
        const uint64_t below = least < 0 ? 0 - static_cast<uint64_t>(least) : 0,
                       above = most > 0 ? static_cast<uint64_t>(most) : 0;
        return smaller(larger(below, above), uint64_t{1} << 40U);
    }

    /// Keeps only what is from `low` to `high`, if any is, and says so.
    constexpr bool narrow(int64_t low, int64_t high) {
        return low <= most && high >= least && (*this = {larger(least, low), smaller(most, high)}, true);
    }
};

} // namespace foregone::detail
