// The lookups of curves and maps. `Data` has the `form`, `read<Column>(place)`, and the types `work`,
// `scaled` and `real` that the form asks for, or wider ones. An offset is from the low end of an integer
// axis; on a float axis it is the input itself.
#pragma once

#include <foregone/layout/pieces.hpp>
#include <foregone/layout/slopes.hpp>
#include <foregone/store/points/form.hpp>

namespace foregone::detail {

/// `along` is from 0 to the segment's gap, both included.
template <class Offset>
struct axis_place {
    unsigned segment;
    Offset along;
};

template <unsigned Axis, class Data, class Offset>
FOREGONE_DETAIL_INLINE constexpr axis_place<Offset> place_on(const Data& data, Offset offset) {
    const auto segments = static_cast<unsigned>(data.form.axes[Axis].count - 1);
    if constexpr (!floating<Offset>) {
        const auto step = static_cast<Offset>(data.form.axes[Axis].step);
        if (data.form.axes[Axis].inverse == 1) {
            const unsigned segment =
                smaller(static_cast<unsigned>(offset >> data.form.axes[Axis].inverse_shift), segments - 1);
            return {segment, offset - segment * step};
        }
        if (step != 0) {
            // The inverse is rounded down, so this is the segment or the one before.
            const auto segment = static_cast<unsigned>(static_cast<typename Data::scaled>(offset) *
                                                           data.form.axes[Axis].inverse >>
                                                       data.form.axes[Axis].inverse_shift);
            const Offset along = offset - segment * step;
            return {along > step ? segment + 1 : segment, along > step ? along - step : along};
        }
    }
    const auto start = [&](unsigned i) {
        return static_cast<Offset>(data.template read<start_column<Axis>>(i));
    };
    const unsigned segment = piece_holding(offset, segments, start);
    return {segment, offset - start(segment)};
}

template <unsigned Axis, class Offset>
FOREGONE_DETAIL_INLINE constexpr Offset gap_at(const auto& data, axis_place<Offset> at) {
    return data.form.axes[Axis].step != 0
               ? static_cast<Offset>(data.form.axes[Axis].step)
               : static_cast<Offset>(data.template read<start_column<Axis>>(at.segment + 1)) -
                     static_cast<Offset>(data.template read<start_column<Axis>>(at.segment));
}

template <unsigned Axis>
FOREGONE_DETAIL_INLINE constexpr auto reciprocal_of(const auto& data, unsigned segment) {
    return data.template read<factor_column<Axis>>(data.form.axes[Axis].step != 0 ? 0 : segment);
}

/// `from` and a change, of which only as many bits as the stored values have need be right.
template <class Data, class Level>
FOREGONE_DETAIL_INLINE constexpr typename Data::value_type changed_by(const Data& data, Level from,
                                                                      auto change) {
    constexpr unsigned bits = smaller<unsigned>(8 * sizeof(Level), 32);
    using value = typename Data::value_type;
    const work_with<bits> sum = static_cast<work_with<bits>>(from) + static_cast<work_with<bits>>(change);
    return data.form.columns[level_column].is_signed
               ? static_cast<value>(static_cast<signed_with<bits>>(sum))
               : static_cast<value>(static_cast<unsigned_with<bits>>(sum));
}

template <class Data>
FOREGONE_DETAIL_INLINE constexpr auto level_change(const Data& data, unsigned from, unsigned to) {
    using work = typename Data::work;
    return static_cast<signed_with<8 * sizeof(work)>>(
        static_cast<work>(data.template read<level_column>(to)) -
        static_cast<work>(data.template read<level_column>(from)));
}

template <class Data>
FOREGONE_DETAIL_INLINE constexpr typename Data::value_type read_integers(const Data& data, auto offset) {
    using work = typename Data::work;
    const auto at = place_on<0>(data, offset);
    const work slope = data.form.axes[0].inverse == 1
                           ? static_cast<work>(level_change(data, at.segment, at.segment + 1))
                           : static_cast<work>(data.template read<factor_column<0>>(at.segment));
    return changed_by(data, data.template read<level_column>(at.segment),
                      line_change<work>(slope, at.along, data.form.axes[0].shift));
}

/// along / gap in `fraction_bits`, rounded down. A wide map adds what its reciprocal fell short by.
template <unsigned Axis, class Data>
FOREGONE_DETAIL_INLINE constexpr typename Data::scaled fraction_at(const Data& data, auto at) {
    using scaled = typename Data::scaled;
    const auto reciprocal = static_cast<scaled>(reciprocal_of<Axis>(data, at.segment));
    scaled fraction = reciprocal * at.along;
    if (data.form.is_wide) {
        const uint64_t left = (uint64_t{1} << 63U) - uint64_t{reciprocal} * gap_at<Axis>(data, at);
        fraction += static_cast<scaled>(left * (fraction >> 31U) >> 32U);
    }
    return fraction >> (data.form.axes[Axis].shift - data.form.fraction_bits);
}

/// change * fraction / 2^shift, rounded down.
template <class Change>
FOREGONE_DETAIL_INLINE constexpr Change share_of(Change change, auto fraction, unsigned shift,
                                                 bool in_halves) {
    const auto whole = static_cast<Change>(fraction);
    return in_halves ? (change * (whole >> 24U) + (change * (whole & 0xFF'FFFF) >> 24U)) >> (shift - 24)
                     : change * whole >> shift;
}

/// Along the second axis in the two rows, then between those. Each step rounds a weighted mean down, so the
/// result keeps any order that the values have.
template <class Data>
FOREGONE_DETAIL_INLINE constexpr typename Data::value_type read_integers(const Data& data, auto first,
                                                                         auto second) {
    using change = signed_with<8 * sizeof(typename Data::work)>;
    const auto row = place_on<0>(data, first);
    const auto down = fraction_at<0>(data, row);
    const auto column = place_on<1>(data, second);
    const auto across = fraction_at<1>(data, column);
    const auto row_length = static_cast<unsigned>(data.form.axes[1].count);
    const unsigned corner = row.segment * row_length + column.segment, below = corner + row_length;
    const unsigned bits = data.form.fraction_bits, guard = data.form.guard_bits;
    const change upper =
        share_of(level_change(data, corner, corner + 1), across, bits - guard, data.form.is_wide);
    const change lower =
        share_of(level_change(data, below, below + 1), across, bits - guard, data.form.is_wide) +
        (level_change(data, corner, below) << guard);
    const change guarded = upper + share_of<change>(lower - upper, down, bits, data.form.is_wide);
    return changed_by(data, data.template read<level_column>(corner),
                      (guarded + (change{1} << (guard - 1))) >> guard);
}

/// Never outside `from` and `to`, and exact at both.
template <floating Real>
constexpr Real blended(Real from, Real to, Real fraction) {
    const Real value = from + (to - from) * fraction;
    return fraction >= 1 || (from < to ? value > to : value < to) ? to : value;
}

template <unsigned Axis, class Data, class Real = typename Data::real>
FOREGONE_DETAIL_INLINE constexpr axis_place<Real> real_place_on(const Data& data, auto offset) {
    const auto at = place_on<Axis>(
        data, static_cast<conditional<floating<decltype(offset)>, Real, decltype(offset)>>(offset));
    return {at.segment, at.along >= gap_at<Axis>(data, at)
                            ? Real{1}
                            : static_cast<Real>(at.along) * reciprocal_of<Axis>(data, at.segment)};
}

/// Integer values are blended as changes from the first corner, which a float holds exactly.
template <class Data, class Value = typename Data::value_type, class Real = typename Data::real>
FOREGONE_DETAIL_INLINE constexpr Value read_reals(const Data& data, auto first, auto... second) {
    const auto row_length = static_cast<unsigned>(data.form.axes[1].count);
    const axis_place<Real> row = real_place_on<0>(data, first);
    axis_place<Real> column{};
    ((column = real_place_on<1>(data, second)), ...);
    const unsigned corner = row.segment * row_length + column.segment;
    const auto level = [&](unsigned place) {
        if constexpr (floating<Value>) {
            return static_cast<Real>(data.template read<level_column>(place));
        } else {
            return static_cast<Real>(level_change(data, corner, place));
        }
    };
    const auto in_row = [&](unsigned place) {
        return sizeof...(second) == 0 ? level(place) : blended(level(place), level(place + 1), column.along);
    };
    const Real value = blended(in_row(corner), in_row(corner + row_length), row.along);
    if constexpr (floating<Value>) {
        return static_cast<Value>(value);
    } else {
        return changed_by(data, data.template read<level_column>(corner),
                          static_cast<signed_with<8 * sizeof(typename Data::work)>>(
                              value + static_cast<Real>(value < 0 ? -0.5F : 0.5F)));
    }
}

} // namespace foregone::detail
