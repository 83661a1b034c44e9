// Proves that stored polynomials are near a formula at every input, without visiting each.
//
// Along a run of slots that share a segment, the lookup is within a known window of a real polynomial p. On a
// stretch of the run, taken as t from -1 to 1, a function is within half its greatest second derivative of
// the line between its ends. That bounds p - f, given an interval for f''. A stretch that fails is halved,
// and a single slot is read by the lookup itself.
#pragma once

#include <foregone/check/checker.hpp>
#include <foregone/layout/polynomials.hpp>
#include <foregone/math/real.hpp>

namespace foregone::detail {

/// Its index is the input.
struct formula_report : report<int64_t, int64_t, int64_t> {
    double worst = 0; ///< a bound on the error so far

    constexpr formula_report(bool passed = true, int64_t input = 0, int64_t found = 0, int64_t wanted = 0,
                             error why = error::none)
        : report{passed, input, found, wanted, why} {}
};

/// `Data` is what read_polynomials takes, with a `read` of its `slot_number`. A formula that is only a list
/// has `at(slot)`.
template <class Formula, class Data>
class formula_proof {
    using ball = math::detail::ball;
    static constexpr bool is_real = math::detail::real_formula<Formula>;

public:
    using report_type = formula_report;
    static constexpr proof_traits traits{.takes_range = false, .paces_itself = true};
    static constexpr uint32_t most_work = 64'000'000; ///< statements, which leave GCC under 2 GB

    constexpr formula_proof(const Formula& formula, const formula_goal& goal, const Data& data)
        : formula_(formula), goal_(goal), data_(data) {}

    static constexpr refusal problem() { return {}; }
    constexpr uint64_t steps() const { return uint64_t{goal_.span} + 1; }

    /// `next` is the first slot that is not yet proved.
    constexpr uint64_t check_from(auto& /*memory*/, uint64_t next, uint32_t budget, report_type& found) {
        for (; budget != 0 && next != steps() && found.ok; spend(budget, work_)) {
            spent_ += work_, work_ = 0;
            if (next != 0 || format_holds(found)) {
                next = prove_from(static_cast<uint32_t>(next), found);
            }
        }
        return next;
    }

private:
    /// The lookup on the slots up to `last`: within `window` of a cubic in u = (origin + way * slot) * step.
    struct run {
        uint32_t last = 0;
        int64_t origin = 0, way = 1;
        ball step{};
        ball term[4]{};
        double window = 0;
        bool in_order = false; ///< the lookup only rises or only falls, so the run's ends are its extremes
    };

    /// The formula and the run's cubic at one slot.
    struct point {
        ball f{}, p{};
    };

    static constexpr ball ball_of(int64_t number) { return math::detail::ball_of(number); }
    static constexpr ball two_to(int exponent) { return {math::detail::power_of_2(exponent), 0}; }
    static constexpr uint64_t size(int64_t number) {
        return number < 0 ? 0 - static_cast<uint64_t>(number) : static_cast<uint64_t>(number);
    }
    constexpr bool fail(report_type& found, error why, uint32_t slot) const {
        return found.fail(why, goal_.first_input + slot);
    }

    constexpr int64_t read(uint32_t slot) const {
        return data_.read(static_cast<typename Data::slot_number>(slot));
    }

    template <unsigned Column>
    constexpr int64_t stored(uint32_t segment) const {
        return static_cast<int64_t>(number_in<Column, uint64_t>(data_, segment));
    }

    constexpr int64_t start_of(uint32_t segment) const {
        return data_.shape.even ? int64_t{segment} << data_.shape.shift
                                : stored<polynomial_shape::start>(segment);
    }

    /// The segments are in order, and the range is no wider than the formula's own, once rounded.
    constexpr bool format_holds(report_type& found) {
        const polynomial_shape shape = data_.shape;
        bool holds = shape.span == goal_.span && shape.bits >= 3 && shape.bits <= (shape.wide ? 30 : 15) &&
                     shape.shift <= 32 && shape.segments != 0 && start_of(0) == 0 &&
                     larger(shape.least_at, shape.most_at) <= goal_.span &&
                     larger(size(shape.least), size(shape.most)) >> (shape.wide ? 48 : 31) == 0 &&
                     (!goal_.monotonic || (shape.outer.centre == 0 && shape.inner.centre == 0));
        // The lookup takes a slot's side from the top bit of its difference with the centre.
        const uint64_t half = uint64_t{1} << (8 * sizeof(typename Data::slot_number) - 1);
        uint64_t last = goal_.span;
        for (const mirror& glass : block<mirror, 2>{{shape.outer, shape.inner}}.items) {
            holds =
                holds && glass.between <= 1 &&
                (glass.centre == 0           ? !glass.inverts
                 : glass.centre > goal_.span ? glass.centre > last && glass.centre - glass.between < 2 * half
                                             : glass.centre <= half && last < glass.centre + half);
            last = larger<uint64_t>(glass.centre, last - smaller<uint64_t>(glass.centre, last));
        }
        for (uint32_t segment = 1; holds && !shape.even && segment < shape.segments; ++segment) {
            holds = start_of(segment - 1) < start_of(segment) && start_of(segment) <= goal_.span;
        }
        work_ += 100 * shape.segments;
        if (!holds) {
            return fail(found, error::unproved, 0);
        }
        falls_ = value_at(goal_.span).centre < value_at(0).centre;
        // The table's ends may be mended, so a run's own values start and end beside them.
        check_slot(smaller<uint32_t>(1, goal_.span), found),
            check_slot(larger<uint32_t>(goal_.span, 1) - 1, found);
        return found.ok &&
               ((value_at(shape.least_at) - least_).low() <= 0.5 ||
                fail(found, error::unproved, shape.least_at)) &&
               ((value_at(shape.most_at) - most_).high() >= -0.5 ||
                fail(found, error::unproved, shape.most_at));
    }

    /// Finds the run that starts at a slot, and shows that nothing overflows in it and that it keeps any
    /// order.
    constexpr bool open_run(uint32_t slot, report_type& found) {
        const polynomial_shape shape = data_.shape;
        int64_t distance = slot, way = 1, room = goal_.span - slot, sign = 1, sum = 0;
        for (const mirror& glass : block<mirror, 2>{{shape.outer, shape.inner}}.items) {
            const int64_t above = distance - glass.centre;
            if (glass.centre != 0) {
                room = above >= 0 ? (way < 0 ? smaller(room, above) : room)
                                  : (way > 0 ? smaller(room, -above - 1) : room);
                distance = above >= 0 ? above : -above - glass.between, way = above >= 0 ? way : -way;
            }
            if (above >= 0 && glass.inverts) {
                sum += sign * glass.sum, sign = -sign;
            }
        }
        const uint32_t segment = first_at_least<uint32_t>(1, shape.segments, distance + 1,
                                                          [&](uint32_t at) { return start_of(at); }) -
                                 1;
        const int64_t shift = shape.even ? shape.shift : 32 - stored<polynomial_shape::lift>(segment);
        const int64_t along = distance - start_of(segment);
        if (shift < 1 || shift > 32 || along < 0 || along >> shift != 0) {
            return fail(found, error::unproved, slot);
        }
        const int64_t end = smaller(start_of(segment) + (int64_t{1} << shift),
                                    segment + 1 == shape.segments ? INT64_MAX : start_of(segment + 1));
        room = smaller(room, way > 0 ? end - 1 - distance : along);

        const int64_t base = stored<polynomial_shape::base>(segment),
                      rise = stored<polynomial_shape::rise>(segment);
        const int64_t bend = stored<polynomial_shape::bend>(segment),
                      twist = stored<polynomial_shape::twist>(segment);
        // The slope by u is within `spread` of the rise. No factor of x is as large as `factor`.
        const uint64_t spread = 4 * (size(bend) + size(twist)), factor = 2 * (size(rise) + spread) + 16;
        const uint64_t shifted = shape.split ? spread / 4 + 2 : factor;
        const uint64_t level = size(base) + factor / 2, limit = low_bits(shape.wide ? 62 : 31);
        const unsigned raised = shape.fraction < 0 ? static_cast<unsigned>(-shape.fraction) : 0;
        if ((size(base) | size(rise) | size(bend) | size(twist)) >> 58U != 0 || raised > 46 ||
            shape.fraction > 30 || factor > limit || shifted > low_bits(shape.wide ? 63 : 31) >> shape.bits ||
            level > limit >> raised || size(sum) > limit ||
            (shape.fraction > 0 ? (level >> shape.fraction) + 1 : level << raised) + size(sum) > limit) {
            return fail(found, error::overflow, slot);
        }
        // The inner shifts drop under u / 2 + 4 u (1 - u) units. One step of u must climb more than that.
        const double lost = twist != 0 ? 81.0 / 64 : bend != 0 ? 0.5 : 0;
        const int64_t halves = twist != 0 ? 3 : bend != 0 ? 1 : 0;
        const bool in_order = 2 * (static_cast<int64_t>(size(rise)) - static_cast<int64_t>(spread)) >=
                              halves << smaller<int64_t>(shift, shape.bits);
        if (goal_.monotonic && (!in_order || (falls_ ? rise > 0 : rise < 0))) {
            return fail(found, error::out_of_order, slot);
        }
        const ball unit = two_to(-shape.fraction), scale = ball_of(sign) * unit,
                   step = two_to(-static_cast<int>(shift));
        const auto up_to = [](ball most) { return ball{0.5, 0.5} * most; };
        const ball dropped = shape.bits < shift ? two_to(-static_cast<int>(shape.bits)) - step : ball{};
        const ball slope = ball_of(rise) + ball{0, 1} * ball_of(static_cast<int64_t>(spread));
        const ball below =
            up_to(ball{lost, 0} * unit + two_to(static_cast<int>(raised))) + up_to(slope * dropped * unit);
        run_ = {static_cast<uint32_t>(slot + room),
                along - way * slot,
                way,
                step,
                {scale * ball_of(base) + (ball_of(sum) - ball_of(sign) * ball{below.centre, 0}),
                 scale * ball_of(rise + 4 * bend), scale * ball_of(4 * (twist - bend)),
                 scale * ball_of(-4 * twist)},
                below.radius,
                in_order};
        work_ += 3000;
        return true;
    }

    /// Where rounding leaves a comparison in doubt, it covers both answers.
    constexpr ball value_at(uint32_t slot) {
        if constexpr (is_real) {
            ball value;
            for (uint32_t flips = 0, doubts = 0; flips >> doubts == 0 && value.known(); ++flips) {
                math::detail::trace log{flips};
                const ball each =
                    math::detail::enclose<false>(formula_, ball_of(goal_.first_input + slot), log).value;
                doubts = smaller<uint32_t>(larger(doubts, log.doubts), 5), work_ += log.work;
                value = doubts == 5 ? math::detail::unknown : flips == 0 ? each : hull(value, each);
            }
            return value;
        } else {
            return math::detail::ball_of(formula_.at(slot));
        }
    }

    /// Checks the lookup itself at one slot, and gives the formula there.
    constexpr ball check_slot(uint32_t slot, report_type& found) {
        const int64_t got = read(slot);
        const ball f = value_at(slot), off = ball_of(got) - f;
        const bool is_end = slot == 0 || slot == goal_.span;
        work_ += 1000;
        if (!f.known()) {
            fail(found, error::no_value, slot);
        } else if (off.size() > tolerance_ || got < data_.shape.least || got > data_.shape.most ||
                   (is_end && (off.low() > 0.5 || off.high() < -0.5))) {
            const bool is_unsure = off.radius > tolerance_ / 4 && off.size() - 2 * off.radius <= tolerance_;
            fail(found, is_unsure ? error::double_too_narrow : error::too_far, slot);
        } else if (goal_.monotonic && slot != 0 && (falls_ ? got > read(slot - 1) : got < read(slot - 1))) {
            fail(found, error::out_of_order, slot);
        }
        found.worst = larger(found.worst, off.size());
        return f;
    }

    constexpr point point_at(uint32_t slot, report_type& found) {
        const ball u = ball_of(run_.origin + run_.way * slot) * run_.step;
        return {check_slot(slot, found),
                run_.term[0] + u * (run_.term[1] + u * (run_.term[2] + u * run_.term[3]))};
    }

    /// The error at one end of a stretch, where p - f, p and f may each leave their chord by this much. A
    /// clamp can only bring a value nearer, unless the formula is past it; without one, no value may be.
    constexpr double error_at(const point& end, double difference, double p, double f) const {
        const ball formula = end.f + ball{0, f}, lookup = end.p + ball{0, run_.window + p};
        const double under = data_.shape.clamps_below                        ? (least_ - formula).high()
                             : run_.in_order || (least_ - lookup).high() < 1 ? 0
                                                                             : math::detail::unbounded;
        const double over = data_.shape.clamps_above                       ? (formula - most_).high()
                            : run_.in_order || (lookup - most_).high() < 1 ? 0
                                                                           : math::detail::unbounded;
        return larger((end.p - end.f + ball{0, run_.window + difference}).size(), larger(under, over));
    }

    constexpr uint64_t prove_from(uint32_t next, report_type& found) {
        if constexpr (!is_real) {
            return check_slot(next, found), next + 1;
        } else {
            const bool opens = next == 0 || next > run_.last;
            if (opens && !open_run(next, found)) {
                return next;
            }
            const uint32_t width =
                opens ? 1 : static_cast<uint32_t>(smaller<uint64_t>(width_, run_.last - next + 1));
            if (spent_ > most_work) {
                return fail(found, error::too_much_to_prove, next), next;
            }
            if (width > 1) {
                return uint64_t{next} + (prove_stretch(next - 1, width, found) ? width : 0);
            }
            left_ = point_at(next, found), width_ = larger<uint64_t>(width_, 2);
            // Where the window itself is too wide, the proof could only creep on.
            if (error_at(left_, 0, 0, 0) > tolerance_ && ++creeping_ > 64 + 4 * data_.shape.segments) {
                fail(found, error::unproved, next);
            }
            return uint64_t{next} + 1;
        }
    }

    /// From a slot that is proved, which is `left_`.
    constexpr bool prove_stretch(uint32_t from, uint32_t width, report_type& found) {
        const ball half = ball_of(width) * ball{0.5, 0}, reach = ball{0, 1} * half;
        math::detail::trace log;
        const auto f = math::detail::enclose<true>(formula_, ball_of(goal_.first_input + from) + half + reach,
                                                   log, half);
        const ball u =
            (ball_of(run_.origin + run_.way * from) + ball_of(run_.way) * half + reach) * run_.step;
        const ball pace = half * run_.step;
        const ball p = (run_.term[2] + ball{3, 0} * run_.term[3] * u) * pace * pace; // half of p''
        const ball bow = f.curvature * ball{0.5, 0};
        const double difference = (p - bow).size();
        work_ += log.work + 2000;
        double error = log.doubts == 0 && f.value.known() && f.slope.known() && bow.known()
                           ? error_at(left_, difference, p.size(), bow.size())
                           : math::detail::unbounded;
        if (error <= tolerance_) {
            const point right = point_at(from + width, found);
            error = larger(error, error_at(right, difference, p.size(), bow.size()));
            left_ = error <= tolerance_ ? right : left_;
        }
        if (error > tolerance_) {
            return width_ = width / 2, false;
        }
        // The bound grows about as the cube of the width.
        const double spare = tolerance_ - error;
        width_ = larger<uint64_t>(width_, uint64_t{width} + (spare > 7 * difference ? width
                                                             : spare > difference   ? width / 4 + 1
                                                                                    : 0));
        return found.worst = larger(found.worst, error), true;
    }

    Formula formula_;
    formula_goal goal_;
    Data data_;
    double tolerance_ = ball_of(static_cast<int64_t>(goal_.tolerance)).low();
    ball least_ = ball_of(data_.shape.least), most_ = ball_of(data_.shape.most);
    bool falls_ = false;
    run run_{};
    point left_{};
    uint64_t width_ = UINT32_MAX;
    uint32_t spent_ = 0, creeping_ = 0, work_ = 0;
};

} // namespace foregone::detail
