// Compares every value that a layout reads back with the one that it was given. It knows nothing of layouts.
#pragma once

#include <foregone/layout/planned_layout.hpp>

namespace foregone::detail {

/// In place of a layout's reader: the values themselves, to see that they are monotonic.
struct as_given {};

template <class Source, class Read>
class error_survey {
public:
    using cell = uint8_t;
    static constexpr job_traits traits{.can_fail = true};

    /// `cost` estimates the statements of one read.
    constexpr error_survey(const Source* source, const stored_values& input, const layout_goal& goal,
                           Read read = {}, uint32_t cost = 0)
        : source_(source), input_(input), goal_(goal), read_(read), cost_(cost + 60) {}

    static constexpr uint64_t cells() { return 0; }
    constexpr bool done() const { return next_ == input_.count || problem_.refused(); }
    constexpr work_done progress() const { return {next_, input_.count}; }
    constexpr refusal problem() const { return problem_; }
    constexpr uint64_t max_error() const { return worst_; }

    /// Heights above the lowest value are in the values' own order, whatever their sign.
    constexpr void advance(job_memory auto& /*memory*/, uint32_t budget) {
        const bool falls = height(input_.count - 1) < height(0);
        for (const uint32_t end = next_ + affordable(budget, cost_, input_.count - next_); next_ != end;
             ++next_) {
            const uint64_t given = height(next_);
            uint64_t got = given;
            if constexpr (!same_as<Read, as_given>) {
                got = static_cast<uint64_t>(read_(next_)) - input_.lowest;
            }
            const uint64_t distance = got < given ? given - got : got - given;
            worst_ = distance > worst_ ? distance : worst_;
            if (distance > goal_.tolerance || got > input_.highest - input_.lowest) {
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
    constexpr uint64_t height(uint32_t index) const { return input_.at(*source_, index) - input_.lowest; }

    const Source* source_;
    stored_values input_;
    layout_goal goal_;
    Read read_;
    uint32_t cost_;
    uint32_t next_ = 0;
    uint64_t before_ = 0;
    uint64_t worst_ = 0;
    refusal problem_{};
};

} // namespace foregone::detail
