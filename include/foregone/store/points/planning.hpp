// Checks the points of a curve or a map, and finds the narrowest numbers that meet the stated accuracy. Each
// survey is one pass, which fits a constant evaluation of its own at the limits.
#pragma once

#include <foregone/layout/slopes.hpp>
#include <foregone/store/points/form.hpp>

namespace foregone::detail {

inline constexpr uint32_t most_points = 8'192;
inline constexpr uint32_t most_map_values = 16'384;

/// A refusal's `position` is the list that is at fault: axis 0 or 1, or this.
inline constexpr int64_t in_the_values = 2;

constexpr unsigned whole_bytes_for(unsigned bits) {
    return bits <= 8 ? 8 : bits <= 16 ? 16 : bits <= 32 ? 32 : 64;
}

/// `row_length` is that of the values' own rows, if they have any.
template <class Lists>
constexpr refusal size_problem(const Lists& lists, int64_t row_length = 0) {
    const int64_t sizes[] = {lists.first.size(), lists.second.size()}, values = lists.values.size();
    for (unsigned axis = 0; axis != Lists::rank; ++axis) {
        if (sizes[axis] < 2 || sizes[axis] > most_points) {
            return sizes[axis] < 2 ? refusal{error::too_few_points, sizes[axis], 0, axis}
                                   : refusal{error::past_limit, sizes[axis], most_points, axis};
        }
    }
    if (row_length != 0 && (values / row_length != sizes[0] || row_length != sizes[1])) {
        return values / row_length != sizes[0]
                   ? refusal{error::unequal_lengths, values / row_length, sizes[0], 0}
                   : refusal{error::unequal_lengths, row_length, sizes[1], 1};
    }
    return values != sizes[0] * sizes[1]
               ? refusal{error::unequal_lengths, values, sizes[0] * sizes[1], in_the_values}
               : refusal{values > most_map_values ? error::past_limit : error::none, values, most_map_values,
                         in_the_values};
}

/// As stored: 0 below the normal numbers, and all ones for an infinity or a NaN.
template <floating Real>
constexpr unsigned exponent_of(Real number) {
    return static_cast<unsigned>(FOREGONE_DETAIL_BIT_CAST(unsigned_with<8 * sizeof(Real)>, number) << 1U >>
                                 (sizeof(Real) == 4 ? 24U : 53U));
}

struct number_range {
    int64_t lowest = 0;
    int64_t highest = 0;

    /// Integers must share a 32-bit type. A float leaves room for a difference and its reciprocal.
    template <class Number>
    constexpr bool admits(Number number) {
        if constexpr (floating<Number>) {
            return exponent_of(number) < (sizeof(Number) == 4 ? 252 : 2044);
        } else {
            const int64_t wide = sizeof(Number) < 8 ? static_cast<int64_t>(number) : saturated(number);
            (wide < 0 ? lowest : highest) = wide < 0 ? smaller(lowest, wide) : larger(highest, wide);
            return lowest >= INT32_MIN && highest <= (lowest < 0 ? int64_t{INT32_MAX} : int64_t{UINT32_MAX});
        }
    }
};

template <class List>
constexpr axis_form survey_axis(const List& points, int64_t which) {
    axis_form axis{.count = points.size(), .narrowest = UINT32_MAX};
    number_range range;
    listed_number<List> before{};
    for (uint32_t i = 0; i != axis.count; ++i) {
        const listed_number<List> here = points[i];
        if (!range.admits(here)) {
            return {.problem = {error::point_out_of_range, i, 0, which}};
        }
        axis.falls = i == 1 ? here < before : axis.falls;
        if (i != 0 && (here == before || (here < before) != axis.falls)) {
            return {
                .problem = {here == before ? error::repeated_point : error::unordered_point, i, 0, which}};
        }
        if constexpr (floating<listed_number<List>>) {
            if (i != 0 && exponent_of(here - before) == 0) {
                return {.problem = {error::repeated_point, i, 0, which}};
            }
        } else if (i != 0) {
            const auto gap = static_cast<uint32_t>(gradient::between(before, here, 1).rise);
            axis.narrowest = smaller(axis.narrowest, gap);
            axis.widest = larger(axis.widest, gap);
            axis.span += gap;
        }
        before = here;
    }
    if constexpr (!floating<listed_number<List>>) {
        axis.low = static_cast<int64_t>(points[axis.given_at(0)]);
    }
    if (const uint32_t step = axis.widest; step == axis.narrowest) {
        axis.step = step;
        axis.inverse_shift =
            (step & (step - 1)) == 0 ? bit_width(step) - 1 : (bit_width(axis.span) + 7) / 8 * 8;
        axis.inverse = static_cast<uint32_t>((uint64_t{1} << axis.inverse_shift) / step);
        // An inverse of 1 is to mean a power of 2.
        if (axis.inverse == 1 && (step & (step - 1)) != 0) {
            axis.inverse = static_cast<uint32_t>((uint64_t{1} << ++axis.inverse_shift) / step);
        }
    }
    return axis;
}

struct value_survey {
    refusal problem{};
    number_range range{};
    uint64_t change[2]{}; ///< the greatest between integers that are neighbours along each axis
};

template <class Lists>
constexpr value_survey survey_values(const Lists& lists) {
    value_survey found;
    const uint32_t row_length = lists.second.size();
    for (uint32_t i = 0, count = lists.values.size(); i != count; ++i) {
        const auto here = lists.values[i];
        if (!found.range.admits(here)) {
            return {{error::point_out_of_range, i, 0, in_the_values}};
        }
        if constexpr (!floating<typename Lists::value_type>) {
            const auto level = static_cast<int64_t>(here);
            const int64_t down =
                              i < row_length ? 0 : level - static_cast<int64_t>(lists.values[i - row_length]),
                          across =
                              i % row_length == 0 ? 0 : level - static_cast<int64_t>(lists.values[i - 1]);
            found.change[0] = larger(found.change[0], static_cast<uint64_t>(down < 0 ? -down : down));
            found.change[1] = larger(found.change[1], static_cast<uint64_t>(across < 0 ? -across : across));
        }
    }
    return found;
}

template <unsigned Axis>
constexpr auto gap_after(const auto& lists, const interpolation_form& form, uint32_t place) {
    const auto from = point_on<Axis>(lists, form, place), to = point_on<Axis>(lists, form, place + 1);
    if constexpr (floating<unqualified<decltype(from)>>) {
        return static_cast<double>(to) - static_cast<double>(from);
    } else {
        return static_cast<uint64_t>(to) - static_cast<uint64_t>(from);
    }
}

constexpr gradient gradient_after(const auto& lists, const interpolation_form& form, uint32_t place) {
    return gradient::between(value_on(lists, form, place, 0), value_on(lists, form, place + 1, 0),
                             gap_after<0>(lists, form, place));
}

/// A line reaches its far end, so the last value is not stored. Over a power of 2 the slope is the rise, and
/// is not stored. Bits that the widths leave spare go to the slopes, in whole bytes if they can, for AVR.
constexpr void plan_curve(const auto& lists, const value_survey& values, interpolation_form& form) {
    axis_form& axis = form.axes[0];
    const unsigned change_bits = smaller(bit_width(values.change[0]) + 1, form.columns[level_column].bits);
    const auto work_bits = [&](unsigned shift) { return whole_bytes_for(larger(change_bits + shift, 16U)); };
    axis.shift = axis.inverse_shift;
    if (axis.inverse != 1) {
        slope_survey slopes;
        for (uint32_t i = 0; i != axis.count - 1; ++i) {
            slopes.add(gradient_after(lists, form, i), 1);
        }
        const auto slope_bits = [&](unsigned shift) {
            const uint64_t most = slopes.steepest[0].steepness(shift) | slopes.steepest[1].steepness(shift);
            return smaller(whole_bytes_for(bit_width(most) + 1), work_bits(shift));
        };
        unsigned finest = slopes.shift;
        while (finest != 32 && work_bits(finest + 1) == work_bits(finest) &&
               slope_bits(finest + 1) == slope_bits(finest)) {
            ++finest;
        }
        axis.shift = finest / 8 * 8 < slopes.shift ? finest : finest / 8 * 8;
        form.columns[factor_column<0>] = {axis.count - 1, slope_bits(axis.shift), true};
        --form.columns[level_column].count;
    }
    form.work_bits = work_bits(axis.shift);
}

/// Rounding takes 1/2 of the error, the guard bits at most 1/8, and each axis's fraction at most 3/16.
constexpr void plan_map(const value_survey& values, interpolation_form& form) {
    const unsigned change_bits = bit_width(values.change[0] | values.change[1]);
    form.is_wide = change_bits > 26;
    form.work_bits = change_bits > 12 ? 64 : 32;
    form.fraction_bits = form.is_wide ? 48 : form.work_bits / 2;
    form.guard_bits = form.is_wide ? 4 : smaller(form.fraction_bits - 1 - change_bits, 8U);
    for (unsigned which = 0; which != 2; ++which) {
        axis_form& axis = form.axes[which];
        const auto lost = [&] {
            const uint64_t one = uint64_t{1} << axis.shift;
            return (axis.step != 0 ? one % axis.step : axis.widest - 1) +
                   (axis.shift == form.fraction_bits ? 0 : one >> form.fraction_bits);
        };
        axis.shift = form.is_wide ? 63 : form.fraction_bits;
        while (!form.is_wide && lost() * values.change[which] > uint64_t{3} << (axis.shift - 4)) {
            ++axis.shift;
        }
        form.scaled_bits = larger(form.scaled_bits, whole_bytes_for(axis.shift + 1));
        form.columns[factor_column<0> + 2 * which] = {
            axis.step != 0 ? 1 : axis.count - 1,
            whole_bytes_for(bit_width((uint64_t{1} << axis.shift) / axis.narrowest))};
        form.columns[start_column<0> + 2 * which].count += form.is_wide && axis.step == 0 ? 1 : 0;
    }
}

/// With floats anywhere the arithmetic is in floats, and in doubles if integer values change by 2^16 or more.
template <unsigned Axis, class Lists, class Item = decltype(point_on<Axis>(declared<Lists>(), {}, 0))>
constexpr void plan_axis(interpolation_form& form) {
    const axis_form& axis = form.axes[Axis];
    if (axis.step == 0) {
        form.columns[start_column<Axis>] = {axis.count - (Lists::has_floats ? 0 : 1),
                                            floating<Item> ? unsigned{8 * sizeof(Item)}
                                                           : whole_bytes_for(bit_width(axis.span)),
                                            false, floating<Item>};
    } else if (axis.inverse != 1 && axis.inverse_shift + bit_width(axis.count) > 32) {
        form.scaled_bits = 64;
    }
    if (Lists::has_floats) {
        form.columns[factor_column<Axis>] = {axis.step != 0 ? 1 : axis.count - 1, form.real_bits, false,
                                             true};
    }
}

template <class First, class Second, class Values, class Value = listed_number<Values>>
constexpr interpolation_form plan_points(const point_lists<First, Second, Values>& lists,
                                         const axis_form& first, const axis_form& second,
                                         const value_survey& values) {
    using given = point_lists<First, Second, Values>;
    interpolation_form form{{first, second}};
    const bool is_signed = values.range.lowest < 0;
    const auto size = static_cast<uint64_t>(values.range.highest | (is_signed ? ~values.range.lowest : 0));
    form.columns[level_column] = {lists.values.size(),
                                  floating<Value> ? unsigned{8 * sizeof(Value)}
                                                  : whole_bytes_for(bit_width(size) + (is_signed ? 1 : 0)),
                                  is_signed, floating<Value>};
    form.work_bits = (values.change[0] | values.change[1]) >> 16U == 0 ? 32 : 64;
    if (form.work_bits == 64 || same_as<listed_number<First>, double> ||
        same_as<listed_number<Second>, double> || same_as<Value, double>) {
        form.real_bits = 8 * sizeof(double);
    }
    plan_axis<0, given>(form);
    if constexpr (given::rank == 2) {
        plan_axis<1, given>(form);
    }
    if constexpr (!given::has_floats && given::rank == 1) {
        plan_curve(lists, values, form);
    } else if constexpr (!given::has_floats) {
        plan_map(values, form);
    }
    return form;
}

/// A number to be stored.
template <unsigned Column, class Lists, unsigned Axis = Column / 3>
constexpr auto planned_cell(const Lists& lists, const interpolation_form& form, uint32_t place) {
    if constexpr (Column == level_column) {
        return value_on(lists, form, place / form.axes[1].count, place % form.axes[1].count);
    } else if constexpr (Column == start_column<Axis>) {
        if constexpr (floating<decltype(point_on<Axis>(lists, form, 0))>) {
            return point_on<Axis>(lists, form, place);
        } else {
            return static_cast<int64_t>(point_on<Axis>(lists, form, place)) - form.axes[Axis].low;
        }
    } else if constexpr (Lists::has_floats) {
        // Rounded in the same steps where a double has 32 bits.
        const auto gap = gap_after<Axis>(lists, form, place);
        return 1 / (form.real_bits == 32 ? double{static_cast<float>(gap)} : static_cast<double>(gap));
    } else if constexpr (Lists::rank == 1) {
        return gradient_after(lists, form, place).slope(form.axes[0].shift);
    } else {
        return (uint64_t{1} << form.axes[Axis].shift) / gap_after<Axis>(lists, form, place);
    }
}

} // namespace foregone::detail
