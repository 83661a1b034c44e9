// The lists of points in what `interpolate` is given: arrays, an array of pairs, or a table.
#pragma once

#include <foregone/domain/grid.hpp>
#include <foregone/store/fields.hpp>
#include <foregone/store/points/form.hpp>
#include <foregone/table/to_array.hpp>

namespace foregone::detail {

template <const auto& Array>
using element_in = unqualified<decltype(Array[0])>;

template <const auto& Array>
struct array_list {
    static constexpr uint32_t size() { return length_of(Array); }
    constexpr element_in<Array> operator[](uint32_t place) const { return Array[static_cast<size_t>(place)]; }
};

template <const auto& Rows>
struct rows_list {
    static constexpr uint32_t row_length = length_of(Rows[0]);

    static constexpr uint32_t size() { return length_of(Rows) * row_length; }
    constexpr auto operator[](uint32_t place) const {
        return Rows[static_cast<size_t>(place / row_length)][static_cast<size_t>(place % row_length)];
    }
};

template <const auto& Pairs, unsigned Which>
struct half_list {
    static constexpr uint32_t size() { return length_of(Pairs); }
    constexpr auto operator[](uint32_t place) const {
        const auto& [x, y] = Pairs[static_cast<size_t>(place)];
        if constexpr (Which == 0) {
            return x;
        } else {
            return y;
        }
    }
};

template <class Axis>
struct index_list {
    static constexpr uint32_t size() {
        return static_cast<uint32_t>(smaller<uint64_t>(Axis{}.count(), UINT32_MAX));
    }
    constexpr auto operator[](uint32_t place) const { return Axis{}.index_at(place); }
};

/// A lookup may be costly, so a static table is copied first, in slices.
template <class Table>
inline constexpr auto plain_copy = to_array(Table{});

template <const auto& Table, class Type = unqualified<decltype(Table)>>
struct table_value_list {
    static constexpr uint32_t size() {
        return static_cast<uint32_t>(smaller<uint64_t>(Table.size(), UINT32_MAX));
    }
    constexpr typename Type::value_type operator[](uint32_t place) const {
        if constexpr (stateless<Type>) {
            return plain_copy<Type>.items[place];
        } else {
            return Table.entry(place);
        }
    }
};

template <const auto& Given>
concept listing = !our_table<unqualified<decltype(Given)>> && has_elements<unqualified<decltype(Given)>>;

template <const auto& Given>
concept flat_listing = listing<Given> && !class_type<element_in<Given>> && !is_array<element_in<Given>>;

template <const auto& Given>
concept pair_listing =
    listing<Given> && ((has_elements<element_in<Given>> && length_of(element_in<Given>{}) == 2) ||
                       (has_fields<element_in<Given>> && fields<element_in<Given>>::count == 2));

template <const auto& Given>
concept rows_listing = listing<Given> && has_elements<element_in<Given>>;

/// Its `type` is the `point_lists`, where the arguments have one of the forms.
template <const auto&... Given>
struct lists_in {};

template <const auto& Inputs, const auto& Values>
    requires flat_listing<Inputs> && flat_listing<Values>
struct lists_in<Inputs, Values> {
    using type = point_lists<array_list<Inputs>, no_axis, array_list<Values>>;
};

template <const auto& Pairs>
    requires pair_listing<Pairs>
struct lists_in<Pairs> {
    using type = point_lists<half_list<Pairs, 0>, no_axis, half_list<Pairs, 1>>;
};

template <const auto& First, const auto& Second, const auto& Values>
    requires flat_listing<First> && flat_listing<Second> && (flat_listing<Values> || rows_listing<Values>)
struct lists_in<First, Second, Values> {
    using type = point_lists<array_list<First>, array_list<Second>,
                             conditional<flat_listing<Values>, array_list<Values>, rows_list<Values>>>;
};

template <class Values, axis Only>
    requires requires(Only each) { each.index_at(0U); }
point_lists<index_list<Only>, no_axis, Values> lists_over(Only);

template <class Values, axis First, axis Second>
point_lists<index_list<First>, index_list<Second>, Values> lists_over(grid_domain<First, Second>);

template <const auto& Table>
    requires our_table<unqualified<decltype(Table)>> &&
             stateless<typename unqualified<decltype(Table)>::domain_type> &&
             requires { lists_over<table_value_list<Table>>(Table.domain()); }
struct lists_in<Table> {
    using type = decltype(lists_over<table_value_list<Table>>(Table.domain()));
};

} // namespace foregone::detail
