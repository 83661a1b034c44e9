// Proofs about a curve or a map from the numbers of each segment, which visit none of the inputs between.
#pragma once

#include <foregone/check/properties.hpp>
#include <foregone/table/points/interpolation.hpp>

namespace foregone::detail {

/// A step for each point. It is read back exactly, and the segments after it meet the stated accuracy with no
/// overflow. A report's index is the point's place among the values, with each axis rising.
template <interpolated Table>
struct proof<Table, own_rules> {
    using data_type = typename Table::point_data;
    using lists = typename data_type::lists;
    using value = typename Table::value_type;
    using report_type = report<value, value>;
    static constexpr proof_traits traits{.takes_range = false};

    const Table* table;

    constexpr proof(const Table& checked, own_rules /*oracle*/, const index_span& /*span*/)
        : table(&checked) {}

    static constexpr refusal problem() { return {}; }
    static constexpr uint32_t cost() { return 2 * lookup_cost<Table>; }
    constexpr uint64_t steps() const { return data().given().values.size(); }

    constexpr bool holds(auto& /*memory*/, uint64_t step, report_type& found) const {
        const auto row = static_cast<uint32_t>(step / form().axes[1].count);
        const auto column = static_cast<uint32_t>(step % form().axes[1].count);
        const value wanted = value_on(data().given(), form(), row, column);
        bool is_sound = is_placed<0>(row) && (lists::rank == 1 || is_placed<lists::rank - 1>(column)) &&
                        (step == form().columns[level_column].count ||
                         same_value(data().template read<level_column>(static_cast<unsigned>(step)), wanted));
        if constexpr (!lists::has_floats && lists::rank == 1) {
            is_sound = is_sound && (row + 1 == form().axes[0].count || line_is_close(row));
        } else if constexpr (!lists::has_floats) {
            is_sound = is_sound && (row + 1 == form().axes[0].count || column + 1 == form().axes[1].count ||
                                    cell_is_close(row, column));
        }
        value got{};
        if constexpr (lists::rank == 1) {
            got = (*table)(point<0>(row));
        } else {
            got = (*table)(point<0>(row), point<1>(column));
        }
        return (same_value(got, wanted) || found.fail(error::wrong_value, step, got, wanted)) &&
               (is_sound || found.fail(error::too_far, step, got, wanted));
    }

private:
    constexpr const data_type& data() const { return table->stored_points(); }
    constexpr const interpolation_form& form() const { return data().form; }

    template <unsigned Axis>
    constexpr auto point(uint32_t place) const {
        return point_on<Axis>(data().given(), form(), place);
    }

    template <unsigned Axis>
    constexpr uint64_t distance(uint32_t from, uint32_t to) const {
        return static_cast<uint64_t>(point<Axis>(to)) - static_cast<uint64_t>(point<Axis>(from));
    }

    constexpr gradient change(uint32_t row, uint32_t column, uint32_t down, uint32_t across) const {
        return gradient::between(value_on(data().given(), form(), row, column),
                                 value_on(data().given(), form(), row + down, column + across), 1);
    }

    /// A search, or the inverse of an even step, finds the segment that starts at this point.
    template <unsigned Axis>
    constexpr bool is_placed(uint32_t place) const {
        const axis_form& axis = form().axes[Axis];
        const bool is_last = place + 1 == axis.count;
        if (!is_last && !(point<Axis>(place) < point<Axis>(place + 1) && reciprocal_is_close<Axis>(place))) {
            return false;
        }
        const auto start = [&] {
            return data().template read<start_column<Axis>>(static_cast<unsigned>(place));
        };
        if constexpr (floating<decltype(point<Axis>(0))>) {
            return start() == point<Axis>(place);
        } else if (const uint64_t offset = distance<Axis>(0, place); axis.step == 0) {
            return place == form().columns[start_column<Axis>].count || same_value(start(), offset);
        } else {
            const uint64_t one = uint64_t{1} << axis.inverse_shift;
            return offset == uint64_t{axis.step} * place && axis.inverse == one / axis.step &&
                   (axis.inverse == 1
                        ? one == axis.step
                        : offset < one && bit_width(offset * axis.inverse) <= form().scaled_bits);
        }
    }

    /// The bound for floats allows a reciprocal two roundings; this test takes one or two more.
    template <unsigned Axis>
    constexpr bool reciprocal_is_close(uint32_t place) const {
        if constexpr (lists::has_floats) {
            using wide = conditional<floating<decltype(point<Axis>(0))>, long double, int64_t>;
            const auto gap =
                static_cast<wide>(point<Axis>(place + 1)) - static_cast<wide>(point<Axis>(place));
            return is_within<1, uint64_t{1} << (sizeof(typename data_type::real) == 4 ? 22U : 51U)>(
                static_cast<double>(
                    static_cast<long double>(gap) *
                    static_cast<long double>(reciprocal_of<Axis>(data(), static_cast<unsigned>(place)))),
                1);
        }
        return true;
    }

    /// The stored line strays most at its far end. Less than 1/2 there, and rounding, make less than 1.
    constexpr bool line_is_close(uint32_t place) const {
        const gradient line = change(place, 0, 1, 0);
        const unsigned shift = form().axes[0].shift, bits = form().work_bits;
        const uint64_t run = distance<0>(place, place + 1), scaled = line.rise << shift;
        if (shift > 32 ||
            shift + smaller(bit_width(line.rise) + 1, form().columns[level_column].bits) > bits) {
            return false;
        }
        if (form().axes[0].inverse == 1) {
            return run == uint64_t{1} << shift;
        }
        const auto slope =
            static_cast<uint64_t>(data().template read<factor_column<0>>(static_cast<unsigned>(place)));
        const uint64_t excess = ((line.falls ? 0 - slope : slope) - scaled / run) & low_bits(bits);
        return excess <= 1 && 2 * (excess == 0 ? scaled % run : run - scaled % run) >> shift == 0;
    }

    /// In 65,536ths, the most that a fraction which falls short can move a value that changes by `most`.
    template <unsigned Axis>
    constexpr uint64_t lost_along(uint32_t place, uint64_t most) const {
        const unsigned shift = form().axes[Axis].shift;
        const uint64_t one = uint64_t{1} << shift, gap = distance<Axis>(place, place + 1);
        const bool fits = form().is_wide
                              ? shift == 63
                              : bit_width(most) + form().guard_bits + form().fraction_bits < form().work_bits;
        if (!fits || shift >= form().scaled_bits ||
            static_cast<uint64_t>(reciprocal_of<Axis>(data(), static_cast<unsigned>(place))) != one / gap) {
            return 65'536;
        }
        const uint64_t shortfall = (form().is_wide ? 4 : one % gap) + (one >> form().fraction_bits) - 1;
        return (shortfall * most + low_bits(shift - 16)) >> (shift - 16);
    }

    /// The two fractions and the guard bits together lose at most 1/2, and rounding the rest.
    constexpr bool cell_is_close(uint32_t row, uint32_t column) const {
        const uint64_t down = larger(change(row, column, 1, 0).rise, change(row, column + 1, 1, 0).rise);
        const uint64_t across = larger(change(row, column, 0, 1).rise, change(row + 1, column, 0, 1).rise);
        return lost_along<0>(row, down) + lost_along<1>(column, across) +
                   (uint64_t{65'536} >> form().guard_bits) <=
               32'768;
    }
};

template <bool Rises, bool Strictly>
struct in_order_by_segments {};

/// Each step along a line is its slope, rounded up or down. So a stretch of one segment is in order just if
/// its ends are, or for a strict order if they are its length apart. A map is in order if its edges are.
template <interpolated Table, bool Rises, bool Strictly>
struct proof<Table, in_order_by_segments<Rises, Strictly>> {
    using domain = typename Table::domain_type;
    using value = typename Table::value_type;
    using report_type = report<value, value, typename domain::index_type>;
    static constexpr proof_traits traits{.takes_range = !unlisted<domain>};

    const Table* table;
    int64_t first = INT64_MIN;
    int64_t last = INT64_MAX;
    refusal trouble{};

    constexpr proof(const Table& checked, auto /*oracle*/, const index_span& span) : table(&checked) {
        if constexpr (!unlisted<domain>) {
            if (!span.whole) {
                trouble = entry_proof<Table, value>(checked, span).trouble;
                first = static_cast<int64_t>(span.first);
                last = static_cast<int64_t>(span.last);
            }
        }
    }

    constexpr refusal problem() const { return trouble; }
    static constexpr uint32_t cost() { return 4 * lookup_cost<Table>; }
    constexpr uint64_t steps() const { return table->stored_points().given().values.size(); }

    constexpr bool holds(auto& /*memory*/, uint64_t step, report_type& found) const {
        const interpolation_form& form = table->stored_points().form;
        const auto& given = table->stored_points().given();
        const auto row = static_cast<uint32_t>(step / form.axes[1].count);
        const auto x = point_on<0>(given, form, row),
                   x_before = point_on<0>(given, form, row == 0 ? 0 : row - 1);
        if constexpr (rank_of<Table> == 2) {
            const auto column = static_cast<uint32_t>(step % form.axes[1].count);
            const auto y = point_on<1>(given, form, column);
            return stretch_holds(x_before, x, found, [&](int64_t at, auto use) { return use(at, y); }) &&
                   stretch_holds(point_on<1>(given, form, column == 0 ? 0 : column - 1), y, found,
                                 [&](int64_t at, auto use) { return use(x, at); });
        } else if constexpr (unlisted<domain>) {
            const value earlier = (*table)(x_before), later = (*table)(x);
            return (Rises ? earlier <= later : earlier >= later) ||
                   found.fail(error::out_of_order, form.axes[0].given_at(row), later, earlier);
        } else {
            return stretch_holds(x_before, x, found, [](int64_t at, auto use) { return use(at); });
        }
    }

private:
    /// Halves a stretch that fails, down to two neighbours. `with(at, use)` calls `use(index...)`.
    constexpr bool stretch_holds(auto from, auto to, report_type& found, const auto& with) const {
        const auto read = [&](int64_t at) {
            return with(at, [&](auto... index) { return (*table)(index...); });
        };
        const auto follows = [&](int64_t earlier, int64_t later) {
            const value lesser = read(Rises ? earlier : later), greater = read(Rises ? later : earlier);
            if constexpr (Strictly) {
                return static_cast<int64_t>(greater) - static_cast<int64_t>(lesser) >= later - earlier;
            } else {
                return lesser <= greater;
            }
        };
        int64_t low = larger(static_cast<int64_t>(from), first),
                high = smaller(static_cast<int64_t>(to), last);
        if (low >= high || follows(low, high)) {
            return true;
        }
        while (high - low > 1) {
            const int64_t middle = low + (high - low) / 2;
            (follows(low, middle) ? low : high) = middle;
        }
        return found.fail(error::out_of_order,
                          with(high, [](auto... index) { return as_one_index(index...); }), read(high),
                          read(low));
    }
};

/// Where segments cannot show an order, every input is visited.
template <class Data, class Oracle>
inline constexpr bool is_shown_by_segments = same_as<Oracle, own_rules>;

template <class Data, bool Rises, bool Strictly>
inline constexpr bool is_shown_by_segments<Data, in_order<Rises, Strictly>> =
    int{Data::lists::rank == 2} + int{Data::lists::has_floats} + int{Strictly} < 2;

template <class Domain, class Data, bool Rises, bool Strictly>
    requires is_shown_by_segments<Data, in_order<Rises, Strictly>>
constexpr in_order_by_segments<Rises, Strictly>
oracle_for(const basic_table<Domain, interpolation<Data>>& /*subject*/,
           const in_order<Rises, Strictly>& /*oracle*/) {
    return {};
}

/// No proof takes this, so the table says what it needs.
struct too_many_inputs {};

template <unlisted Domain, class Data, class Oracle>
    requires(!is_shown_by_segments<Data, Oracle>)
constexpr too_many_inputs oracle_for(const basic_table<Domain, interpolation<Data>>& /*subject*/,
                                     const Oracle& /*oracle*/) {
    return {};
}

} // namespace foregone::detail
