// A table's values as an object that the user places: in a named section, in RAM, or where DMA can reach.
#pragma once

#include <foregone/table/domain_table.hpp>

namespace foregone {
namespace detail {

template <domain Domain, table_value Value>
struct placed_array
    : domain_interface<placed_array<Domain, Value>, Domain, Value, type_list<>, read_type<Value>> {
    Value items[Domain{}.count()]{};

    using placed_array::domain_interface::operator[];
    using placed_array::domain_interface::operator();

    template <class... Given>
        requires(index_in_kind<Domain, Given...> && !has_empty_entries<Domain>)
    constexpr Value& operator()(Given... index) {
        return items[this->locate(index...)];
    }

    constexpr decltype(auto) operator[](auto index) { return (*this)(index); }

    static constexpr uint32_t size() { return Domain{}.count(); }
    static constexpr uint32_t bytes() { return sizeof(items); }
    constexpr const Value* data() const { return items; }
    constexpr Value* data() { return items; }
    constexpr read_type<Value> entry(integer auto slot) const { return items[slot]; }
};

template <class Table>
struct lookup_in {
    constexpr auto operator()(auto... index) const { return look_up(Table{}, index...); }
};

} // namespace detail

/// A copy of a static table as a plain array inside an object, with the same indices, `data()` and `size()`.
template <class Table>
constexpr auto to_array(const Table& /*table*/) {
    using namespace detail;
    if constexpr (!any_table<Table> || !stateless<Table>) {
        static_assert(same_as<Table, stand_in>, "foregone: to_array takes a static table");
        return stand_in{};
    } else if constexpr (was_refused<Table> || !is_small_enough<decltype(listed_domain(Table{}))>()) {
        return stand_in{};
    } else {
        using indices = decltype(listed_domain(Table{}));
        using value = typename Table::value_type;
        using task = fill_task<indices, each_by_itself<lookup_in<Table>, lookup_cost<Table>>, value>;
        constexpr auto copy = [] {
            placed_array<indices, value> made;
            copy_values<value>(made.items, made.size(), finished<task>::state.memory, 0);
            return made;
        }();
        return copy;
    }
}

} // namespace foregone
