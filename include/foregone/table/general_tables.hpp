// `tabulate<N>`, `adopt` and views, where the values or the indices are more than a count can give.
#pragma once

#include <foregone/domain/grid.hpp>
#include <foregone/table/adopt.hpp>
#include <foregone/table/domain_table.hpp>

namespace foregone {
namespace detail {

template <class Array>
constexpr auto* element_of(const Array& array, size_t slot) {
    if constexpr (table_over_domain<Array>) {
        return array.data() + slot;
    } else if constexpr (is_array<unqualified<decltype(array[0])>>) {
        constexpr size_t each = sizeof(*element_of(array[0], 0));
        constexpr size_t row = sizeof(array[0]) / each;
        return element_of(array[slot / row], slot % row);
    } else {
        return &array[slot];
    }
}

template <const auto& Array, domain Domain, bool InFlash,
          class Value = unqualified<decltype(*element_of(Array, 0))>,
          class Entry = conditional<InFlash, Value, read_type<Value>>>
struct adopted_over
    : domain_interface<adopted_over<Array, Domain, InFlash>, Domain, Value, type_list<>, Entry> {
    struct own_data {
        static constexpr uint32_t bytes = Domain{}.count() * sizeof(Value);
    };
    using parts = type_list<own_data>;
    static constexpr uint32_t read_cost = Domain::cost + 64;

    static constexpr uint32_t bytes() { return own_data::bytes; }

    static constexpr Entry entry(integer auto slot) {
        if constexpr (InFlash) {
            return read_flash_item(element_of(Array, static_cast<size_t>(slot)));
        } else {
            return *element_of(Array, static_cast<size_t>(slot));
        }
    }
};

/// A built-in array of arrays is a grid, whose later coordinates start at 0.
template <class Element, class... Axis>
constexpr auto domain_of_rows(Axis... axes) {
    if constexpr (is_array<Element>) {
        using inner = unqualified<decltype(declared<Element>()[0])>;
        return domain_of_rows<inner>(axes..., range<0, sizeof(Element) / sizeof(inner) - 1>);
    } else if constexpr (sizeof...(Axis) == 1) {
        return domain_of(axes...);
    } else {
        return grid(axes...);
    }
}

template <const auto& Array, int64_t First>
constexpr auto domain_of_array() {
    if constexpr (table_over_domain<unqualified<decltype(Array)>>) {
        static_assert(First == 0,
                      "foregone: what to_array gives has its own indices, so adopt it with no First");
        return Array.domain();
    } else {
        return domain_of_rows<unqualified<decltype(Array[0])>>(
            range<First, First + (int64_t{length_of(Array)} - 1)>);
    }
}

template <class Later>
struct general_tables<Later, true> {
    template <int64_t N>
    static constexpr auto make(auto function) {
        return tabulate<Later>(range<0, N>, function);
    }

    template <int64_t First, bool InFlash, const auto& Array>
    static constexpr auto make(array_data<Array> /*array*/) {
        using indices = decltype(domain_of_array<Array, First>());
        if constexpr (!same_as<indices, stand_in> &&
                      is_table_value<unqualified<decltype(*element_of(Array, 0))>>()) {
            return adopted_over<Array, indices, InFlash>{};
        } else {
            return stand_in{};
        }
    }
};

} // namespace detail

/// A view of a table over this domain: `view_over<range<-40, 125>, float>`.
template <auto Domain, detail::table_value Value,
          class Indices = detail::domain_for<detail::unqualified<decltype(Domain)>>>
class view_over : public detail::domain_interface<view_over<Domain, Value>, Indices, Value> {
public:
    template <detail::table_over_domain Table>
        requires detail::stateless<Table>
    constexpr view_over(Table table) : read_(&read<Table>), bytes_(table.bytes()) {
        static_assert(detail::same_as<typename Table::domain_type, Indices> &&
                          detail::same_as<typename Table::value_type, Value>,
                      "foregone: a view_over takes a table of just its domain and its value type");
    }

    constexpr view_over(detail::stand_in /*refused*/) : read_(), bytes_() {}

    [[nodiscard]] constexpr uint32_t bytes() const { return bytes_; }
    [[nodiscard]] constexpr Value entry(uint32_t slot) const { return read_(slot); }

private:
    template <class Table>
    static constexpr Value read(uint32_t slot) {
        return static_cast<Value>(Table::entry(slot));
    }

    Value (*read_)(uint32_t);
    uint32_t bytes_;
};

} // namespace foregone
