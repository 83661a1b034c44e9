// The index of an entry as one value, for reports and messages.
#pragma once

#include <foregone/base/traits.hpp>

namespace foregone {

/// An index that has several coordinates, such as a grid's.
template <unsigned Count>
struct coordinates {
    int64_t each[Count]{};

    constexpr coordinates() = default;
    constexpr explicit coordinates(detail::storable auto... given) : each{static_cast<int64_t>(given)...} {}

    constexpr int64_t operator[](unsigned which) const { return each[which]; }
    constexpr bool operator==(const coordinates& other) const = default;
};

namespace detail {

/// What each coordinate adds from one entry to the next, along a run of them.
template <int... Step>
struct steps {};

/// The integer in which an index is counted.
template <class Index>
using number_for = conditional<integer<Index>, Index, widened<Index>>;

template <class First, class... Rest>
constexpr auto as_one_index(First first, Rest... rest) {
    return conditional < sizeof...(Rest) == 0, First, coordinates < 1 + sizeof...(Rest) >> (first, rest...);
}

/// How many coordinates a domain's indices have.
template <class Domain>
inline constexpr unsigned rank_in = (sizeof(typename Domain::index_type) + 7) / 8;

/// The index of the entry in this slot.
template <class Index>
constexpr Index index_in(const auto& domain, uint64_t slot) {
    if constexpr (requires { domain.index_at(slot); }) {
        return Index(domain.index_at(slot));
    } else {
        Index index{};
        domain.walk(static_cast<uint32_t>(slot), [&](auto... each) { return index = Index(each...), false; });
        return index;
    }
}

/// Of an index that `fits` refuses, the first coordinate to blame. Any parameter holds a 0.
constexpr int64_t narrowed_coordinate(const auto& fits, auto first, auto... rest) {
    if constexpr (sizeof...(rest) != 0) {
        if (fits(first, decltype(rest){}...)) {
            return narrowed_coordinate([&](auto... later) { return fits(first, later...); }, rest...);
        }
    }
    if constexpr (class_type<decltype(first)>) {
        return 0; // a word is never narrowed
    } else {
        return static_cast<int64_t>(first);
    }
}

// These only label an index in the compiler's message.
template <int64_t... Coordinate>
struct at_index {};

template <uint64_t Index>
struct at_large_index;

template <auto Index, template <int64_t...> class Label = at_index>
struct index_label {
    using type = conditional<fits_in<int64_t>(Index), Label<static_cast<int64_t>(Index)>,
                             at_large_index<static_cast<uint64_t>(Index)>>;
};

template <auto Index, template <int64_t...> class Label>
    requires class_type<decltype(Index)>
struct index_label<Index, Label> {
    template <unsigned... Which>
    static Label<Index[Which]...> spell(numbers<Which...>);

    using type = decltype(spell(typename counting<sizeof(Index) / sizeof(int64_t)>::type{}));
};

} // namespace detail
} // namespace foregone
