// The period prover. In the games it serves, two equal stretches of values that are long enough force
// all later values to repeat; the rules say how long is enough.
#pragma once

#include <foregone/engine/job.hpp>

namespace foregone::detail {

/// value(n + length) == value(n) for every n >= preperiod.
struct proved_period {
    uint32_t preperiod = 0;
    uint32_t length = 0;
};

/// A rolling hash that finds where a moving window may equal a fixed one in constant time a step.
/// It only nominates: a period is proved by comparing the values themselves.
class window_hash {
public:
    /// Adds a value to both windows, which start out the same.
    constexpr void extend(uint32_t value) {
        fixed_ = moving_ = moving_ * multiplier + value;
        leaving_weight_ *= multiplier;
    }

    constexpr bool slide(uint32_t entering, uint32_t leaving) {
        moving_ = moving_ * multiplier + entering - leaving * leaving_weight_;
        return moving_ == fixed_;
    }

private:
    static constexpr uint32_t multiplier = 2'654'435'761U;

    uint32_t fixed_ = 0;
    uint32_t moving_ = 0;
    uint32_t leaving_weight_ = 1;
};

/// Runs a solver of 0..limit and, each time it has an eighth more values, looks back for the nearest
/// earlier copy of its last `proof_window(solved)` values. The nearest copy gives the least period, and
/// the place where the match ends gives the least preperiod.
///
/// The solver also has `solved()`, the count of values so far, and `advance_to(memory, budget, count)`,
/// which stops near that count and spends from `budget`.
template <class Solver>
class period_search {
public:
    using cell = typename Solver::cell;
    static constexpr job_traits traits{.can_fail = true, .page_shift = Solver::traits.page_shift};

    /// Without `needs_period`, the caller wants no value past the limit, so finding no period is no error.
    constexpr period_search(const Solver& solver, uint32_t limit, bool needs_period = true)
        : solver_(solver), limit_(limit), needs_period_(needs_period) {}

    constexpr uint64_t cells() const { return solver_.cells(); }
    constexpr bool done() const { return phase_ == phase::finished; }
    constexpr work_done progress() const { return {solver_.solved(), uint64_t{limit_} + 1}; }
    constexpr proved_period period() const { return period_; }

    constexpr refusal problem() const {
        return either(problem_of(solver_),
                      {period_.length == 0 && needs_period_ ? error::no_period : error::none, limit_});
    }

    constexpr auto value(const auto& memory, uint64_t n) const {
        const uint32_t start = period_.preperiod;
        const bool repeats = period_.length != 0 && n >= start;
        return solver_.value(memory, repeats ? start + (n - start) % period_.length : n);
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        while (budget != 0 && !done()) {
            if (phase_ == phase::solving) {
                solve(memory, budget);
            } else {
                search(memory);
                spend(budget, 32);
            }
        }
    }

private:
    enum class phase : uint8_t { solving, hashing, sliding, comparing, finished };

    constexpr void solve(auto& memory, uint32_t& budget) {
        const uint32_t goal = smaller(count_ + count_ / 8 + 16, limit_ + 1);
        solver_.advance_to(memory, budget, goal);
        spend(budget, 32);
        if (problem_of(solver_).refused()) {
            phase_ = phase::finished;
        } else if (solver_.solved() >= goal) {
            count_ = smaller(solver_.solved(), limit_ + 1);
            window_ = solver_.proof_window(count_);
            hash_ = {};
            distance_ = matched_ = 0;
            phase_ = window_ < count_ ? phase::hashing : after_no_match();
        }
    }

    constexpr void search(const auto& memory) {
        const auto from_end = [&](uint32_t back) {
            return static_cast<uint32_t>(solver_.value(memory, count_ - 1 - back));
        };
        if (phase_ == phase::hashing) {
            hash_.extend(from_end(matched_));
            phase_ = ++matched_ == window_ ? phase::sliding : phase_;
        } else if (phase_ == phase::sliding) {
            // Index 0 is an ending, not a case of the recurrence, so no window may hold it.
            if (distance_ + window_ + 1 >= count_) {
                phase_ = after_no_match();
            } else if (++distance_; hash_.slide(from_end(distance_ + window_ - 1), from_end(distance_ - 1))) {
                matched_ = 0;
                phase_ = phase::comparing;
            }
        } else if (distance_ + matched_ < count_ && from_end(matched_) == from_end(distance_ + matched_)) {
            ++matched_;
        } else if (matched_ >= window_) {
            period_ = {count_ - distance_ - matched_, distance_};
            phase_ = phase::finished;
        } else {
            phase_ = phase::sliding;
        }
    }

    constexpr phase after_no_match() const { return count_ > limit_ ? phase::finished : phase::solving; }

    Solver solver_;
    uint32_t limit_;
    bool needs_period_;
    phase phase_ = phase::solving;
    uint32_t count_ = 0;
    uint32_t window_ = 0;
    uint32_t distance_ = 0;
    uint32_t matched_ = 0;
    window_hash hash_;
    proved_period period_;
};

/// The same proof for one answer in constant memory, where each value depends only on the `lookback()`
/// before it and the solver keeps those in a ring. Following Brent, the fixed window is a copy of the ring,
/// taken again each time the distance from it doubles.
template <class Solver>
class cycle_search {
public:
    using cell = typename Solver::cell;
    static constexpr job_traits traits{.can_fail = true};

    constexpr cycle_search(const Solver& solver, uint32_t lookback, uint64_t n, uint32_t limit)
        : solver_(solver), window_(lookback), limit_(limit), target_(n), span_(lookback + 1) {}

    constexpr uint64_t cells() const { return 2 * solver_.cells(); }
    constexpr bool done() const { return seen_ > target_ || gave_up(); }
    constexpr work_done progress() const { return {seen_, smaller<uint64_t>(target_, limit_) + 1}; }
    constexpr refusal problem() const { return {gave_up() ? error::no_period : error::none, limit_}; }

    /// For the n that was asked and the `lookback()` before it.
    constexpr auto value(const auto& memory, uint64_t n) const { return solver_.value(memory, n - skipped_); }

    constexpr void advance(flat_memory<cell>& memory, uint32_t budget) {
        while (budget != 0 && !done()) {
            if (seen_ == solver_.solved()) {
                solver_.advance_to(memory, budget, seen_ + 1);
                continue;
            }
            ++seen_;
            if (!proved_ && seen_ > window_) {
                look_for_cycle(memory);
            }
            spend(budget, 4);
        }
    }

private:
    constexpr bool gave_up() const { return !proved_ && seen_ > limit_ && seen_ <= target_; }

    constexpr uint32_t at(const flat_memory<cell>& memory, uint32_t n) const {
        return static_cast<uint32_t>(solver_.value(memory, n));
    }

    constexpr void look_for_cycle(const flat_memory<cell>& memory) {
        const auto ring_cells = static_cast<uint32_t>(solver_.cells());
        const flat_memory<cell> copy{memory.write(ring_cells)};
        if (anchor_ != 0 && hash_.slide(at(memory, seen_ - 1), at(memory, seen_ - 1 - window_))) {
            uint32_t matched = 0;
            while (matched != window_ && at(memory, seen_ - 1 - matched) == at(copy, anchor_ - 1 - matched)) {
                ++matched;
            }
            if (matched == window_ && seen_ <= target_) {
                const uint32_t length = seen_ - anchor_;
                skipped_ = (target_ - seen_) / length * length;
                target_ -= skipped_;
                proved_ = true;
                return;
            }
        }
        if (anchor_ == 0 || seen_ - anchor_ == span_) {
            anchor_ = seen_;
            span_ *= 2;
            hash_ = {};
            for (uint32_t n = seen_ - window_; n != seen_; ++n) {
                hash_.extend(at(memory, n));
            }
            for (uint32_t i = 0; i != ring_cells; ++i) {
                *copy.write(i) = memory[i];
            }
        }
    }

    Solver solver_;
    uint32_t window_;
    uint32_t limit_;
    uint64_t target_;
    uint32_t span_;
    uint64_t skipped_ = 0;
    uint32_t seen_ = 0;
    uint32_t anchor_ = 0;
    window_hash hash_;
    bool proved_ = false;
};

} // namespace foregone::detail
