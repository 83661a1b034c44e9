// A table's values as an object that the user places: in a named section, in RAM, or where DMA can reach.
#pragma once

#include <foregone/store/native_data.hpp>
#include <foregone/table/basic_table.hpp>
#include <foregone/table/filling.hpp>

namespace foregone {
namespace detail {

template <class Value, uint32_t Count>
struct own_array : store_of_values<Value, read_type<Value>> {
    static constexpr uint32_t read_cost = 16;

    Value items[Count]{};

    static constexpr uint32_t bytes() { return sizeof(items); }
    static constexpr void weigh(flash_tally& flash) { weigh_element<Value>(flash); }
    constexpr const Value* data() const { return items; }
    constexpr Value* data() { return items; }
    constexpr read_type<Value> entry(integer auto slot) const { return items[slot]; }
};

/// It adds only that entries can be changed.
template <domain Domain, table_value Value>
struct placed_array : basic_table<Domain, own_array<Value, Domain{}.count()>> {
    using placed_array::basic_table::operator[];
    using placed_array::basic_table::operator();

    template <class... Given>
        requires(index_in_kind<Domain, Given...> && !has_empty_entries<Domain>)
    constexpr Value& operator()(Given... index) {
        return this->items[this->locate(index...)];
    }

    constexpr decltype(auto) operator[](auto index) { return (*this)(index); }
    static constexpr uint32_t size() { return Domain{}.count(); }
    static constexpr uint32_t bytes() { return sizeof(placed_array::items); }
};

/// The indices that a static table lists.
template <class Table>
constexpr auto listed_domain() {
    if constexpr (constexpr auto indices = domain_in(Table{});
                  stateless<decltype(indices)> && !periodic_table<Table>) {
        return indices;
    } else {
        return domain_of(range<indices.low, indices.index_at(indices.span)>);
    }
}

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
    } else if constexpr (was_refused<Table> ||
                         !is_small_enough<listed_domain<Table>().count(), most_compiled_entries>()) {
        return stand_in{};
    } else {
        using indices = decltype(listed_domain<Table>());
        using value = typename Table::value_type;
        using task = fill_task<indices, each_by_itself<lookup_in<Table>, lookup_cost<Table> + 32>, value>;
        constexpr auto copy = [] {
            placed_array<indices, value> made;
            copy_values<value>(made.items, made.size(), finished<task>::state.memory, 0);
            return made;
        }();
        return copy;
    }
}

} // namespace foregone
