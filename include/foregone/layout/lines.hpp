// A layout of straight lines between unevenly spaced points, which crowd where the values bend. A lookup is a
// binary search and a division. Every line stays between its two points, so monotonic points read back so.
#pragma once

#include <foregone/layout/levels.hpp>
#include <foregone/layout/pieces.hpp>

namespace foregone {
namespace detail {

struct line_shape {
    level_scale scale;
    unsigned bits = 0; ///< an unsigned integer of this many holds each number in a lookup
};

/// Draws each line as far as it can go. Every entry that it passes narrows the slopes that it may have.
/// As a planner it only counts the points; as a builder it keeps them.
template <class Source>
class line_search {
public:
    using cell = uint64_t;
    static constexpr job_traits traits{};

    constexpr line_search(const Source* source, const stored_values& input, const layout_goal& goal,
                          uint32_t kept = 0)
        : source_(source), input_(input), goal_(goal), shape_{level_scale::of(input, goal.tolerance)},
          kept_(kept) {}

    constexpr uint64_t cells() const { return uint64_t{2} * kept_; }
    constexpr bool done() const { return beaten_ || (points_ > 1 && start_ >= input_.count - 1); }
    constexpr work_done progress() const { return {start_, input_.count}; }
    constexpr line_shape shape() const { return shape_; }
    constexpr line_search builder(const auto* /*memory*/) const {
        return {source_, input_, {goal_.tolerance, goal_.monotonic}, points_};
    }

    constexpr stored_values array(unsigned which) const {
        return {.offset = which * kept_,
                .count = points_,
                .highest = which == 0 ? (input_.count - 1) | 1U : shape_.scale.top,
                .whole_bytes = which == 0};
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        if (points_ == 0) {
            reached_ = {0, level(0)};
            falls_ = level(input_.count - 1) < reached_.level;
            add_point(memory);
        }
        while (budget != 0 && !done()) {
            if (!extend()) {
                add_point(memory);
                spend(budget, 200);
            }
            spend(budget, 80);
        }
    }

private:
    /// Twice a rise, over a run: a line is rounded to the nearest level, so its bounds lie between levels.
    struct slope {
        int64_t rise = 0;
        int64_t run = 0;
    };

    struct point {
        uint32_t run = 0;
        uint64_t level = 0;
    };

    constexpr uint64_t level(uint32_t index) const {
        return (input_.at(*source_, index) - shape_.scale.lowest) >> shape_.scale.shift;
    }

    /// The least whole rise over `run` that is steeper than `bound`.
    static constexpr int64_t rise_above(slope bound, int64_t run) {
        const int64_t twice = bound.rise * run, over = 2 * bound.run;
        return twice / over + (twice % over < 0 ? 0 : 1);
    }

    /// Takes in one more entry, and says whether the line might go further.
    constexpr bool extend() {
        const uint64_t wanted = level(smaller(start_ + ++run_, input_.count - 1));
        if (!shape_.scale.has_headroom()) {
            reached_ = {1, wanted};
            return false;
        }
        const auto from = static_cast<int64_t>(from_), top = static_cast<int64_t>(shape_.scale.top);
        const int64_t run = run_, rise = static_cast<int64_t>(wanted) - from,
                      play = 2 * static_cast<int64_t>(shape_.scale.slack) + 1;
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
               start_ + run_ < input_.count - 1 && bit_width(run_) + bit_width(shape_.scale.top) < 60;
    }

    constexpr void add_point(auto& memory) {
        const uint64_t rise = larger(from_, reached_.level) - smaller(from_, reached_.level);
        shape_.bits = larger(
            shape_.bits, bit_width((rise * reached_.run + reached_.run / 2) | reached_.run | reached_.level));
        start_ += reached_.run;
        from_ = reached_.level;
        run_ = 0;
        if (kept_ != 0) {
            memory.set(points_, start_);
            memory.set(kept_ + points_, from_);
        }
        beaten_ = ++points_ % 16 == 0 && bytes_of(array(0)) + bytes_of(array(1)) >= goal_.bytes_to_beat;
    }

    const Source* source_;
    stored_values input_;
    layout_goal goal_;
    line_shape shape_;
    uint32_t kept_;
    uint32_t points_ = 0;
    uint32_t start_ = 0; ///< the last point's index
    uint64_t from_ = 0;  ///< and its level
    uint32_t run_ = 0;
    slope floor_;
    slope ceiling_;
    point reached_; ///< the furthest place where this line can end
    bool falls_ = false;
    bool beaten_ = false;
};

/// The level `along` a line of this `run`, rounded to the nearest.
template <class Work>
FOREGONE_DETAIL_INLINE constexpr Work line_level(auto from_level, auto to_level, auto along, auto run) {
    const auto from = static_cast<Work>(from_level), to = static_cast<Work>(to_level);
    const Work change =
        ((to < from ? from - to : to - from) * static_cast<Work>(along) + static_cast<Work>(run) / 2) /
        static_cast<Work>(run);
    return to < from ? from - change : from + change;
}

} // namespace detail

struct lines {
    static constexpr detail::layout_traits traits{.name = "lines", .arrays = 2, .read_cost = 600};

    static constexpr auto planner(const auto* memory, const detail::stored_values& values,
                                  const detail::layout_goal& goal) {
        return detail::line_search(memory, values, goal);
    }

    template <class Number, class Offset>
    FOREGONE_DETAIL_INLINE static constexpr Number read(Offset offset, const auto& shape, const auto& starts,
                                                        const auto& levels) {
        using detail::line_level;
        const Offset line = detail::piece_holding(offset, static_cast<Offset>(starts.size() - 1),
                                                  [&](Offset i) { return starts.read(i); });
        const auto start = static_cast<Offset>(starts.read(line));
        const Offset along = offset - start, run = static_cast<Offset>(starts.read(line + 1)) - start;
        const auto from = levels.read(line), to = levels.read(line + 1);
        const auto level =
            static_cast<Number>(shape.value.bits <= 16   ? line_level<unsigned>(from, to, along, run)
                                : shape.value.bits <= 32 ? line_level<uint32_t>(from, to, along, run)
                                                         : line_level<uint64_t>(from, to, along, run));
        return static_cast<Number>(shape.value.scale.lowest) + (level << shape.value.scale.shift);
    }
};

} // namespace foregone
