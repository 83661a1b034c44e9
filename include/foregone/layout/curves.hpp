// A layout for smooth values. Each block of 2^shift entries has a parabola with integer coefficients, and
// each entry keeps what the parabola leaves over. The fit affects only the size: those remainders make it
// right.
#pragma once

#include <foregone/layout/levels.hpp>

namespace foregone {
namespace detail {

struct curve_shape {
    level_scale scale;
    unsigned shift = 3;
    unsigned fraction = 0; ///< coefficients are in units of 2^-fraction levels
    unsigned bits = 0;     ///< a signed integer of this many holds each number that a lookup shifts
};

template <class Work>
using signed_twin =
    conditional<same_as<Work, unsigned>, int, conditional<same_as<Work, uint32_t>, int32_t, int64_t>>;

/// The height at x over the block's base: a chord that climbs `rise` in the block, and an arch `bend` high.
/// Products wrap, so any coefficients are safe. With `Split` the last is made in two parts, which gives the
/// same height where the whole would overflow.
template <bool Split = false, class Work, class Factor>
FOREGONE_DETAIL_INLINE constexpr Work curve_height(Work rise, Work bend, Factor x, unsigned shift) {
    using Signed = signed_twin<Work>;
    const auto arch = static_cast<Work>(
        static_cast<Signed>(bend * static_cast<Factor>((Work{1} << shift) - x)) >> (shift - 3));
    if constexpr (Split) {
        const Work slope = 2 * rise + arch;
        return static_cast<Work>(static_cast<Signed>(slope) >> (shift + 1)) * x +
               ((slope & ((Work{2} << shift) - 1)) * x >> (shift + 1));
    } else {
        return static_cast<Work>(static_cast<Signed>((2 * rise + arch) * x) >> (shift + 1));
    }
}

/// The least and greatest of some signed numbers.
struct extent {
    int64_t least = 0;
    int64_t most = 0;

    constexpr void note(uint64_t bits, bool is_first) {
        const auto number = static_cast<int64_t>(bits);
        least = is_first || number < least ? number : least;
        most = is_first || number > most ? number : most;
    }

    /// Saturated, so that several can be added.
    constexpr uint64_t magnitude() const {
        const uint64_t below = least < 0 ? 0 - static_cast<uint64_t>(least) : 0;
        return smaller(larger(below, static_cast<uint64_t>(larger<int64_t>(most, 0))), uint64_t{1} << 40U);
    }
};

/// Fits every block with one shape. `sums[i]` is the sum of the first i levels.
struct curve_walk {
    enum part : uint8_t { base, rise, bend, remainder };
    static constexpr uint32_t checked_every = 128; ///< entries, between looks at the size so far

    curve_shape shape;
    unsigned degree = 0;
    uint32_t count = 0;
    uint32_t next = 0;
    uint64_t block[3]{}; ///< the coefficients of the block at hand
    extent all[3]{};
    extent gaps{};       ///< of this block's levels above its curve
    uint64_t spread = 0; ///< the widest that the gaps of any block are, in levels

    constexpr uint32_t blocks() const { return ((count - 1) >> shape.shift) + 1; }
    constexpr uint32_t along(uint32_t index) const { return index & ((uint32_t{1} << shape.shift) - 1); }
    constexpr bool between_blocks() const { return along(next) == 0 || next == count; }

    /// How many entries from `index` on to take in one go.
    constexpr uint32_t stretch(const auto& sums, uint32_t index) const {
        return smaller(
            smaller((uint32_t{1} << shape.shift) - along(index), checked_every - index % checked_every),
            smaller(count - index, sums.room(index + 1)));
    }

    /// Part way through, these are lower bounds.
    constexpr stored_values array(unsigned which) const {
        if (which == remainder) {
            return {3 * blocks(), count, spread / (2 * shape.scale.slack + 1)};
        }
        const extent found = all[which];
        return {which * blocks(), blocks(), static_cast<uint64_t>(found.most),
                static_cast<uint64_t>(found.least), found.least < 0};
    }

    constexpr uint64_t bytes() const {
        return bytes_of(array(base)) + bytes_of(array(rise)) + bytes_of(array(bend)) +
               bytes_of(array(remainder));
    }

    constexpr unsigned bits() const {
        const uint64_t slope = 2 * all[rise].magnitude() + 8 * all[bend].magnitude() + 1;
        const uint64_t level = shape.scale.top + shape.scale.slack;
        return 1 + larger(bit_width(slope) + shape.shift, bit_width(level | (all[base].magnitude() + slope)));
    }

    /// Returns about the statements that it took.
    constexpr uint32_t step(const auto& sums) {
        if (along(next) == 0) {
            fit(sums);
        }
        const uint32_t taken = stretch(sums, next);
        const uint64_t* in = sums.read(next + 1);
        const uint64_t climb = block[rise], arch = block[bend];
        const unsigned shift = shape.shift, fraction = shape.fraction;
        int64_t least = gaps.least, most = gaps.most;
        for (uint64_t x = along(next), end = x + taken, before = sums[next]; x != end; ++x, before = *in++) {
            const auto gap =
                static_cast<int64_t>(((*in - before) << fraction) - curve_height(climb, arch, x, shift));
            least = gap < least ? gap : least, most = gap > most ? gap : most;
        }
        gaps = {least, most};
        next += taken;
        const uint64_t levels = (static_cast<uint64_t>(most) - static_cast<uint64_t>(least)) >> fraction;
        spread = larger(spread, levels);
        if (between_blocks()) {
            // The lowest entry only just rounds to its level, which leaves the most room above it.
            const uint64_t margin = smaller(shape.scale.slack, levels / 2 + levels % 2);
            block[base] = static_cast<uint64_t>(least) + ((margin + 1) << fraction) - 1;
            all[base].note(block[base], (next - 1) >> shift == 0);
        }
        return 200 + 16 * taken;
    }

private:
    static constexpr uint64_t times(uint64_t number, int64_t numerator, int64_t denominator) {
        return static_cast<uint64_t>(static_cast<int64_t>(number * static_cast<uint64_t>(numerator)) /
                                     denominator);
    }

    /// From the sums of four quarters of q entries. If the levels are s x + k x^2 about the centre, then
    /// 3 (fourth - first) - (third - second) is 8 s q^2, and the outer less the inner two is 4 k q^3. Those
    /// weights leave of a cubic term nearly the least possible. A short last block borrows earlier entries.
    constexpr void fit(const auto& sums) {
        const uint32_t length = uint32_t{1} << shape.shift, own = smaller(length, count - next);
        const uint32_t end = next + own, q = smaller(larger(own, length / 2), count) / 4;
        block[rise] = block[bend] = 0;
        if (q != 0 && degree != 0) {
            const uint64_t a = sums[end - 4 * q], b = sums[end - 3 * q], c = sums[end - 2 * q],
                           d = sums[end - q], e = sums[end];
            const int64_t unit = int64_t{16} << shape.fraction, quarter = q;
            const uint64_t slope = times(3 * (e - d - (b - a)) - (d - c - (c - b)), unit, quarter);
            const uint64_t turn = degree == 2 ? times(e - d + (b - a) - (d - b), unit, quarter) : 0;
            const int64_t off_centre = int64_t{length} - 2 * int64_t{own} + 4 * quarter + 1;
            const uint64_t climb = times(slope + times(turn, 2 * off_centre, quarter), length, 8 * quarter);
            const uint64_t arch = times(times(0 - turn, length, 4 * quarter), length, 4 * quarter);
            block[rise] = static_cast<uint64_t>(static_cast<int64_t>(climb + 8) >> 4U);
            block[bend] = static_cast<uint64_t>(static_cast<int64_t>(arch + 8) >> 4U);
        }
        all[rise].note(block[rise], next == 0);
        all[bend].note(block[bend], next == 0);
        const auto first = static_cast<int64_t>((sums[next + 1] - sums[next]) << shape.fraction);
        gaps = {first, first};
    }
};

/// Repeats the best walk and keeps its coefficients, then finds each entry's remainder.
template <class Sums>
class curve_builder {
public:
    using cell = uint64_t;
    static constexpr job_traits traits{};

    constexpr curve_builder(const Sums* sums, const curve_walk& walk) : sums_(sums), walk_(walk) {}

    constexpr uint64_t cells() const { return uint64_t{3} * walk_.blocks() + walk_.count; }
    constexpr bool done() const { return next_ == walk_.count; }
    constexpr work_done progress() const { return {uint64_t{walk_.next} + next_, uint64_t{2} * walk_.count}; }
    constexpr stored_values array(unsigned which) const { return walk_.array(which); }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        while (budget != 0 && !done()) {
            spend(budget, walk_.next != walk_.count ? keep_coefficients(memory) : keep_remainders(memory));
        }
    }

private:
    constexpr uint32_t keep_coefficients(auto& memory) {
        const uint32_t cost = walk_.step(*sums_), block = (walk_.next - 1) >> walk_.shape.shift;
        for (unsigned which = 0; which != 3 && walk_.between_blocks(); ++which) {
            memory.set(which * walk_.blocks() + block, walk_.block[which]);
        }
        next_ = walk_.next == walk_.count && array(curve_walk::remainder).highest == 0 ? walk_.count : 0;
        return cost + 100;
    }

    constexpr uint32_t keep_remainders(auto& memory) {
        const curve_shape shape = walk_.shape;
        const uint32_t blocks = walk_.blocks(), block = next_ >> shape.shift;
        const uint32_t taken = smaller(walk_.stretch(*sums_, next_), memory.room(3 * blocks + next_));
        uint64_t* out = memory.write(3 * blocks + next_);
        const uint64_t* in = sums_->read(next_ + 1);
        const uint64_t base = memory[block], rise = memory[blocks + block], bend = memory[2 * blocks + block];
        for (uint64_t x = walk_.along(next_), end = x + taken, before = (*sums_)[next_]; x != end;
             ++x, before = *in++) {
            const auto level = static_cast<uint64_t>(
                static_cast<int64_t>(base + curve_height(rise, bend, x, shape.shift)) >> shape.fraction);
            *out++ = (*in - before - level + shape.scale.slack) / (2 * shape.scale.slack + 1);
        }
        next_ += taken;
        return 100 + 16 * taken;
    }

    const Sums* sums_;
    curve_walk walk_;
    uint32_t next_ = 0;
};

/// Sums the levels, then tries each block size and degree, then other fractions for the best of them. A walk
/// is dropped as soon as it is no smaller than the best. The last trials depend on that best, so it has no
/// use for `bytes_to_beat`.
template <class Source>
class curve_planner {
public:
    using cell = uint64_t;
    static constexpr job_traits traits{};

    /// Rounded parabolas do not keep an order, so monotonic values are stored exactly.
    constexpr curve_planner(const Source* source, const stored_values& input, const layout_goal& goal)
        : source_(source), input_(input),
          best_{{level_scale::of(input, goal.monotonic ? 0 : goal.tolerance)}, 0, input.count},
          walk_(next_walk()) {}

    constexpr uint64_t cells() const { return uint64_t{input_.count} + 1; }
    constexpr bool done() const { return trial_ == trials; }
    constexpr work_done progress() const { return {trial_, trials}; }
    constexpr stored_values array(unsigned which) const { return best_.array(which); }
    constexpr curve_shape shape() const { return best_.shape; }
    constexpr auto builder(const auto* sums) const { return curve_builder(sums, best()); }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        while (budget != 0 && !done()) {
            spend(budget, summed_ != input_.count ? add_up(memory) : walk(memory));
        }
    }

private:
    static constexpr unsigned first_trials = 13 * 3, trials = first_trials + 4;

    constexpr curve_walk best() const { return {best_.shape, best_.degree, best_.count}; }

    /// Blocks of 64 come first, then those of 128, 32, 256, 16, 512, 8, and 1,024 to 32,768.
    constexpr curve_walk walk_for(unsigned trial) const {
        curve_walk fresh = best();
        if (const unsigned size = trial / 3; trial < first_trials) {
            fresh.shape.shift = size > 6 ? size + 3 : size % 2 == 0 ? 6 - size / 2 : 7 + size / 2;
            fresh.shape.fraction = 2;
            fresh.degree = 2 - trial % 3;
        } else {
            fresh.shape.shift += trial == first_trials && fresh.shape.shift != 15 ? 1 : 0;
            fresh.shape.fraction = trial < trials - 2 ? 4 : trials - 1 - trial;
        }
        fresh.shape.fraction = fresh.shape.scale.has_headroom() ? fresh.shape.fraction : 0;
        return fresh;
    }

    /// Passes over blocks that are twice the table or more.
    constexpr curve_walk next_walk() {
        while (!done() && walk_for(trial_).shape.shift > larger(bit_width(input_.count - 1), 3U)) {
            ++trial_;
        }
        return walk_for(trial_);
    }

    constexpr uint32_t add_up(auto& sums) {
        const uint32_t taken =
            smaller(smaller<uint32_t>(input_.count - summed_, 1024), sums.room(summed_ + 1));
        const level_scale scale = best_.shape.scale;
        uint64_t* out = sums.write(summed_ + 1);
        uint64_t sum = sums[summed_];
        for (uint32_t i = summed_, end = summed_ += taken; i != end; ++i) {
            *out++ = sum += (input_.at(*source_, i) - scale.lowest) >> scale.shift;
        }
        return 40 + 16 * taken;
    }

    constexpr uint32_t walk(const auto& sums) {
        const uint32_t cost = walk_.step(sums);
        const bool ended = walk_.next == walk_.count;
        if (!ended && walk_.next % curve_walk::checked_every != 0) {
            return cost;
        }
        const uint64_t bytes = walk_.bytes();
        if (ended && bytes < bytes_) {
            bytes_ = bytes;
            best_ = walk_;
            best_.shape.bits = walk_.bits();
        }
        if (bytes >= bytes_) {
            ++trial_;
            walk_ = next_walk();
        }
        return cost + 300;
    }

    const Source* source_;
    stored_values input_;
    uint64_t bytes_ = UINT64_MAX;
    curve_walk best_;
    unsigned trial_ = 0;
    curve_walk walk_;
    uint32_t summed_ = 0;
};

template <class Work, class Offset>
FOREGONE_DETAIL_INLINE constexpr Work curve_level(Offset offset, const auto& shape, const auto& bases,
                                                  const auto& rises, const auto& bends,
                                                  const auto& remainders) {
    using Signed = signed_twin<Work>;
    const Offset block = offset >> shape.value.shift;
    const Work height =
        curve_height(static_cast<Work>(rises.read(block)), static_cast<Work>(bends.read(block)),
                     static_cast<Work>(offset & ((1U << shape.value.shift) - 1)), shape.value.shift);
    const Signed on_curve =
        static_cast<Signed>(static_cast<Work>(bases.read(block)) + height) >> shape.value.fraction;
    const auto step = static_cast<Work>(2 * shape.value.scale.slack + 1);
    const Work level = static_cast<Work>(on_curve) + static_cast<Work>(remainders.read(offset)) * step;
    if (step == 1) {
        return level;
    }
    return static_cast<Work>(
        smaller(larger(static_cast<Signed>(level), Signed{0}), static_cast<Signed>(shape.value.scale.top)));
}

} // namespace detail

struct curves {
    static constexpr detail::layout_traits traits{.name = "curves", .arrays = 4};

    static constexpr auto planner(const auto* memory, const detail::stored_values& values,
                                  const detail::layout_goal& goal) {
        return detail::curve_planner(memory, values, goal);
    }

    template <class Number>
    FOREGONE_DETAIL_INLINE static constexpr Number read(auto offset, const auto& shape,
                                                        const auto&... cells) {
        using detail::curve_level;
        const auto level =
            static_cast<Number>(shape.value.bits <= 16   ? curve_level<unsigned>(offset, shape, cells...)
                                : shape.value.bits <= 32 ? curve_level<uint32_t>(offset, shape, cells...)
                                                         : curve_level<uint64_t>(offset, shape, cells...));
        return static_cast<Number>(shape.value.scale.lowest) + (level << shape.value.scale.shift);
    }
};

} // namespace foregone
