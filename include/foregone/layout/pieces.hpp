// A layout for tables that run in straight lines: each piece keeps its start, value and slope, and a
// lookup is a binary search over the starts.
#pragma once

#include <foregone/layout/sampling.hpp>

namespace foregone {
namespace detail {

/// The reader needs none of this.
struct piece_shape : in_one_pass {
    bool is_searched = false;
    bool slopes = false;
};

/// Splits values greedily into linear pieces. Arithmetic wraps at 64 bits, so any values can be split.
template <class Source>
class piece_search : public in_one_pass {
public:
    using cell = uint64_t;
    static constexpr job_traits traits{};
    enum part : uint8_t { starts, values, slopes };

    constexpr piece_search(const Source* source, const stored_values& input, uint64_t flash_to_beat)
        : source_(source), input_(input), flash_to_beat_(flash_to_beat), capacity_(input.count / 2 + 1) {}

    constexpr uint64_t cells() const { return uint64_t{3} * capacity_; }
    constexpr bool done() const { return next_ == input_.count || beaten_; }
    constexpr work_done progress() const { return {next_, input_.count}; }

    constexpr piece_shape shape() const { return {{}, found_ > 1, highest_[slopes] != lowest_[slopes]}; }

    constexpr stored_values array(unsigned which) const {
        return {which * capacity_,
                found_,
                static_cast<uint64_t>(highest_[which]),
                static_cast<uint64_t>(lowest_[which]),
                lowest_[which] < 0,
                false,
                0,
                true};
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        while (budget != 0 && !done()) {
            if (found_ == 0 || input(next_) != expected_) {
                start_piece(memory);
                spend(budget, 100);
            }
            spend(budget, 40 + 4 * follow_piece());
        }
    }

private:
    constexpr uint64_t input(uint32_t index) const { return input_.at(*source_, index); }

    constexpr void start_piece(auto& memory) {
        expected_ = input(next_);
        slope_ = next_ + 1 < input_.count ? input(next_ + 1) - expected_ : 0;
        record(memory, starts, next_);
        record(memory, values, expected_);
        record(memory, slopes, slope_);
        beaten_ =
            ++found_ % 16 == 0 && flash_to_beat_ != UINT64_MAX &&
            bytes_of(array(starts)) + bytes_of(array(values)) + bytes_of(array(slopes)) >= flash_to_beat_;
    }

    constexpr void record(auto& memory, part which, uint64_t number) {
        *memory.write(which * capacity_ + found_) = number;
        lowest_[which] = smaller(lowest_[which], static_cast<int64_t>(number));
        highest_[which] = larger(highest_[which], static_cast<int64_t>(number));
    }

    /// Passes the values that continue the piece, up to a page of them; returns how many.
    constexpr uint32_t follow_piece() {
        if (input_.grouped) {
            expected_ += slope_;
            ++next_;
            return 1;
        }
        const uint32_t most = smaller<uint32_t>(input_.count - next_, 1024);
        const uint32_t room = smaller(most, source_->room(input_.offset + next_));
        const auto* const in = source_->read(input_.offset + next_);
        const uint64_t slope = slope_;
        uint32_t passed = 0;
        for (uint64_t expected = expected_; passed != room && static_cast<uint64_t>(in[passed]) == expected;
             ++passed) {
            expected += slope;
        }
        expected_ += passed * slope;
        next_ += passed;
        return passed;
    }

    const Source* source_;
    stored_values input_;
    uint64_t flash_to_beat_;
    uint32_t capacity_;
    bool beaten_ = false;
    uint32_t next_ = 0;
    uint32_t found_ = 0;
    uint64_t expected_ = 0;
    uint64_t slope_ = 0;
    int64_t highest_[3]{};
    int64_t lowest_[3]{};
};

/// The index of the last of `count` ascending starts that is at most `offset`.
template <class Index, class Starts>
FOREGONE_DETAIL_INLINE constexpr Index piece_holding(auto offset, Index count, const Starts& starts) {
    Index low = 0;
    for (Index high = count; high - low > 1;) {
        const Index middle = (low + high) / 2;
        (starts(middle) <= offset ? low : high) = middle;
    }
    return low;
}

} // namespace detail

struct pieces {
    static constexpr detail::layout_traits traits{.name = "pieces", .arrays = 3};

    static constexpr auto planner(const auto* memory, const detail::stored_values& values,
                                  const detail::layout_goal& goal) {
        return detail::piece_search(memory, values, goal.flash_to_beat);
    }

    static constexpr bool looks_hopeless(const auto* memory, const detail::stored_values& values,
                                         const detail::layout_goal& goal) {
        return detail::breaks_too_often<pieces>(memory, values, goal);
    }

    static constexpr void weigh(detail::flash_tally& flash, detail::piece_shape shape, unsigned bits) {
        namespace prices = detail::prices;
        flash.add(prices::search, shape.is_searched), flash.add(prices::piece, bits, shape.slopes);
        flash.add(prices::multiply_32, shape.slopes && bits > 16 && bits <= 32);
        flash.add(prices::multiply_64, shape.slopes && bits > 32);
    }

    template <class Number, class Offset>
    FOREGONE_DETAIL_INLINE static constexpr Number read(Offset offset, auto /*shape*/, auto starts,
                                                        auto values, auto slopes) {
        const auto piece = detail::piece_holding(offset, static_cast<Offset>(starts.size()),
                                                 [&](Offset i) { return starts.read(i); });
        const auto along = static_cast<Offset>(offset - starts.read(piece));
        return static_cast<Number>(static_cast<Number>(values.read(piece)) +
                                   static_cast<Number>(slopes.read(piece)) * along);
    }
};

} // namespace foregone
