// The one general form, table<Rules, N, Layout>: an empty handle to static data.
#pragma once

#include <foregone/store/flash_data.hpp>
#include <foregone/table/lookup_table.hpp>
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

/// store/native_data.hpp defines it.
template <class Task, class Value>
struct native_data;

template <class Task, class Layout, class Value>
using data_for = conditional<Layout::traits.native, native_data<Task, Value>, flash_data<Task, Layout>>;

/// What every static table says of its `Data`.
template <class Data, class Layout>
struct data_members {
    using layout_type = Layout;

    static constexpr Data stored_data() { return {}; }
    static constexpr uint32_t bytes() { return Data::bytes; }
    static constexpr const char* layout_name() { return Data::layout_name; }
    static constexpr uint64_t max_error() { return Data::max_error; }

    static constexpr auto data()
        requires(Layout::traits.native)
    {
        return Data::address();
    }

    static void
    data(struct foregone_only_an_unpacked_table_has_data_so_use_that_layout_or_to_array* = nullptr)
        requires(!Layout::traits.native)
    = delete;
};

template <auto Rules, uint32_t N, class Layout>
struct last_task {
    using type = conditional<needs_reading<unqualified<decltype(Rules)>, Layout>,
                             read_task<Rules, N, Layout::traits.endless>, solve_task<Rules, N>>;
};

/// Only the bodies of its members solve the rules.
template <auto Rules, uint32_t N, class Layout, class Value = typename decltype(Rules)::value_type>
class table_handle
    : public table_interface<
          table_handle<Rules, N, Layout, Value>, Value,
          data_members<data_for<typename last_task<Rules, N, Layout>::type, Layout, Value>, Layout>>,
      public members_from<table_handle<Rules, N, Layout, Value>, unqualified<decltype(Rules)>> {
    static constexpr bool endless = Layout::traits.endless;
    static constexpr uint32_t first_index = Rules.first();
    using last_type = conditional<endless, uint64_t, uint32_t>;

public:
    using solved_by = typename last_task<Rules, N, Layout>::type;
    using stored = data_for<solved_by, Layout, Value>;
    using parts = type_list<stored>;

    static constexpr unqualified<decltype(Rules)> rules() { return Rules; }
    static constexpr uint32_t first() { return first_index; }
    static constexpr last_type last() { return endless ? ~last_type{0} : N; }
    static constexpr uint32_t horizon() { return N; } ///< where iteration stops, even if it is endless

    /// Unchecked at run time; an index outside the table does not compile as a constant.
    template <integer_argument Index>
    FOREGONE_DETAIL_INLINE constexpr Value operator[](Index index) const {
        if (FOREGONE_DETAIL_COMPILING &&
            (index < Index{first_index} || (!endless && static_cast<uint64_t>(index) > N))) {
            foregone_index_is_outside_the_table();
        }
        using offset = conditional<endless && (sizeof(Index) > sizeof(typename stored::offset_type)),
                                   unsigned_with<8 * sizeof(Index)>, typename stored::offset_type>;
        return static_cast<Value>(
            stored::read(static_cast<offset>(static_cast<offset>(index) - offset{first_index})));
    }

    static constexpr uint32_t preperiod()
        requires endless
    {
        return stored::values.preperiod;
    }
    static constexpr uint32_t period()
        requires endless
    {
        return stored::values.count - stored::values.preperiod;
    }
};

/// Naming a table validates it. `Value`, if given, is read in place of the rules' own type.
template <auto Rules, int64_t N, class Layout, class... Value>
constexpr auto table_for() {
    using rules = unqualified<decltype(Rules)>;
    if constexpr (!table_rules<rules> || !table_layout<Layout>) {
        static_assert(same_as<rules, stand_in>, "foregone: write table<rules, N, layout>, with rules such as "
                                                "race::moves(1, 2) and a layout such as packed");
        return stand_in{};
    } else if constexpr (!was_refused<rules> && suits_layout<rules, Layout>() &&
                         require<validate(normal_form<Rules>, N, stage::compiled_table)>()) {
        return table_handle<normal_form<Rules>, N, Layout, Value...>{};
    } else {
        return stand_in{};
    }
}

} // namespace detail

/// A `lookup_table` of the values of `Rules` from their first index to N, solved on first use.
template <auto Rules, int64_t N, class Layout = packed>
FOREGONE_DETAIL_FLASH inline constexpr auto table = detail::table_for<Rules, N, Layout>();

} // namespace foregone
