// What can be learnt of a formula from samples: its mirrors, its jumps, and the polynomial for one segment.
// Samples can miss anything, so none of this is trusted.
#pragma once

#include <foregone/layout/polynomials.hpp>
#include <foregone/math/real.hpp>

namespace foregone::detail {

/// Slots at which the proofs of earlier fits failed. The next fit looks there too.
struct missed_slots {
    static constexpr unsigned most = 4;

    uint32_t slots[most]{};
    unsigned count = 0;

    constexpr missed_slots with(uint32_t slot) const {
        missed_slots more = *this;
        return more.slots[more.count++] = slot, more;
    }
};

constexpr double size_of(double x) {
    return FOREGONE_DETAIL_MAGNITUDE(x);
}

constexpr double two_to(int exponent) {
    return math::detail::power_of_2(exponent);
}

/// Halves go up.
constexpr int64_t nearest_integer(double x) {
    return static_cast<int64_t>(math::detail::whole_below(x + 0.5));
}

/// The polynomial of one segment, in the formula's own units.
struct fitted_piece {
    double term[4]{}; ///< base, rise, bend and twist
    double end = 0;   ///< base + rise, with the very bits of the next base
    double error = 0;
    double noise = 0; ///< the part of the error that is the samples' own uncertainty
    unsigned shift = 1;
    uint32_t last = 0;  ///< the offset of its last slot
    bool turns = false; ///< it goes against the order that is to be kept
    bool fits = false;
    bool forks = false; ///< the formula takes another branch at its end than at its start

    constexpr double steepest() const { return size_of(term[1]) + spread(); }
    /// How far the slope by u can be from the rise.
    constexpr double spread() const { return 4 * (size_of(term[2]) + size_of(term[3])); }
    constexpr double at(double u) const {
        return term[0] + u * (term[1] + 4 * (1 - u) * (term[2] + u * term[3]));
    }
};

template <class Formula>
struct formula_fitter {
    using ball = math::detail::ball;
    static constexpr double largest_value = 0x1p46;

    Formula formula;
    formula_goal goal;
    missed_slots missed;
    mirror outer{}, inner{};
    math::detail::trace log{};
    bool falls = false;

    /// How much of the tolerance the last rounding leaves. The proof needs some to spare.
    constexpr double allowance() const {
        return (static_cast<double>(goal.tolerance) - 0.5) *
               (0.95 - 0.15 * static_cast<double>(missed.count));
    }

    /// The last distance that is stored.
    constexpr uint32_t top() const {
        return inner.centre != 0   ? inner.centre - inner.between
               : outer.centre != 0 ? outer.centre - outer.between
                                   : goal.span;
    }

    /// Of the slots at this distance, the one in the lower parts; or with bits of `upper`, in the upper ones.
    constexpr uint32_t slot_at(uint32_t distance, unsigned upper = 0) const {
        return unfold(unfold(distance, inner, (upper & 1U) != 0, outer.centre - outer.between), outer,
                      (upper & 2U) != 0, goal.span);
    }

    /// Within `radius` of `beyond` past a slot. A formula that is only a list is joined up by straight lines.
    constexpr ball at_slot(uint32_t slot, double beyond = 0, double radius = 0) {
        ball value;
        log.path = 0, log.work += 100;
        if constexpr (math::detail::real_formula<Formula>) {
            const ball x = math::detail::ball_of(goal.first_input + slot);
            value = math::detail::enclose<false>(formula, {x.centre + beyond, x.radius + radius}, log).value;
        } else {
            const double whole = math::detail::whole_below(beyond), part = beyond - whole;
            const auto below = static_cast<uint32_t>(slot + static_cast<int64_t>(whole));
            const ball next = math::detail::ball_of(formula.at(smaller(below + 1, goal.span)));
            value = math::detail::ball_of(formula.at(below));
            value = part == 0 ? value : value + ball{part, 0} * (next - value);
        }
        return value.size() < largest_value ? value : math::detail::unknown;
    }

    constexpr ball at(uint32_t distance, double beyond = 0, double radius = 0) {
        return inner.centre != 0 ? at_slot(outer.centre - outer.between - (top() - distance), beyond, radius)
               : outer.centre != 0 ? at_slot(top() - distance, -beyond, radius)
                                   : at_slot(distance, beyond, radius);
    }

    /// The glass is in the middle, or as in one period of a wave, half a slot past it.
    constexpr mirror find_mirror() {
        for (unsigned kind = 0; kind != 4 && top() >= 32; ++kind) {
            const uint64_t twice = uint64_t{top()} + kind / 2;
            mirror glass{static_cast<uint32_t>((twice + 1) / 2), static_cast<uint32_t>(twice % 2),
                         kind % 2 != 0};
            const uint32_t reach = top() - glass.centre;
            bool holds = true;
            for (unsigned test = 0; holds && test != 7 + missed.count; ++test) {
                const uint32_t away = smaller(
                    reach, test < 7
                               ? static_cast<uint32_t>(uint64_t{reach} * ((test * 633 + 397) % 1031) / 1000)
                               : distance_of(missed.slots[test - 7], glass));
                const ball low = at(glass.centre - glass.between - away), high = at(glass.centre + away);
                glass.sum =
                    test == 0 && glass.inverts ? nearest_integer(low.centre + high.centre) : glass.sum;
                const ball gap = glass.inverts ? low + high - math::detail::ball_of(glass.sum) : low - high;
                holds = gap.known() && size_of(gap.centre) <= allowance() / 64 + gap.radius;
            }
            // A mirror must not hide a fault at its glass.
            if (holds && (glass.between == 0 || !fault_after(glass.centre - 1).refused())) {
                return glass;
            }
        }
        return {};
    }

    /// Through the ends of 2^shift slots, or those up to `stop`, and, between them, the zeros of a Chebyshev
    /// polynomial that is stretched to those ends. The error is measured near each of its peaks. It may take
    /// a `share` of the allowance that the samples' own uncertainty leaves.
    constexpr fitted_piece fit(uint32_t start, uint32_t stop, unsigned shift, unsigned degree, double share) {
        const uint64_t length = uint64_t{1} << shift, used = smaller<uint64_t>(length, stop - start);
        const auto width = static_cast<double>(used);
        degree = smaller(degree, length > 64 * used ? 1U : length > 8 * used ? 2U : 3U);
        double noise = 0;
        bool branches = false;
        const ball first = at(start);
        const uint32_t path = log.path;
        const auto noted = [&](ball value) {
            noise = larger(noise, value.radius), branches = branches || log.path != path;
            return value.centre;
        };
        const double base = noted(first), end = noted(at(static_cast<uint32_t>(start + used))),
                     climb = end - base;
        const bool forks = branches;
        const auto off_chord = [&](double v) { return noted(at(start, v * width)) - base - climb * v; };

        // Over the part that is used, as v goes from 0 to 1, the curve is the chord plus v (1 - v) (q + r v).
        constexpr double node = 0.29289322;
        const double early = degree == 3   ? off_chord(node) / (node * (1 - node))
                             : degree == 2 ? 4 * off_chord(0.5)
                                           : 0;
        const double late = degree == 3 ? off_chord(1 - node) / (node * (1 - node)) : early;
        const double r = (late - early) / (1 - 2 * node), q = early - r * node;
        const double k = used == 0 ? 1 : static_cast<double>(length) / width;
        const double square = (r - q) * k * k, cube = -r * k * k * k;
        const double rise = k == 1 ? climb : (climb + q) * k + square + cube;
        fitted_piece piece{.term = {base, rise, -(square + cube) / 4, -cube / 4},
                           .end = k == 1 ? end : base + rise,
                           .shift = shift,
                           .last = static_cast<uint32_t>(smaller(length - 1, used)),
                           .turns = goal.monotonic && (falls ? climb : -climb) > 2 * noise,
                           .fits = true,
                           .forks = forks};
        if (goal.monotonic && degree != 1 && 2 * piece.spread() + allowance() > size_of(rise)) {
            return fit(start, stop, shift, 1, share); // so flat in places that roundings could turn it round
        }
        constexpr double peaks[3][3] = {{0.5, 0.19, 0.83}, {0.2113, 0.7887, 0.07}, {0.5, 0.1173, 0.8827}};
        for (unsigned test = 0; test != 3 + missed.count && piece.fits; ++test) {
            const double v = test < 3 ? peaks[degree - 1][test]
                                      : static_cast<double>(distance_of(missed.slots[test - 3]) - start) /
                                            larger<double>(width, 1);
            const double off = v <= 1 && used != 0 ? size_of(off_chord(v) - v * (1 - v) * (q + r * v)) : 0;
            // The error peaks at a corner, which may be anywhere.
            piece.error = larger(piece.error, branches ? 2.5 * off : off);
            piece.fits =
                noise <= 0.6 * allowance() && piece.error <= larger(share * (allowance() - noise), noise / 2);
        }
        piece.error += noise, piece.noise = noise;
        return piece;
    }

    /// The last distance, before `other`, at which the formula takes the branches that it does at `start`.
    constexpr uint32_t end_of_branch(uint32_t start, uint32_t other) {
        const uint32_t path = (at(start), log.path);
        return first_at_least(start + 1, other, true,
                              [&](uint32_t each) { return at(each), log.path != path; }) -
               1;
    }

    /// Any fault between this slot and the next. Halving a gap that is only steep shrinks the change across
    /// it.
    constexpr refusal fault_after(uint32_t distance) {
        double from = 0, to = distance == top() ? 0 : 1, earlier = 0;
        ball low = at(distance), high = at(distance, to);
        const int64_t here = goal.first_input + slot_at(distance);
        const int64_t next = goal.first_input + slot_at(distance == top() ? distance : distance + 1);
        if (!low.known() || !high.known() || low.radius > allowance()) {
            return {low.known() && high.known() ? error::double_too_narrow : error::no_value,
                    low.known() && !high.known() ? next : here};
        }
        for (int halving = 0; halving != 20 && math::detail::real_formula<Formula>; ++halving) {
            const double middle = (from + to) / 2;
            const ball value = at(distance, middle);
            if (!value.known()) {
                return {error::no_value, here};
            }
            earlier = halving == 10 ? size_of(high.centre - low.centre) : earlier;
            const double quarter = (to - from) / 4;
            const bool lower_known = at(distance, from + quarter, quarter).known();
            const bool in_lower = lower_known != at(distance, to - quarter, quarter).known() ? !lower_known
                                  : !lower_known ? low.size() > high.size()
                                                 : (value - low).size() > (high - value).size();
            (in_lower ? high : low) = value, (in_lower ? to : from) = middle;
        }
        const double change = size_of(high.centre - low.centre) - low.radius - high.radius;
        const bool jumps = math::detail::real_formula<Formula> && change > 0.9 * earlier &&
                           change > 2 * static_cast<double>(goal.tolerance);
        return {!jumps                 ? error::none
                : change > 2 * earlier ? error::no_value
                                       : error::jump,
                larger(here, next)};
    }

private:
    /// A distance that the upper part lacks is taken in the lower.
    static constexpr uint32_t unfold(uint32_t distance, const mirror& glass, bool upper, uint32_t last) {
        return glass.centre == 0 || (upper && uint64_t{glass.centre} + distance <= last)
                   ? glass.centre + distance
                   : glass.centre - glass.between - distance;
    }

    constexpr uint32_t distance_of(uint32_t slot, mirror further = {}) const {
        return reflect(slot, outer, goal.span), reflect(slot, inner, goal.span),
               reflect(slot, further, goal.span), slot;
    }
};

} // namespace foregone::detail
