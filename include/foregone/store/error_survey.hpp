// Compares every value that a layout reads back with the one that it was given. It knows nothing of layouts.
#pragma once

#include <foregone/layout/layout.hpp>

namespace foregone::detail {

/// In place of a layout's reader: the values themselves, to see that they are monotonic.
struct as_given {};

/// The first and last values, and whether a lookup must give them in place of what the layout reads.
struct exact_ends {
    uint64_t first = 0;
    uint64_t last = 0;
    bool mends_first = false;
    bool mends_last = false;

    static constexpr exact_ends of(const auto& memory, const stored_values& values, const auto& read) {
        const uint64_t start = values.at(memory, 0), end = values.at(memory, values.count - 1);
        return {start, end, static_cast<uint64_t>(read(0U)) != start,
                static_cast<uint64_t>(read(values.count - 1)) != end};
    }

    constexpr void weigh(flash_tally& flash) const {
        flash.add(prices::exact_end, 0U + mends_first + mends_last);
    }
};

template <class Source, class Read>
class error_survey {
public:
    using cell = uint8_t;
    static constexpr job_traits traits{.can_fail = true};

    constexpr error_survey(const Source* source, const stored_values& input, const layout_goal& goal,
                           Read read = {})
        : source_(source), input_(input), goal_(goal), read_(read) {}

    static constexpr uint64_t cells() { return 0; }
    constexpr bool done() const { return next_ == input_.count || problem_.refused(); }
    constexpr work_done progress() const { return {next_, input_.count}; }
    constexpr refusal problem() const { return problem_; }
    constexpr uint64_t max_error() const { return worst_; }

    /// Heights above the lowest value are in the values' own order, whatever their sign.
    constexpr void advance(job_memory auto& /*memory*/, uint32_t budget) {
        const bool falls = height(input_.count - 1) < height(0);
        for (const uint32_t end = next_ + affordable(budget, cost, input_.count - next_); next_ != end;
             ++next_) {
            const uint64_t given = height(next_);
            uint64_t got = given;
            if constexpr (!same_as<Read, as_given>) {
                got = static_cast<uint64_t>(read_(next_)) - input_.lowest;
            }
            const uint64_t distance = got < given ? given - got : got - given;
            worst_ = distance > worst_ ? distance : worst_;
            if (distance > (next_ == 0 || next_ == input_.count - 1 ? 0 : goal_.tolerance) ||
                got > input_.highest - input_.lowest) {
                problem_ = {error::too_far, next_};
                return;
            }
            if (goal_.monotonic && next_ != 0 && (falls ? got > before_ : got < before_)) {
                problem_ = {same_as<Read, as_given> ? error::not_monotonic : error::out_of_order, next_};
                return;
            }
            before_ = got;
        }
    }

private:
    static constexpr uint32_t cost = same_as<Read, as_given> ? 60 : 860;

    constexpr uint64_t height(uint32_t index) const { return input_.at(*source_, index) - input_.lowest; }

    const Source* source_;
    stored_values input_;
    layout_goal goal_;
    Read read_;
    uint32_t next_ = 0;
    uint64_t before_ = 0;
    uint64_t worst_ = 0;
    refusal problem_{};
};

} // namespace foregone::detail
