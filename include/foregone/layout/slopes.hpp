// Straight lines with no division: each keeps its slope times 2^shift, rounded to the nearest.
#pragma once

#include <foregone/base/prices.hpp>

namespace foregone::detail {

struct gradient {
    uint64_t rise = 0; ///< its size, whichever way it goes
    uint64_t run = 1;
    bool falls = false;

    template <integer Level>
    static constexpr gradient between(Level from, Level to, uint64_t run) {
        const uint64_t change = static_cast<uint64_t>(to) - static_cast<uint64_t>(from);
        return {to < from ? 0 - change : change, run, to < from};
    }

    constexpr uint64_t steepness(unsigned shift) const { return ((rise << shift) + run / 2) / run; }

    /// In two's complement.
    constexpr uint64_t slope(unsigned shift) const { return falls ? 0 - steepness(shift) : steepness(shift); }
};

/// Finds the least shift that serves every line. A shift that serves a line still does when it grows.
struct slope_survey {
    unsigned shift = 0;
    uint64_t greatest_rise = 0;
    gradient steepest[2]; ///< rising and falling

    /// Before it is rounded, the line may stray by less than 1 / (2 * fineness). So with a fineness of 1 a
    /// result is less than 1 from the true line, and with one of `run` it is the nearest integer.
    constexpr void add(const gradient& line, uint64_t fineness) {
        for (uint64_t left = 0; left = (line.rise << shift) % line.run,
                      2 * smaller(left, line.run - left) * fineness >> shift != 0;) {
            ++shift;
        }
        greatest_rise = larger(greatest_rise, line.rise);
        if (gradient& known = steepest[line.falls]; line.rise * known.run > known.rise * line.run) {
            known = line;
        }
    }
};

/// An unsigned type of at least this many bits, in which arithmetic is not promoted to `int`.
template <unsigned Bits>
using work_with = conditional<Bits <= 16, unsigned, unsigned_with<Bits>>;

/// How far a line has risen at `along`, rounded. Where that passes `Work`, its low bits are still right.
template <class Work>
FOREGONE_DETAIL_INLINE constexpr signed_with<8 * sizeof(Work)> line_change(auto slope, auto along,
                                                                           unsigned shift) {
    const Work scaled = static_cast<Work>(slope) * static_cast<Work>(along) + (Work{1} << shift >> 1U);
    return static_cast<signed_with<8 * sizeof(Work)>>(scaled) >> shift;
}

constexpr void weigh_line(flash_tally& flash, unsigned bits) {
    flash.add(prices::line, bits);
    flash.add(prices::multiply_32, bits > 16 && bits <= 32), flash.add(prices::multiply_64, bits > 32);
}

} // namespace foregone::detail
