// A static table over a domain: an empty handle to what a rule gives for each index.
#pragma once

#include <foregone/store/native_data.hpp>
#include <foregone/table/domain_interface.hpp>
#include <foregone/table/static_table.hpp>

namespace foregone {
namespace detail {

/// hana/columns.hpp specialises this for the structs whose fields it knows.
template <class Task, class Layout, class Value>
struct storage {
    using type = conditional<record<Value>, native_data<Task, Value>,
                             conditional<same_as<Layout, packed>, packed_data<Task, cell_for<Value>>,
                                         data_for<Task, Layout, Value>>>;
    using parts = type_list<type>;
    static constexpr uint32_t read_cost = record<Value> ? 16 : Layout::traits.read_cost;

    static constexpr auto is_sound() {
        constexpr bool unread = !Layout::traits.native && requires { typename Value::hana_accessors_impl; };
        static_assert(!unread, "foregone: include <foregone/hana.hpp> to store a Hana struct as columns");
        return layout_holds<Value, Layout>() && !unread;
    }
};

template <class... Part>
constexpr uint32_t bytes_in(type_list<Part...> /*parts*/) {
    return (0 + ... + Part::bytes);
}

/// What one entry is read as. Only a whole struct in an array has an address.
template <class Data, class Value>
struct entry_in {
    using type = Value;
};

template <class Task, class Value>
struct entry_in<native_data<Task, Value>, Value> {
    using type = read_type<Value>;
};

template <domain Domain, class Rule, table_value Value, table_layout Layout,
          class Storage = storage<fill_task<Domain, Rule, Value>, Layout, Value>>
struct domain_table : domain_interface<domain_table<Domain, Rule, Value, Layout>, Domain, Value,
                                       data_members<typename Storage::type, Layout>,
                                       typename entry_in<typename Storage::type, Value>::type> {
    using rule_type = Rule;
    using solved_domain = Domain;
    using solved_by = fill_task<Domain, Rule, Value>;
    using parts = joined<typename Domain::parts, typename Storage::parts>;
    static constexpr uint32_t read_cost = Domain::cost + Storage::read_cost + 32;

    static constexpr Rule rule() { return {}; }
    static constexpr uint32_t size() { return Domain{}.count(); }
    static constexpr uint32_t bytes() { return bytes_in(parts{}); }

    FOREGONE_DETAIL_INLINE static constexpr typename entry_in<typename Storage::type, Value>::type
    entry(integer auto slot) {
        const auto offset = static_cast<typename Storage::type::offset_type>(slot);
        if constexpr (record<Value>) {
            return Storage::type::read(offset);
        } else {
            return decoded<Value>(Storage::type::read(offset));
        }
    }
};

template <class Value>
constexpr auto is_table_value() {
    static_assert(table_value<Value>,
                  "foregone: a table holds integers of up to 64 bits, enums, bools, floats, "
                  "doubles, or structs that can be copied and made with {}; wrap a pointer in a struct");
    return table_value<Value>;
}

/// The table, or a stand-in after our message.
template <class Domain, class Rule, class Value, class Layout>
constexpr auto domain_table_for() {
    if constexpr (!is_table_value<Value>()) {
        return stand_in{};
    } else if constexpr (!storage<fill_task<Domain, Rule, Value>, Layout, Value>::is_sound()) {
        return stand_in{};
    } else {
        return conditional<is_small_enough<Domain>(), domain_table<Domain, Rule, Value, Layout>, stand_in>{};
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
    } else if constexpr (!stateless<Function> ||
                         !requires { typename value_at<Function, typename indices::indices>; }) {
        static_assert(never<Function>,
                      "foregone: tabulate needs a lambda with no captures that takes one parameter for each "
                      "coordinate of the domain; wrap a function as [](auto n) { return f(n); }");
        return stand_in{};
    } else if constexpr (!require<narrowing_in<Function>(indices{})>()) {
        return stand_in{};
    } else {
        return domain_table_for<indices, each_by_itself<Function>,
                                value_at<Function, typename indices::indices>, Layout>();
    }
}

FOREGONE_DETAIL_USAGE(tabulate, "a domain and a lambda, and perhaps a layout, as in tabulate<unpacked>")

} // namespace foregone
