// Searches for the segments and degree that hold a formula in the least flash, code included.
#pragma once

#include <foregone/layout/formula/rows.hpp>

namespace foregone::detail {

/// Each trial walks over the inputs, and is dropped once it cannot win. Uneven segments come first, since
/// they meet any fault of the formula: each is the longest power of 2 that fits, or ends with its branch.
/// Then the best trial is walked again, and kept.
template <class Formula>
class formula_solver {
public:
    using cell = uint64_t;
    static constexpr job_traits traits{.can_fail = true};

    constexpr formula_solver(const Formula& formula, const formula_goal& goal,
                             const missed_slots& missed = {})
        : fitter_{formula, goal, missed} {}

    static constexpr uint64_t cells() { return polynomial_shape::columns * polynomial_shape::most_segments; }
    constexpr bool done() const { return phase_ == finished || problem_.refused(); }
    constexpr work_done progress() const { return {phase_, finished}; }
    constexpr refusal problem() const { return problem_; }
    constexpr polynomial_shape shape() const { return shape_; }

    constexpr stored_values array(unsigned column) const {
        return {column * polynomial_shape::most_segments, shape_.segments,
                low_bits(shape_.formats[column].bits)};
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        for (; budget != 0 && !done(); spend(budget, fitter_.log.work)) {
            work_ += fitter_.log.work, fitter_.log.work = 600;
            if (phase_ == starting) {
                start();
            } else if (phase_ != ending) {
                walk(memory);
            } else if (narrowed_ != polynomial_shape::columns) {
                rows_.narrow(memory, shape_, narrowed_++), fitter_.log.work += 10 * shape_.segments;
            } else {
                rows_.finish(memory, shape_, fitter_), phase_ = finished;
            }
        }
    }

private:
    enum phase : uint8_t { starting, searching, keeping, ending, finished };

    static constexpr uint32_t most_work = 16'000'000; ///< statements, in the first trial

    struct trial {
        unsigned degree = 3;
        bool even = false;
        unsigned shift = 0;     ///< of even segments
        bool backwards = false; ///< so that the even one that is cut short comes where it helps
        bool narrow = false;    ///< uneven ones must suit 32-bit products
    };

    constexpr unsigned shift_to(uint32_t stop) const { return larger(bit_width(stop - start_), 1U); }
    constexpr double share() const { return trial_.even ? 0.9 : 0.55; }

    /// A straight line has every mirror, and needs none.
    constexpr void start() {
        fitter_.falls = fitter_.at(fitter_.top()).centre < fitter_.at(0).centre;
        if (!fitter_.goal.monotonic &&
            !fitter_.fit(0, fitter_.top(), shift_to(fitter_.top()), 1, share()).fits) {
            fitter_.outer = fitter_.find_mirror();
            fitter_.inner = fitter_.outer.centre == 0 ? mirror{} : fitter_.find_mirror();
        }
        shape_ = {fitter_.goal.span, fitter_.outer, fitter_.inner};
        phase_ = searching;
        begin({});
    }

    /// Even segments are first tried where the uneven ones were shortest.
    constexpr void begin(const trial& next) {
        if (next.backwards != trial_.backwards) {
            fitter_.outer = next.backwards ? mirror{shape_.span + 1, 1} : mirror{};
            hardest_ = shape_.span - hardest_;
        }
        trial_ = next, tally_ = {next.degree, next.even}, start_ = 0, stop_ = fitter_.top();
        shift_ = next.even ? next.shift : shift_to(stop_), grown_ = shrunk_ = false;
        probing_ = next.even && phase_ == searching && uint64_t{hardest_} >> shift_ != 0;
    }

    /// Whether the products can hold this piece if it were `times` as long.
    constexpr bool is_gentle(const fitted_piece& piece, unsigned times) const {
        const double room = fitter_.allowance() / static_cast<double>(times), steepest = piece.steepest();
        return trial_.even ||
               (trial_.narrow
                    ? piece.spread() * static_cast<double>(times) <= 0x1p14 * room &&
                          (steepest <= 0x1p14 * room || piece.shift + times - 1 <= segment_tally::short_bits)
                    : steepest <=
                          (fitter_.goal.monotonic && piece.shift + times > 17 ? 0x1p17 : 0x1p28) * room);
    }

    /// One fit. An uneven segment grows while it might still fit, or shrinks until it does.
    constexpr void walk(auto& memory) {
        const uint32_t from = probing_ ? hardest_ >> shift_ << shift_ : start_;
        const fitted_piece piece = fitter_.fit(from, stop_, shift_, trial_.degree, share());
        const bool fits = piece.fits && is_gentle(piece, 1);
        if (trial_.even) {
            !fits ? end_trial() : probing_ ? void(probing_ = false) : take(memory, piece);
        } else if (fits && !shrunk_ && shift_ < shift_to(stop_) && is_gentle(piece, 2) &&
                   (piece.error - 1.5 * piece.noise) * static_cast<double>(2U << trial_.degree) <=
                       fitter_.allowance()) {
            longest_ = piece, grown_ = true, ++shift_;
        } else if (!fits && piece.forks && !fitter_.goal.monotonic) {
            stop_ = fitter_.end_of_branch(start_, start_ + smaller(piece.last, stop_ - start_ - 1) + 1);
            shift_ = shift_to(stop_), grown_ = false;
        } else if (fits || grown_) {
            take(memory, fits ? piece : longest_);
        } else if (shift_ != 1) {
            shrunk_ = true, --shift_;
        } else if (problem_ = fitter_.fault_after(start_); !problem_.refused()) {
            const math::detail::ball value = fitter_.at(start_);
            const math::detail::ball climb = fitter_.at(start_, start_ == fitter_.top() ? 0 : 1) - value;
            const bool turns = fitter_.goal.monotonic && (fitter_.falls ? climb.low() > 0 : climb.high() < 0);
            take(memory, {.term = {value.centre},
                          .end = value.centre,
                          .error = value.radius,
                          .noise = value.radius,
                          .turns = turns});
        }
    }

    constexpr void take(auto& memory, const fitted_piece& piece) {
        const int64_t input = fitter_.goal.first_input + fitter_.slot_at(start_);
        const uint32_t last = start_ + piece.last;
        const bool is_first_trial = fewest_ == UINT32_MAX, ends = last == fitter_.top();
        if (phase_ == keeping) {
            rows_.add(memory, shape_, piece, start_, fitter_.goal.monotonic), fitter_.log.work += 2000;
        } else if (is_first_trial) {
            // A few segments, as at a steep end, may have coarse samples.
            coarse_ += piece.noise > fitter_.allowance() / 2 ? 1U : 0U;
            problem_ = coarse_ > 8         ? refusal{error::double_too_narrow, input}
                       : work_ > most_work ? refusal{error::too_much_to_prove, input}
                       : piece.turns       ? refusal{error::not_monotonic, input}
                       : tally_.segments + 1 == polynomial_shape::most_segments && !ends
                           ? refusal{error::too_many_segments, input, polynomial_shape::most_segments}
                       : last == stop_ && !ends ? fitter_.fault_after(last)
                                                : refusal{};
            hardest_ = piece.shift < shortest_ && last != stop_ ? start_ : hardest_;
            shortest_ = hardest_ == start_ ? piece.shift : shortest_;
        }
        tally_.add(piece, start_, fitter_.goal.monotonic);
        const uint32_t count = tally_.segments;
        start_ = last + 1, grown_ = shrunk_ = false, stop_ = last == stop_ ? fitter_.top() : stop_;
        shift_ = trial_.even ? shift_ : smaller(piece.shift, shift_to(stop_));
        if (phase_ == keeping) {
            phase_ = ends ? ending : keeping;
        } else if (ends || (!is_first_trial && ((count & (count - 1)) == 0 || count % 16 == 0))) {
            weigh(ends, input);
        }
    }

    /// Part way through, the bytes are a lower bound.
    constexpr void weigh(bool ends, int64_t input) {
        polynomial_shape shape = shape_;
        shape.outer = fitter_.outer;
        shape.segments = trial_.even ? static_cast<uint32_t>(even_segments(shift_)) : tally_.segments;
        const uint32_t bytes = tally_.settle(shape, fitter_.allowance(), fitter_.goal);
        fitter_.log.work += fitter_.goal.monotonic ? 20'000 : 3000;
        if (ends && bytes < fewest_) {
            fewest_ = bytes, best_ = trial_, shape_ = shape;
        }
        if (fewest_ == UINT32_MAX) {
            problem_ =
                either(problem_, {tally_.error > share() * fitter_.allowance() ? error::double_too_narrow
                                                                               : error::unproved,
                                  input});
        } else if (ends || bytes >= fewest_ || tally_.segments == polynomial_shape::most_segments) {
            end_trial();
        }
    }

    constexpr uint64_t even_segments(unsigned shift) const { return (uint64_t{fitter_.top()} >> shift) + 1; }

    /// After the first trial come even segments of each degree, ever shorter; and a narrow trial if the best
    /// is wide. Uneven ones of a lower degree are tried for as long as they win.
    constexpr void end_trial() {
        const uint64_t shorter =
            trial_.even && trial_.shift != 1 ? even_segments(trial_.shift - 1) : UINT32_MAX;
        const unsigned longest = larger(bit_width(fitter_.top()), 1U);
        if (shorter <= polynomial_shape::most_segments &&
            shorter * (trial_.degree + 1) + tally_.code() < fewest_) {
            begin({trial_.degree, true, trial_.shift - 1, trial_.backwards});
        } else if (trial_.even ? trial_.degree != 1 : trial_.degree == 3 && !trial_.narrow) {
            const bool has_room = fitter_.outer.centre == 0 && !fitter_.goal.monotonic &&
                                  (shape_.span & (shape_.span + 1)) != 0;
            begin({trial_.even ? trial_.degree - 1 : 3, true, longest,
                   trial_.even ? trial_.backwards : has_room && hardest_ < shape_.span / 2});
        } else if (trial_.even && shape_.wide) {
            begin({.narrow = true});
        } else if (!best_.even && best_.degree != 1 && (trial_.even || trial_.degree == best_.degree)) {
            begin({.degree = best_.degree - 1, .narrow = best_.narrow});
        } else {
            phase_ = keeping;
            begin(best_);
        }
    }

    formula_fitter<Formula> fitter_;
    phase phase_ = starting;
    refusal problem_{};
    polynomial_shape shape_{};
    trial best_{};
    uint32_t fewest_ = UINT32_MAX;
    uint32_t hardest_ = 0;
    unsigned coarse_ = 0;
    uint64_t work_ = 0;
    unsigned shortest_ = 64;

    trial trial_{};
    segment_tally tally_{};
    uint32_t start_ = 0, stop_ = 0; ///< of the segment at hand, and of its branch if that is known
    unsigned shift_ = 1;
    fitted_piece longest_{};
    bool grown_ = false, shrunk_ = false, probing_ = false;

    formula_rows rows_{};
    unsigned narrowed_ = 0;
};

} // namespace foregone::detail
