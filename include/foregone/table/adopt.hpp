// An array from elsewhere, seen as a table.
#pragma once

#include <foregone/domain/grid.hpp>
#include <foregone/store/array_store.hpp>
#include <foregone/table/basic_table.hpp>

namespace foregone {
namespace detail {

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

template <auto& Array, int64_t First, class Given = unqualified<decltype(Array)>>
constexpr auto domain_of_array() {
    if constexpr (requires { Given::domain(), Array.data(); }) {
        static_assert(First == 0,
                      "foregone: what to_array gives has its own indices, so adopt it with no First");
        return Given::domain();
    } else if constexpr (requires { &Array[0]; } && !our_table<Given>) {
        constexpr int64_t last = static_cast<int64_t>(static_cast<uint64_t>(First) + length_of(Array) - 1);
        if constexpr (storable<unqualified<decltype(Array[0])>> && First >= 0 && First <= last &&
                      last <= UINT32_MAX) {
            return counted_range<First, last>{};
        } else {
            return domain_of_rows<unqualified<decltype(Array[0])>>(range<First, last>);
        }
    } else {
        static_assert(never<Given>, "foregone: adopt needs an array");
        return stand_in{};
    }
}

template <auto& Array, int64_t First, class Domain = decltype(domain_of_array<Array, First>())>
constexpr auto adopted() {
    if constexpr (same_as<Domain, stand_in>) {
        return stand_in{};
    } else {
        using store = array_store<Array, Domain{}.count()>;
        return conditional<is_table_value<unqualified<decltype(*element_of(Array, 0))>>() &&
                               can_be_read<Array>(),
                           basic_table<Domain, store>, stand_in>{};
    }
}

} // namespace detail

/// A static array (built-in or std::array), wherever it lies, as a table whose first index is `First`.
template <auto& Array, int64_t First = 0>
FOREGONE_DETAIL_FLASH inline constexpr auto adopt = detail::adopted<Array, First>();

} // namespace foregone
