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
    bool is_searched = false;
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
        return {scale_, slopes_.shift, smaller(bit_width(slopes_.greatest_rise) + 1 + slopes_.shift, 64U),
                lines_ > 1};
    }
    constexpr unsigned missed_ends() const {
        const auto misses = [&](unsigned which) {
            const uint32_t end = goal_.end(which, input_.count);
            return scale_.shift != 0 || (scale_.slack != 0 && end != 0 && end != input_.count - 1) ? 1U : 0U;
        };
        return misses(0) + misses(1);
    }
    constexpr line_search builder(const auto* /*memory*/) const {
        return {source_, input_, {goal_.tolerance, goal_.monotonic, goal_.target}, lines_, slopes_};
    }

    constexpr stored_values array(unsigned which) const {
        if (which == 2 && scale_.has_headroom()) {
            const uint64_t lowest = slopes_.steepest[1].slope(slopes_.shift);
            return cheapest(
                {2 * kept_, lines_, slopes_.steepest[0].slope(slopes_.shift), lowest, lowest != 0},
                goal_.target);
        }
        return cheapest({.offset = which * kept_,
                         .count = lines_,
                         .highest = which == 0   ? (input_.count - 1) | 1U
                                    : which == 1 ? scale_.top
                                                 : UINT64_MAX,
                         .whole_bytes = which == 0},
                        goal_.target);
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        if (lines_ == 0) {
            from_ = level(0);
            falls_ = level(input_.count - 1) < from_;
        }
        while (budget != 0 && !done()) {
            const uint32_t before = run_;
            const bool is_open = extend();
            spend(budget, 60 + (scale_.slack == 0 ? 16 : 48) * (run_ - before));
            if (!is_open) {
                add_line(memory);
                spend(budget, 300);
            }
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

    /// Takes in more entries, and says whether the line might go further. It is one loop, as calls are slow.
    constexpr bool extend() {
        if (!scale_.has_headroom() || input_.count == 1) {
            reached_ = {run_ = 1, level(smaller(start_ + 1, input_.count - 1))};
            return false;
        }
        const uint32_t next = input_.offset + start_ + run_ + 1;
        const bool is_grouped = input_.grouped, may_stray = scale_.slack != 0;
        const auto* const in = source_->read(is_grouped ? input_.offset : next);
        const uint64_t lowest = scale_.lowest;
        const unsigned shift = scale_.shift,
                       most_bits = (59 - bit_width(scale_.top)) / (rounds_exactly() ? 2 : 1);
        const auto from = static_cast<int64_t>(from_),
                   play = 2 * static_cast<int64_t>(scale_.slack) + (rounds_exactly() ? 1 : 0);
        const int64_t least = goal_.monotonic && !falls_ ? 0 : -from;
        const int64_t most = goal_.monotonic && falls_ ? 0 : static_cast<int64_t>(scale_.top) - from;
        // The last point is the last value itself. No longer line keeps its products below 2^63.
        const int64_t last = input_.count - 1 - start_, longest = smaller(last, int64_t{1} << most_bits);
        const int64_t taken = is_grouped ? 1 : smaller<uint32_t>(source_->room(next), 512);
        auto [floor_rise, floor_run] = floor_;
        auto [ceiling_rise, ceiling_run] = ceiling_;
        int64_t run = run_, end = reached_.run, end_rise = static_cast<int64_t>(reached_.level) - from,
                rise = 0;
        bool is_open = true;
        for (int64_t i = 0; is_open && i != taken; ++i) {
            ++run;
            rise = static_cast<int64_t>(is_grouped ? level(start_ + run_ + 1)
                                                   : (static_cast<uint64_t>(in[i]) - lowest) >> shift) -
                   from;
            if ((2 * rise - play) * floor_run > floor_rise * run) {
                floor_rise = 2 * rise - play, floor_run = run;
            }
            if ((2 * rise + play) * ceiling_run < ceiling_rise * run) {
                ceiling_rise = 2 * rise + play, ceiling_run = run;
            }
            if (2 * rise * floor_run > floor_rise * run && 2 * rise * ceiling_run < ceiling_rise * run &&
                rise >= least && rise <= most) {
                end = run, end_rise = rise;
            } else if (may_stray && run != last) {
                const int64_t low = larger(rise_above({floor_rise, floor_run}, run), least);
                if (const int64_t high = smaller(-rise_above({-ceiling_rise, ceiling_run}, run), most);
                    low <= high) {
                    end = run, end_rise = rise < low ? low : high;
                }
            }
            // Looking only so far past the last good end keeps the work linear.
            is_open =
                floor_rise * ceiling_run < ceiling_rise * floor_run && run < 2 * end + 16 && run < longest;
        }
        floor_ = {floor_rise, floor_run}, ceiling_ = {ceiling_rise, ceiling_run},
        run_ = static_cast<uint32_t>(run);
        reached_ = {static_cast<uint32_t>(end), static_cast<uint64_t>(from + end_rise)};
        return is_open;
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
        run_ = 0, floor_ = {-1, 0}, ceiling_ = {1, 0};
        beaten_ = ++lines_ % 16 == 0 && goal_.flash_to_beat != UINT64_MAX &&
                  bytes_of(array(0)) + bytes_of(array(1)) + bytes_of(array(2)) >= goal_.flash_to_beat;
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
    slope floor_{-1, 0};
    slope ceiling_{1, 0};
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

    static constexpr bool looks_hopeless(const auto* memory, const detail::stored_values& values,
                                         const detail::layout_goal& goal) {
        return detail::breaks_too_often<lines>(memory, values, goal);
    }

    static constexpr void weigh(detail::flash_tally& flash, const detail::line_shape& shape, unsigned bits) {
        flash.add(detail::prices::search, shape.is_searched);
        detail::weigh_line(flash, shape.bits);
        shape.scale.weigh(flash, bits);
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
