// table<Rules, N, Layout>: the table of some rules, solved while compiling.
#pragma once

#include <foregone/store/compiled_store.hpp>
#include <foregone/table/basic_table.hpp>
#include <foregone/table/solvers.hpp>

namespace foregone {
namespace detail {

template <auto Rules, uint32_t Last, bool Endless = false>
struct solve_task {
    using after = void;
    static constexpr auto job() { return table_solver<Endless>(Rules, Last); }
};

template <auto Rules, uint32_t Last, bool Endless>
struct read_task {
    using after = solve_task<root_of(Rules), Last, Endless>;
    static constexpr auto job() {
        return reading<Endless>(Rules, Last, finished<after>::state.work, finished<after>::state.memory);
    }
};

template <auto Rules, uint32_t N, class Layout, class Value, bool Endless = same_as<Layout, periodic>,
          class Task = conditional<needs_reading<unqualified<decltype(Rules)>, Layout>,
                                   read_task<Rules, N, Endless>, solve_task<Rules, N>>>
struct compiled_rules : conditional<Endless, repeating_store<compiled_store<Task, Value, packed>>,
                                    compiled_store<Task, Value, Layout>> {
    using rules_type = unqualified<decltype(Rules)>;

    static constexpr rules_type rules() { return Rules; }
};

/// `Value`, if given, is read in place of the rules' own type.
template <auto Rules, uint32_t N, class Layout, class Value = typename decltype(Rules)::value_type>
using rules_table = basic_table<
    conditional<same_as<Layout, periodic>, range_domain<fixed_bounds<uint32_t{0}, UINT64_MAX, N>, uint64_t>,
                counted_range<Rules.first(), N>>,
    compiled_rules<Rules, N, Layout, Value>>;

/// Naming a table validates it.
template <auto Rules, int64_t N, class Layout, class Value = void>
constexpr auto table_for() {
    using rules = unqualified<decltype(Rules)>;
    if constexpr (!table_rules<rules> || !table_layout<Layout>) {
        static_assert(same_as<rules, stand_in>, "foregone: write table<rules, N, layout>, with rules such as "
                                                "race::moves(1, 2) and a layout such as packed");
        return stand_in{};
    } else if constexpr (!was_refused<rules> && suits_layout<rules, Layout>() &&
                         require<validate(normal_form<Rules>, N, stage::compiled_table)>()) {
        return rules_table<normal_form<Rules>, N, Layout,
                           conditional<same_as<Value, void>, typename rules::value_type, Value>>{};
    } else {
        return stand_in{};
    }
}

} // namespace detail

/// A `lookup_table` of the values of `Rules` from their first index to N, solved on first use.
template <auto Rules, int64_t N, class Layout = packed>
FOREGONE_DETAIL_FLASH inline constexpr auto table = detail::table_for<Rules, N, Layout>();

} // namespace foregone
