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

    /// Whether a level, with its slack and a few bits of fraction, fits int64_t.
    constexpr bool has_headroom() const { return top >> 56U == 0; }
};

} // namespace foregone::detail
