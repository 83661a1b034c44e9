// A layout of straight lines between unevenly spaced points, which crowd where the values bend. A lookup is a
// binary search and a multiply. Every line stays between its two points, so monotonic points read back so.
#pragma once

#include <foregone/layout/levels.hpp>
#include <foregone/layout/pieces.hpp>
#include <foregone/layout/slopes.hpp>

namespace foregone {
namespace detail {

struct line_shape {
    level_scale scale;
    unsigned shift = 0; ///< of the slopes
    unsigned bits = 0;  ///< an integer of this many holds each number in a lookup
};

/// Draws each line as far as it can go. Every entry that it passes narrows the slopes that it may have.
/// As a planner it only counts the lines and surveys their slopes; as a builder it keeps them.
template <class Source>
class line_search {
public:
    using cell = uint64_t;
    static constexpr job_traits traits{};

    constexpr line_search(const Source* source, const stored_values& input, const layout_goal& goal,
                          uint32_t kept = 0, const slope_survey& slopes = {})
        : source_(source), input_(input), goal_(goal), scale_(level_scale::of(input, goal.tolerance)),
          slopes_(slopes), kept_(kept) {}

    constexpr uint64_t cells() const { return uint64_t{3} * kept_; }
    constexpr bool done() const { return beaten_ || (lines_ != 0 && start_ >= input_.count - 1); }
    constexpr work_done progress() const { return {start_, input_.count}; }
    constexpr line_shape shape() const {
        return {scale_, slopes_.shift, smaller(bit_width(slopes_.greatest_rise) + 1 + slopes_.shift, 64U)};
    }
    constexpr line_search builder(const auto* /*memory*/) const {
        return {source_, input_, {goal_.tolerance, goal_.monotonic}, lines_, slopes_};
    }

    constexpr stored_values array(unsigned which) const {
        if (which == 2 && scale_.has_headroom()) {
            const uint64_t lowest = slopes_.steepest[1].slope(slopes_.shift);
            return {2 * kept_, lines_, slopes_.steepest[0].slope(slopes_.shift), lowest, lowest != 0};
        }
        return {.offset = which * kept_,
                .count = lines_,
                .highest = which == 0   ? (input_.count - 1) | 1U
                           : which == 1 ? scale_.top
                                        : UINT64_MAX,
                .whole_bytes = which == 0};
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        if (lines_ == 0) {
            from_ = level(0);
            falls_ = level(input_.count - 1) < from_;
        }
        while (budget != 0 && !done()) {
            if (!extend()) {
                add_line(memory);
                spend(budget, 300);
            }
            spend(budget, 80);
        }
    }

private:
    /// Twice a rise, over a run, so that a bound can lie between levels.
    struct slope {
        int64_t rise = 0;
        int64_t run = 0;
    };

    struct point {
        uint32_t run = 0;
        uint64_t level = 0;
    };

    constexpr uint64_t level(uint32_t index) const {
        return (input_.at(*source_, index) - scale_.lowest) >> scale_.shift;
    }

    /// A line that is rounded to the nearest level has half a level more play. Its slope needs many more
    /// bits, which pays only where there is little slack.
    constexpr bool rounds_exactly() const { return scale_.slack < 2; }

    /// The least whole rise over `run` that is steeper than `bound`.
    static constexpr int64_t rise_above(slope bound, int64_t run) {
        const int64_t twice = bound.rise * run, over = 2 * bound.run;
        return twice / over + (twice % over < 0 ? 0 : 1);
    }

    /// Takes in one more entry, and says whether the line might go further.
    constexpr bool extend() {
        const uint64_t wanted = level(smaller(start_ + ++run_, input_.count - 1));
        if (!scale_.has_headroom()) {
            reached_ = {1, wanted};
            return false;
        }
        const auto from = static_cast<int64_t>(from_), top = static_cast<int64_t>(scale_.top);
        const int64_t run = run_, rise = static_cast<int64_t>(wanted) - from,
                      play = 2 * static_cast<int64_t>(scale_.slack) + (rounds_exactly() ? 1 : 0);
        if (run == 1 || (2 * rise - play) * floor_.run > floor_.rise * run) {
            floor_ = {2 * rise - play, run};
        }
        if (run == 1 || (2 * rise + play) * ceiling_.run < ceiling_.rise * run) {
            ceiling_ = {2 * rise + play, run};
        }
        const int64_t least = larger(rise_above(floor_, run), goal_.monotonic && !falls_ ? 0 : -from);
        const int64_t most = smaller(-rise_above({-ceiling_.rise, ceiling_.run}, run),
                                     goal_.monotonic && falls_ ? 0 : top - from);
        // The last point is the last value itself.
        if (start_ + run_ < input_.count - 1 ? least <= most : least <= rise && rise <= most) {
            reached_ = {run_, static_cast<uint64_t>(from + smaller(larger(rise, least), most))};
        }
        // Looking only so far past the last good end keeps the work linear, and the products below 2^63.
        return floor_.rise * ceiling_.run < ceiling_.rise * floor_.run && run_ < 2 * reached_.run + 16 &&
               start_ + run_ < input_.count - 1 &&
               (rounds_exactly() ? 2 : 1) * bit_width(run_) + bit_width(scale_.top) < 60;
    }

    constexpr void add_line(auto& memory) {
        const gradient line = gradient::between(from_, reached_.level, reached_.run);
        if (kept_ == 0) {
            slopes_.add(line, rounds_exactly() ? line.run : 1);
        } else {
            memory.set(lines_, start_);
            memory.set(kept_ + lines_, from_);
            memory.set(2 * kept_ + lines_, line.slope(slopes_.shift));
        }
        start_ += reached_.run;
        from_ = reached_.level;
        run_ = 0;
        beaten_ = ++lines_ % 16 == 0 &&
                  bytes_of(array(0)) + bytes_of(array(1)) + bytes_of(array(2)) >= goal_.bytes_to_beat;
    }

    const Source* source_;
    stored_values input_;
    layout_goal goal_;
    level_scale scale_;
    slope_survey slopes_;
    uint32_t kept_;
    uint32_t lines_ = 0;
    uint32_t start_ = 0; ///< the last point's index
    uint64_t from_ = 0;  ///< and its level
    uint32_t run_ = 0;
    slope floor_;
    slope ceiling_;
    point reached_; ///< the furthest place where this line can end
    bool falls_ = false;
    bool beaten_ = false;
};

} // namespace detail

struct lines {
    static constexpr detail::layout_traits traits{.name = "lines", .arrays = 3, .read_cost = 600};

    static constexpr auto planner(const auto* memory, const detail::stored_values& values,
                                  const detail::layout_goal& goal) {
        return detail::line_search(memory, values, goal);
    }

    template <class Number, class Offset>
    FOREGONE_DETAIL_INLINE static constexpr Number read(Offset offset, const auto& shape, const auto& starts,
                                                        const auto& levels, const auto& slopes) {
        using detail::line_change;
        const Offset line = detail::piece_holding(offset, static_cast<Offset>(starts.size()),
                                                  [&](Offset i) { return starts.read(i); });
        const Offset along = offset - static_cast<Offset>(starts.read(line));
        const auto slope = slopes.read(line);
        const unsigned shift = shape.value.shift;
        const Number level =
            static_cast<Number>(levels.read(line)) +
            (shape.value.bits <= 16   ? static_cast<Number>(line_change<unsigned>(slope, along, shift))
             : shape.value.bits <= 32 ? static_cast<Number>(line_change<uint32_t>(slope, along, shift))
                                      : static_cast<Number>(line_change<uint64_t>(slope, along, shift)));
        return static_cast<Number>(shape.value.scale.lowest) + (level << shape.value.scale.shift);
    }
};

} // namespace foregone
