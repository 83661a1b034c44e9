// A table of any constexpr function.
#pragma once

#include <foregone/store/compiled_store.hpp>
#include <foregone/table/basic_table.hpp>
#include <foregone/table/filling.hpp>

namespace foregone {
namespace detail {

/// What a function or a recurrence gives over a domain.
template <class Domain, class Rule, class Value, class Layout>
struct compiled_rule : compiled_store<fill_task<Domain, Rule, Value>, Value, Layout> {
    using rule_type = Rule;
    using solved_domain = Domain;

    static constexpr Rule rule() { return {}; }
};

/// table/text/words.hpp specialises this.
template <class Domain, class Store>
struct table_over {
    using type = basic_table<Domain, Store>;
};

/// The table, or a stand-in after our message.
template <class Domain, class Rule, class Value, class Layout>
constexpr auto table_by_rule() {
    if constexpr (same_as<Value, stand_in> || !is_table_value<Value>()) {
        return stand_in{};
    } else if constexpr (!storage<fill_task<Domain, Rule, Value>, Layout, Value>::is_sound()) {
        return stand_in{};
    } else {
        return conditional<is_small_enough<Domain{}.count(), most_compiled_entries>(),
                           typename table_over<Domain, compiled_rule<Domain, Rule, Value, Layout>>::type,
                           stand_in>{};
    }
}

} // namespace detail

/// A table of `function(index...)` over a domain, for a constexpr lambda with no captures.
template <table_layout Layout = packed, class Given, class Function>
constexpr auto tabulate(Given /*domain*/, Function /*function*/) {
    using namespace detail;
    using indices = domain_for<Given>;
    if constexpr (same_as<indices, stand_in>) {
        return stand_in{};
    } else if constexpr (!stateless<Function>) {
        static_assert(never<Function>, "foregone: tabulate needs a lambda with no captures; wrap a function "
                                       "as [](auto n) { return f(n); }");
        return stand_in{};
    } else if constexpr (!requires { typename value_at<Function, typename indices::indices>; }) {
        static_assert(never<Function>, "foregone: your lambda does not take one parameter for each "
                                       "coordinate of the domain, or its body has the error above");
        return stand_in{};
    } else if constexpr (!require<narrowing_in<Function>(indices{})>()) {
        return stand_in{};
    } else {
        using value = typename holding_of<value_at<Function, typename indices::indices>>::type;
        return table_by_rule<indices, each_by_itself<Function>, value, Layout>();
    }
}

/// The same over 0 to N. An `auto` parameter is given an int64_t.
template <int64_t N, table_layout Layout = packed, class Function>
constexpr auto tabulate(Function function) {
    using namespace detail;
    constexpr error cause = N < 0 ? error::below_first : error::none;
    if constexpr (require<refusal{cause, N}>() && is_small_enough<N, most_compiled_entries - 1>()) {
        return tabulate<Layout>(counted_range<0, N>{}, function);
    } else {
        return stand_in{};
    }
}

FOREGONE_DETAIL_USAGE(tabulate, "a domain and a lambda, and perhaps a layout, as in tabulate<unpacked>")

} // namespace foregone
