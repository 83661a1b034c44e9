// The rare/common split of an octal game. A value is common if it has an odd number of bits under a mask, so
// two common heaps side by side have a rare value. In many games nearly every heap is common; then a common
// option needs one of the few rare heaps, and rare options are so plentiful that each is soon found.
// The mask only decides the speed: any mask gives the same values.
#pragma once

#include <foregone/base/traits.hpp>

namespace foregone::detail {

/// The mask covers 2 * value + side, where side is the parity of the tokens that a split of the heap would
/// leave. That bit is used only if all splitting digits agree on it.
class value_classes {
public:
    constexpr explicit value_classes(uint32_t splits)
        : odd_removals_((splits & 0xAAAAAAAAU) != 0 ? 1 : 0),
          sided_(odd_removals_ == 0 || (splits & 0x55555555U) == 0 ? 1 : 0) {}

    constexpr bool is_common(uint32_t value, uint32_t n) const {
        return has_odd_parity((2 * value + ((n ^ odd_removals_) & sided_)) & mask_);
    }

    /// Makes every value rare, which gives the plain method.
    constexpr void drop_mask() { mask_ = 0; }

    /// Takes the mask under which fewest of a sample of heaps 1..count-1 are rare. Their values are below
    /// `span`, a power of two, and `scratch` has twice as many cells. A Walsh-Hadamard transform of the
    /// histogram gives rare minus common for all masks at once.
    constexpr void choose_mask(const uint16_t* values, uint32_t count, uint32_t span, uint16_t* scratch) {
        const uint32_t size = 2 * span;
        for (uint32_t i = 0; i != size; ++i) {
            scratch[i] = 0;
        }
        // The stride is odd, to see both sides, and keeps the sums inside 16 bits.
        for (uint32_t n = 1, stride = (count / 16'384) | 1U; n < count; n += stride) {
            ++scratch[2 * uint32_t{values[n]} + ((n ^ odd_removals_) & sided_)];
        }
        for (uint32_t half = 1; half != size; half *= 2) {
            for (uint32_t i = 0; i < size; i = (i + half + 1) & ~half) {
                const uint16_t other = scratch[i + half];
                scratch[i + half] = static_cast<uint16_t>(scratch[i] - other);
                scratch[i] = static_cast<uint16_t>(scratch[i] + other);
            }
        }
        for (uint32_t mask = 1; mask != size; ++mask) {
            mask_ = static_cast<int16_t>(scratch[mask]) < static_cast<int16_t>(scratch[mask_]) ? mask : mask_;
        }
    }

    constexpr bool has_mask() const { return mask_ != 0; }

private:
    uint32_t odd_removals_;
    uint32_t sided_;
    uint32_t mask_ = 0;
};

} // namespace foregone::detail
