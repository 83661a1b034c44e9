// Rounds a formula's segments into rows of integers, and finds what the lookup must clamp or mend.
#pragma once

#include <foregone/layout/formula/tally.hpp>

namespace foregone::detail {

class formula_rows {
public:
    /// Half of what the lookup drops is added back, unless that could upset an order.
    constexpr void add(auto& memory, const polynomial_shape& shape, const fitted_piece& piece, uint32_t start,
                       bool monotonic) {
        const double scale = two_to(shape.fraction), step = two_to(-static_cast<int>(piece.shift));
        const double dropped = larger<double>(two_to(-static_cast<int>(shape.bits)) - step, 0);
        const double unit = larger<double>(1 / scale, 1),
                     offset = unit / 2 + (monotonic ? 0 : piece.term[1] * dropped / 2);
        const int64_t base = nearest_integer((piece.term[0] + offset) * scale);
        const int64_t rise =
            nearest_integer((piece.end + offset) * scale + (monotonic || piece.spread() == 0 ? 0 : 0.125)) -
            base;
        const int64_t twist = nearest_integer(piece.term[3] * scale);
        const int64_t bend = nearest_integer((piece.term[2] + piece.term[3] / 2) * scale -
                                             (static_cast<double>(twist) - (twist != 0 ? 1 : 0)) / 2);
        const int64_t row[] = {
            base, rise, bend, twist, shape.even ? 0 : start, shape.even ? 0 : 32 - piece.shift};
        for (unsigned column = 0; column != polynomial_shape::columns; ++column) {
            memory.set(column * polynomial_shape::most_segments + count_, static_cast<uint64_t>(row[column]));
            extents_[column].note(static_cast<uint64_t>(row[column]));
        }
        ++count_;

        // A segment that is steep throughout has its extremes at its ends. Any other needs a margin.
        const fitted_piece stored{{static_cast<double>(base) / scale, static_cast<double>(rise) / scale,
                                   static_cast<double>(bend) / scale, static_cast<double>(twist) / scale}};
        const double lost = (twist != 0  ? 1.51
                             : bend != 0 ? 0.51
                                         : 0) /
                            scale,
                     margin = stored.steepest() * dropped + 0.02;
        const bool is_steep = (size_of(stored.term[1]) - stored.spread()) * (step + dropped) >= lost;
        for (const uint32_t along : turning_points(stored, piece).items) {
            const double height = stored.at(static_cast<double>(along) * step);
            lowest_.offer(-height, start + along, is_steep ? none : unit + margin + lost - height);
            highest_.offer(height, start + along, is_steep ? none : height + margin);
        }
    }

    /// Cuts one column's numbers to their width.
    constexpr void narrow(auto& memory, polynomial_shape& shape, unsigned column) const {
        shape.formats[column] = format_for(extents_[column].least, larger<int64_t>(extents_[column].most, 0));
        const uint64_t mask = low_bits(shape.formats[column].bits);
        for (uint32_t at = column * polynomial_shape::most_segments, end = at + count_; at != end; ++at) {
            memory.set(at, memory[at] & mask);
        }
    }

    /// The range is that of the formula itself: at its ends and centres, and wherever the polynomials peak.
    template <class Memory>
    constexpr void finish(const Memory& memory, polynomial_shape& shape, auto& fitter) const {
        const polynomials_in<Memory> plain{shape, &memory};
        const auto rounded = [&](uint32_t slot) {
            return static_cast<int64_t>(math::detail::nearest_whole(fitter.at_slot(slot).centre));
        };
        shape.least = shape.most = shape.first = rounded(0), shape.last = rounded(shape.span);
        shape.mends_first = plain.read(0) != shape.first,
        shape.mends_last = plain.read(shape.span) != shape.last;
        int64_t low = INT64_MAX / 4, high = -low;
        const auto look_at = [&](uint32_t slot) {
            const int64_t value = rounded(slot), got = plain.read(slot);
            shape.least_at = value < shape.least ? slot : shape.least_at,
            shape.least = smaller(shape.least, value);
            shape.most_at = value > shape.most ? slot : shape.most_at, shape.most = larger(shape.most, value);
            low = smaller(low, got), high = larger(high, got);
        };
        for (const uint32_t distance :
             block<uint32_t, 4>{{lowest_.distance, highest_.distance, 0, fitter.top()}}.items) {
            for (unsigned upper = 0; upper != (shape.outer.centre == 0 ? 1 : 4); ++upper) {
                look_at(fitter.slot_at(distance, upper));
            }
        }
        look_at(shape.span);
        for (unsigned each = 0; each != fitter.missed.count; ++each) {
            look_at(fitter.missed.slots[each]);
        }
        int64_t floor = nearest_integer(0.5 - lowest_.bound), ceiling = nearest_integer(highest_.bound - 0.5);
        for (const mirror& glass : block<mirror, 2>{{shape.inner, shape.outer}}.items) {
            const int64_t before = floor;
            floor = glass.inverts ? smaller(floor, glass.sum - ceiling) : floor;
            ceiling = glass.inverts ? larger(ceiling, glass.sum - before) : ceiling;
        }
        shape.clamps_below = smaller(low, floor) < shape.least || fitter.missed.count != 0;
        shape.clamps_above = larger(high, ceiling) > shape.most || fitter.missed.count != 0;
    }

private:
    static constexpr double none = -0x1p50;

    /// The greatest height that was offered, and where; and the greatest bound.
    struct peak {
        double height = none;
        uint32_t distance = 0;
        double bound = none;

        constexpr void offer(double given, uint32_t at, double given_bound) {
            distance = given > height ? at : distance, height = larger(height, given),
            bound = larger(bound, given_bound);
        }
    };

    /// The ends of a segment, and where its slope c + 2 b u - 3 a u^2 is 0.
    static constexpr block<uint32_t, 4> turning_points(const fitted_piece& stored,
                                                       const fitted_piece& piece) {
        const double a = 4 * stored.term[3], b = a - 4 * stored.term[2],
                     c = stored.term[1] + 4 * stored.term[2];
        const double square = size_of(stored.term[1]) > stored.spread() ? 0 : b * b + 3 * a * c;
        const double q = square > 0 ? -b - FOREGONE_DETAIL_WITH_SIGN_OF(math::sqrt(square), b) : 0;
        const auto offset = [&](double above, double below) {
            const double along = below == 0 ? 0 : above / below * two_to(static_cast<int>(piece.shift)) + 0.5;
            return along > 0 && along < static_cast<double>(piece.last) ? static_cast<uint32_t>(along) : 0;
        };
        return {{0, piece.last, offset(c, q), offset(-q, 3 * a)}};
    }

    extent extents_[polynomial_shape::columns]{};
    uint32_t count_ = 0;
    peak lowest_{}, highest_{}; ///< the first is upside down
};

} // namespace foregone::detail
