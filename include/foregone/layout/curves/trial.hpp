// One way to fit `curves`: a block size, a degree and a fraction. `sums[i]` is the sum of the first i levels.
#pragma once

#include <foregone/layout/curves/reading.hpp>

namespace foregone::detail {

/// What all trials share.
struct curve_terms {
    stored_values input;
    layout_goal goal;
    level_scale scale;
};

struct curve_block {
    uint32_t start = 0;
    uint32_t own = 0; ///< entries that are read; 0 in padding
    uint64_t rise = 0, bend = 0;
};

struct curve_trial {
    enum part : uint8_t { base, rise, bend, remainder };
    /// A walk pauses at each page at run time too, so that both drivers make the same choice.
    static constexpr unsigned page_shift = 8;
    static constexpr uint32_t page = 1U << page_shift;

    unsigned shift = 3, fraction = 2, degree = 2;
    uint32_t first_cell = 0; ///< of the bases that the walk leaves in memory
    uint32_t next = 0;
    extent all[3]{};
    extent seen_bases{}; ///< by probes too
    uint64_t spread = 0; ///< the widest that the gaps of any block are, in levels
    bool clamps_below = false, clamps_above = false;
    unsigned missed_ends = 0;
    curve_block at_hand{};
    extent gaps_here{}, heights_here{}; ///< of that block so far

    constexpr uint32_t blocks(const curve_terms& terms) const {
        return ((terms.input.count - 1) >> shift) + 1;
    }
    constexpr bool has_remainders(const curve_terms& terms) const { return spread > 2 * terms.scale.slack; }

    /// Part way through, this is about the least that it can come to.
    constexpr stored_values array(const curve_terms& terms, unsigned which) const {
        const uint32_t count = blocks(terms);
        if (which == remainder) {
            return cheapest({3 * count, terms.input.count, spread / (2 * terms.scale.slack + 1)},
                            terms.goal.target);
        }
        const extent found = which == base && next != terms.input.count ? seen_bases : all[which];
        return cheapest({which * count, count, static_cast<uint64_t>(found.most),
                         static_cast<uint64_t>(found.least), found.least < 0},
                        terms.goal.target);
    }

    constexpr curve_shape shape(const curve_terms& terms) const {
        const uint64_t rises = all[rise].magnitude(), bends = all[bend].magnitude(),
                       slope = 2 * rises + 8 * bends + 1;
        const bool may_stray = has_remainders(terms) && terms.scale.slack != 0;
        curve_shape made{terms.scale, shift, fraction,
                         bends != 0   ? 2U
                         : rises != 0 ? 1U
                                      : 0U,
                         1 + bit_width(slope) + shift};
        made.has_remainders = has_remainders(terms);
        made.clamps_below = clamps_below || may_stray, made.clamps_above = clamps_above || may_stray;
        made.is_short = terms.goal.target == chip::avr && made.degree != 0 && made.product_bits > 16 &&
                        slope <= INT16_MAX;
        if (fraction != 0 || made.clamps_below || made.clamps_above) {
            made.sum_bits = 1 + bit_width((terms.scale.top + terms.scale.slack) |
                                          (seen_bases.magnitude() + slope / 2 + 1));
        }
        return made;
    }

    /// From the sums of four quarters of q entries. If the levels are s x + k x^2 about the centre, then
    /// 3 (fourth - first) - (third - second) is 8 s q^2, and the outer less the inner two is 4 k q^3. Those
    /// weights leave of a cubic term nearly the least possible. A short block borrows earlier entries.
    constexpr curve_block fit(const curve_terms& terms, const auto& sums, uint32_t entry) const {
        const uint32_t length = uint32_t{1} << shift, start = entry >> shift << shift;
        const uint32_t live = terms.input.row == 0 ? terms.input.count : terms.input.live;
        const uint32_t along = terms.input.row == 0 ? start : start % terms.input.row;
        const uint32_t own = along < live ? smaller(length, live - along) : 0;
        const uint32_t end = start + own, q = smaller(larger(own, length / 2), along + own) / 4;
        if (own == 0 || q == 0 || degree == 0) {
            return {start, own};
        }
        const uint64_t a = sums[end - 4 * q], b = sums[end - 3 * q], c = sums[end - 2 * q], d = sums[end - q],
                       e = sums[end];
        const int64_t unit = int64_t{16} << fraction, quarter = q;
        const uint64_t slope = times(3 * (e - d - (b - a)) - (d - c - (c - b)), unit, quarter);
        const uint64_t turn = degree == 2 ? times(e - d + (b - a) - (d - b), unit, quarter) : 0;
        const int64_t off_centre = int64_t{length} - 2 * int64_t{own} + 4 * quarter + 1;
        const uint64_t climb = times(slope + times(turn, 2 * off_centre, quarter), length, 8 * quarter);
        const uint64_t arch = times(times(0 - turn, length, 4 * quarter), length, 4 * quarter);
        return {start, own, static_cast<uint64_t>(static_cast<int64_t>(climb + 8) >> 4U),
                static_cast<uint64_t>(static_cast<int64_t>(arch + 8) >> 4U)};
    }

    /// Looks at a few entries of the block that holds this one.
    constexpr void probe(const curve_terms& terms, const auto& sums, uint32_t entry) {
        const curve_block block = fit(terms, sums, entry);
        extent gaps;
        for (uint32_t sixth = 0; sixth != 8 && block.own != 0; ++sixth) {
            gaps.note(gap_at(block, sums,
                             sixth == 7 ? smaller(entry - block.start, block.own - 1)
                                        : (block.own - 1) * sixth / 6));
        }
        if (block.own != 0) {
            note(block, gaps), seen_bases.note(likeliest_base(terms, gaps));
        }
    }

    /// Takes in some more entries. Returns about the statements that it took.
    constexpr uint32_t walk(const curve_terms& terms, auto& sums) {
        if (next % (uint32_t{1} << shift) == 0) {
            at_hand = fit(terms, sums, next), gaps_here = heights_here = {};
        }
        const uint32_t end = at_hand.start + at_hand.own;
        const uint32_t taken = smaller(end - next, page - (next + 1) % page);
        const uint64_t* const in = sums.read(next + 1);
        const uint64_t twice = 2 * at_hand.rise, arch = at_hand.bend, length = uint64_t{1} << shift;
        const unsigned lift = fraction, inner = shift - 3, outer = shift + 1;
        const bool may_stray = terms.scale.slack != 0;
        int64_t least = gaps_here.least, most = gaps_here.most, height = 0, gap = 0;
        // This is `curve_height`, without the call.
        for (uint64_t i = 0, x = next - at_hand.start, before = sums[next]; i != taken;
             before = in[i], ++i, ++x) {
            height = static_cast<int64_t>(
                         (twice + static_cast<uint64_t>(static_cast<int64_t>(arch * (length - x)) >> inner)) *
                         x) >>
                     outer;
            gap = static_cast<int64_t>(((in[i] - before) << lift) - static_cast<uint64_t>(height));
            gap<least && (least = gap), gap> most && (most = gap);
            may_stray ? heights_here.note(static_cast<uint64_t>(height)) : void();
        }
        gaps_here = {least, most};
        if (at_hand.own != 0) {
            note(at_hand, gaps_here);
        }
        if ((next += taken) == end) {
            if (at_hand.own != 0) {
                const uint64_t chosen = base_of_block(terms, sums);
                all[base].note(chosen), seen_bases.note(chosen);
                sums.set(first_cell + (at_hand.start >> shift), chosen);
            }
            next = static_cast<uint32_t>(smaller<uint64_t>(at_hand.start + length, terms.input.count));
        }
        return 300 + 16 * taken;
    }

private:
    static constexpr uint64_t times(uint64_t number, int64_t numerator, int64_t denominator) {
        return static_cast<uint64_t>(static_cast<int64_t>(number * static_cast<uint64_t>(numerator)) /
                                     denominator);
    }

    /// How far an entry's level is above its curve.
    constexpr uint64_t gap_at(const curve_block& block, const auto& sums, uint32_t x) const {
        return ((sums[block.start + x + 1] - sums[block.start + x]) << fraction) -
               curve_height(block.rise, block.bend, uint64_t{x}, shift);
    }

    constexpr void note(const curve_block& block, const extent& gaps) {
        all[rise].note(block.rise), all[bend].note(block.bend);
        spread = larger(spread, gaps.width() >> fraction);
    }

    /// The lowest entry only just rounds to its level, which leaves the most room above it.
    constexpr uint64_t likeliest_base(const curve_terms& terms, const extent& gaps) const {
        const uint64_t levels = gaps.width() >> fraction,
                       margin = smaller(terms.scale.slack, levels / 2 + levels % 2);
        return static_cast<uint64_t>(gaps.least) + ((margin + 1) << fraction) - 1;
    }

    /// Of the bases that need no remainders, one that needs no clamp and no test for an end either.
    constexpr uint64_t base_of_block(const curve_terms& terms, const auto& sums) {
        const uint64_t likeliest = likeliest_base(terms, gaps_here);
        if (terms.scale.slack == 0 || gaps_here.width() >> fraction > 2 * terms.scale.slack) {
            return likeliest;
        }
        const int64_t unit = int64_t{1} << fraction, slack = static_cast<int64_t>(terms.scale.slack) * unit;
        extent bases{gaps_here.most - slack, gaps_here.least + slack + unit - 1};
        clamps_below = !bases.narrow(-heights_here.least, INT64_MAX) || clamps_below;
        clamps_above = !bases.narrow(INT64_MIN, static_cast<int64_t>(terms.scale.top + 1) * unit - 1 -
                                                    heights_here.most) ||
                       clamps_above;
        for (unsigned which = 0; which != 2; ++which) {
            if (const uint32_t x = terms.goal.end(which, terms.input.count) - at_hand.start;
                x < at_hand.own) {
                const auto gap = static_cast<int64_t>(gap_at(at_hand, sums, x));
                missed_ends += bases.narrow(gap, gap + unit - 1) ? 0U : 1U;
            }
        }
        return static_cast<uint64_t>(
            smaller(larger(static_cast<int64_t>(likeliest), bases.least), bases.most));
    }
};

} // namespace foregone::detail
