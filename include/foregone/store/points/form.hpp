// The points of a curve or a map as they are given, and the form in which they are stored.
#pragma once

#include <foregone/base/error.hpp>
#include <foregone/layout/slopes.hpp>

namespace foregone::detail {

/// A list has `size()`, and `[]` that gives a number.
template <class List>
using listed_number = decltype(declared<const List>()[0U]);

/// A curve's second axis.
struct no_axis {
    static constexpr uint32_t size() { return 1; }
    constexpr int operator[](uint32_t /*place*/) const { return 0; }
};

/// Each axis rises or falls. The values are in rows, one for each point of the first axis.
template <class First, class Second, class Values>
struct point_lists {
    using value_type = listed_number<Values>;
    static constexpr unsigned rank = same_as<Second, no_axis> ? 1 : 2;
    static constexpr bool has_floats =
        floating<listed_number<First>> || floating<listed_number<Second>> || floating<value_type>;

    First first;
    Second second;
    Values values;

    template <unsigned Axis>
    constexpr const conditional<Axis == 0, First, Second>& axis() const {
        if constexpr (Axis == 0) {
            return first;
        } else {
            return second;
        }
    }
};

struct axis_form {
    uint32_t count = 1;
    bool falls = false;
    refusal problem{};
    // The rest is for integers.
    int64_t low = 0;
    uint32_t span = 0;
    uint32_t narrowest = 0; ///< gap between neighbours
    uint32_t widest = 0;
    uint32_t step = 0;    ///< the one gap of an even axis, or 0
    uint32_t inverse = 0; ///< 2^inverse_shift / step, rounded down; 1 if the step is a power of 2
    unsigned inverse_shift = 0;
    unsigned shift = 0; ///< its slopes or reciprocals are times 2^shift

    /// Where the point that is so far from the low end was given.
    constexpr uint32_t given_at(uint32_t place) const { return falls ? count - 1 - place : place; }
};

/// An array of whole-byte numbers.
struct column_form {
    uint32_t count = 0;
    unsigned bits = 8;
    bool is_signed = false;
    bool is_float = false;
};

/// The columns are the values, then two for each axis, from its low end: where each segment starts, and its
/// factor. An integer curve's factor is its slope, and any other is the reciprocal of the gap.
inline constexpr unsigned level_column = 0;
template <unsigned Axis>
inline constexpr unsigned start_column = 1 + 2 * Axis;
template <unsigned Axis>
inline constexpr unsigned factor_column = 2 + 2 * Axis;
inline constexpr unsigned column_count = 5;

struct interpolation_form {
    axis_form axes[2];
    column_form columns[column_count]{};
    unsigned work_bits = 32;   ///< of the arithmetic on integer values
    unsigned scaled_bits = 32; ///< of that on integer axes
    unsigned real_bits = 32;   ///< of that on floats
    // For a map of integers:
    unsigned fraction_bits = 0; ///< of the way across a cell
    unsigned guard_bits = 0;    ///< kept below the values' units
    bool is_wide = false;       ///< its products pass 64 bits, so they are made in halves

    constexpr uint32_t bytes() const {
        uint32_t total = 0;
        for (const column_form& each : columns) {
            total += each.count * (each.bits / 8);
        }
        return total;
    }

    /// Adds the code of a lookup, with its clamps. `real_axes` has a bit for each axis of floats.
    constexpr void weigh(flash_tally& flash, unsigned rank, bool has_floats, unsigned real_axes) const {
        for (const column_form& each : columns) {
            flash.add(prices::cell, each.count != 0),
                flash.add(prices::cell_byte, each.count != 0 ? each.bits / 8 - 1 : 0);
        }
        for (unsigned which = 0; which != rank; ++which) {
            const axis_form& axis = axes[which];
            const bool is_real = (real_axes >> which & 1U) != 0,
                       multiplies = axis.step != 0 && axis.inverse != 1;
            flash.add(prices::real_axis, is_real), flash.add(prices::to_float, has_floats && !is_real);
            flash.add(prices::index_clamp, bit_width(axis.span), !is_real);
            flash.add(prices::index_offset, !is_real && axis.low != 0);
            flash.add(prices::search, axis.step == 0 && axis.count > 2),
                flash.add(prices::axis_shift, axis.inverse == 1);
            flash.add(prices::axis_product, scaled_bits, multiplies);
            flash.add(scaled_bits > 32 ? prices::multiply_64 : prices::multiply_32,
                      multiplies || (rank == 2 && !has_floats));
        }
        if (has_floats) {
            flash.add(prices::real_blend, 2 * rank - 1),
                flash.add(real_bits == 32 ? prices::floats : prices::doubles);
            flash.add(prices::from_float, !columns[level_column].is_float);
        } else if (rank == 1) {
            weigh_line(flash, work_bits);
        } else {
            flash.add(prices::map, work_bits), flash.add(prices::map_halves, is_wide);
            flash.add(prices::multiply_64, work_bits > 32);
        }
    }
};

/// The point that is so far from the low end of its axis.
template <unsigned Axis>
constexpr auto point_on(const auto& lists, const interpolation_form& form, uint32_t place) {
    return lists.template axis<Axis>()[form.axes[Axis].given_at(place)];
}

constexpr auto value_on(const auto& lists, const interpolation_form& form, uint32_t row, uint32_t column) {
    return lists.values[form.axes[0].given_at(row) * form.axes[1].count + form.axes[1].given_at(column)];
}

} // namespace foregone::detail
