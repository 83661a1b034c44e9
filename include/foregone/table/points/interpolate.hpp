// `interpolate`: a few points with straight lines between them, planned while compiling and kept in flash.
#pragma once

#include <foregone/base/held.hpp>
#include <foregone/store/points/planning.hpp>
#include <foregone/table/points/interpolation.hpp>
#include <foregone/table/points/sources.hpp>

namespace foregone {
namespace detail {

template <class Lists>
struct point_surveys {
    static constexpr axis_form first = survey_axis(Lists{}.first, 0);
    static constexpr axis_form second = survey_axis(Lists{}.second, 1);
    static constexpr value_survey values = survey_values(Lists{});
};

template <class Lists, class Found = point_surveys<Lists>>
inline constexpr interpolation_form form_of =
    plan_points(Lists{}, Found::first, Found::second, Found::values);

template <class Lists, unsigned Column, column_form Form = form_of<Lists>.columns[Column]>
struct point_column {
    using cell = conditional<Form.is_float, conditional<Form.bits == 32, float, double>,
                             conditional<Form.is_signed, signed_with<Form.bits>, unsigned_with<Form.bits>>>;

    cell items[Form.count == 0 ? 1 : Form.count]{};

    constexpr point_column() {
        for (uint32_t i = 0; i != Form.count; ++i) {
            items[i] = static_cast<cell>(planned_cell<Column>(Lists{}, form_of<Lists>, i));
        }
    }
};

template <class Lists, unsigned Axis>
struct real_bounds {
    static constexpr auto low = point_on<Axis>(Lists{}, form_of<Lists>, 0);
    static constexpr auto high = point_on<Axis>(Lists{}, form_of<Lists>, form_of<Lists>.axes[Axis].count - 1);
};

template <class Lists>
struct compiled_points {
    using lists = Lists;
    using value_type = typename Lists::value_type;

    static constexpr interpolation_form form = form_of<Lists>;

    struct data {
        static constexpr uint32_t bytes = form.bytes();
    };

    using parts = type_list<data>;
    using work = work_with<form.work_bits>;
    using scaled = unsigned_with<form.scaled_bits>;
    using real = conditional<form.real_bits == 32, float, double>;

    static constexpr Lists given() { return {}; }
    static constexpr uint32_t data_bytes() { return data::bytes; }

    template <unsigned Axis>
    FOREGONE_DETAIL_INLINE static constexpr auto axis() {
        using item = decltype(point_on<Axis>(Lists{}, form, 0));
        if constexpr (floating<item>) {
            return real_range<real_bounds<Lists, Axis>, item>{};
        } else {
            return domain_for<index_range<form.axes[Axis].low, form.axes[Axis].low + form.axes[Axis].span>>{};
        }
    }

    template <unsigned Column>
    FOREGONE_DETAIL_INLINE static constexpr typename point_column<Lists, Column>::cell read(unsigned place) {
        if constexpr (form.columns[Column].count == 0) {
            return 0;
        } else {
            return read_stored(instance<point_column<Lists, Column>>.items, place);
        }
    }
};

/// A map's inputs are a grid, where a grid can number them.
template <class Data, class First = decltype(Data::template axis<0>())>
constexpr auto domain_of_points() {
    if constexpr (Data::lists::rank == 1) {
        return First{};
    } else {
        using second = decltype(Data::template axis<1>());
        constexpr uint64_t rows = uint64_t{Data::form.axes[0].span} + 1,
                           row = uint64_t{Data::form.axes[1].span} + 1;
        if constexpr (unlisted<First> || unlisted<second> || rows > most_solved_entries / row) {
            return unlisted_domain<index_along<First>, index_along<second>>{};
        } else {
            return grid_domain<First, second>{};
        }
    }
}

// These only label a refusal in the compiler's message.
struct first_axis;
struct second_axis;
struct the_values;

template <int64_t Place>
struct at_place;

template <int64_t Length>
struct length_is;

template <int64_t Length>
struct should_be;

template <refusal Problem,
          class List = conditional<Problem.position == in_the_values, the_values,
                                   conditional<Problem.position == 0, first_axis, second_axis>>>
using point_labels = conditional<
    Problem.cause == error::unequal_lengths,
    type_list<List, length_is<Problem.number>, should_be<Problem.limit>>,
    conditional<Problem.cause == error::past_limit,
                type_list<List, length_is<Problem.number>, limit_is<Problem.limit>>,
                type_list<List, conditional<Problem.cause == error::too_few_points, length_is<Problem.number>,
                                            at_place<Problem.number>>>>>;

template <refusal Problem>
inline constexpr point_labels<Problem> labels_of<Problem, interpolation_form>{};

template <class List>
concept list_of_numbers =
    floating<listed_number<List>> || (integer<listed_number<List>> && sizeof(listed_number<List>) <= 8);

template <class List>
concept constant_list = requires { typename constant<(static_cast<void>(List{}[0U]), true)>; };

template <class Values>
inline constexpr uint32_t row_length_of = 0;

template <const auto& Rows>
inline constexpr uint32_t row_length_of<rows_list<Rows>> = rows_list<Rows>::row_length;

/// The table, or a stand-in after our message.
template <class First, class Second, class Values, class Lists = point_lists<First, Second, Values>>
constexpr auto table_of_points(point_lists<First, Second, Values> /*lists*/) {
    using found = point_surveys<Lists>;
    if constexpr (!list_of_numbers<First> || !list_of_numbers<Second> || !list_of_numbers<Values>) {
        static_assert(never<Lists>,
                      "foregone: the axes and values of interpolate are integers, floats or doubles");
        return stand_in{};
    } else if constexpr (!require<size_problem(Lists{}, row_length_of<Values>), interpolation_form>()) {
        return stand_in{};
    } else if constexpr (!constant_list<First> || !constant_list<Second> || !constant_list<Values>) {
        static_assert(never<Lists>,
                      "foregone: interpolate reads its points while compiling, so make them constexpr");
        return stand_in{};
    } else if constexpr (!require<either(either(found::first.problem, found::second.problem),
                                         found::values.problem),
                                  interpolation_form>()) {
        return stand_in{};
    } else if constexpr (Lists::has_floats && form_of<Lists>.work_bits > form_of<Lists>.real_bits) {
        static_assert(never<Lists>,
                      "foregone: a 32-bit double cannot place integers that change by over 65,535 "
                      "between points; use an integer axis, or floats as the values");
        return stand_in{};
    } else {
        using data = compiled_points<Lists>;
        return conditional<is_addressable<form_of<Lists>.bytes()>(),
                           basic_table<decltype(domain_of_points<data>()), interpolation<data>>, stand_in>{};
    }
}

template <const auto&... Given>
constexpr auto interpolated_table() {
    if constexpr ((was_refused<unqualified<decltype(Given)>> || ...)) {
        return stand_in{};
    } else if constexpr (requires { typename lists_in<Given...>::type; }) {
        return table_of_points(typename lists_in<Given...>::type{});
    } else {
        static_assert(
            never<lists_in<Given...>>,
            "foregone: write interpolate<inputs, values>, <pairs>, <first_axis, second_axis, rows> or "
            "<table>, for constexpr arrays, or a table over keys, a range or a grid of two");
        return stand_in{};
    }
}

} // namespace detail

/// A curve or a map through some points, read along straight lines between them and clamped at the ends:
/// `interpolate<inputs, values>`, `<pairs>`, `<first_axis, second_axis, rows>` or `<table>`.
template <const auto&... Given>
FOREGONE_DETAIL_FLASH inline constexpr auto interpolate = detail::interpolated_table<Given...>();

} // namespace foregone
