// The fields of a struct, in order, for comparing it, showing it and writing it out.
#pragma once

#include <foregone/base/traits.hpp>

namespace foregone {
class text;
}

namespace foregone::detail {

inline constexpr unsigned most_fields = 16;

/// An aggregate takes one pair of empty braces for each field, even one that is an array.
// clang-format off
#define FOREGONE_DETAIL_TAKES(...) unsigned{requires { Struct{__VA_ARGS__}; }}
template <aggregate Struct>
inline constexpr unsigned braces_taken =
    FOREGONE_DETAIL_TAKES({}) +
    FOREGONE_DETAIL_TAKES({}, {}) +
    FOREGONE_DETAIL_TAKES({}, {}, {}) +
    FOREGONE_DETAIL_TAKES({}, {}, {}, {}) +
    FOREGONE_DETAIL_TAKES({}, {}, {}, {}, {}) +
    FOREGONE_DETAIL_TAKES({}, {}, {}, {}, {}, {}) +
    FOREGONE_DETAIL_TAKES({}, {}, {}, {}, {}, {}, {}) +
    FOREGONE_DETAIL_TAKES({}, {}, {}, {}, {}, {}, {}, {}) +
    FOREGONE_DETAIL_TAKES({}, {}, {}, {}, {}, {}, {}, {}, {}) +
    FOREGONE_DETAIL_TAKES({}, {}, {}, {}, {}, {}, {}, {}, {}, {}) +
    FOREGONE_DETAIL_TAKES({}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}) +
    FOREGONE_DETAIL_TAKES({}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}) +
    FOREGONE_DETAIL_TAKES({}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}) +
    FOREGONE_DETAIL_TAKES({}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}) +
    FOREGONE_DETAIL_TAKES({}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}) +
    FOREGONE_DETAIL_TAKES({}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}) +
    FOREGONE_DETAIL_TAKES({}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {});
#undef FOREGONE_DETAIL_TAKES
// clang-format on

template <class Struct>
constexpr unsigned count_fields() {
    if constexpr (aggregate<Struct>) {
        return braces_taken<Struct>;
    } else {
        return requires { &Struct::first, &Struct::second; } ? 2 : 0;
    }
}

/// `apply(whole, use)` gives `use(field...)`. hana/columns.hpp specialises this, with `names` too.
template <class Struct>
struct fields {
    static constexpr unsigned count = count_fields<Struct>();
    static constexpr bool are_known = count != 0 && count <= most_fields;

    static constexpr auto apply(const Struct& whole, const auto& use) {
        // clang-format off
#define FOREGONE_DETAIL_BIND(Count, ...) if constexpr (count == (Count)) { const auto& [__VA_ARGS__] = whole; return use(__VA_ARGS__); }
        FOREGONE_DETAIL_BIND(1, a)
        FOREGONE_DETAIL_BIND(2, a, b)
        FOREGONE_DETAIL_BIND(3, a, b, c)
        FOREGONE_DETAIL_BIND(4, a, b, c, d)
        FOREGONE_DETAIL_BIND(5, a, b, c, d, e)
        FOREGONE_DETAIL_BIND(6, a, b, c, d, e, f)
        FOREGONE_DETAIL_BIND(7, a, b, c, d, e, f, g)
        FOREGONE_DETAIL_BIND(8, a, b, c, d, e, f, g, h)
        FOREGONE_DETAIL_BIND(9, a, b, c, d, e, f, g, h, i)
        FOREGONE_DETAIL_BIND(10, a, b, c, d, e, f, g, h, i, j)
        FOREGONE_DETAIL_BIND(11, a, b, c, d, e, f, g, h, i, j, k)
        FOREGONE_DETAIL_BIND(12, a, b, c, d, e, f, g, h, i, j, k, l)
        FOREGONE_DETAIL_BIND(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
        FOREGONE_DETAIL_BIND(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
        FOREGONE_DETAIL_BIND(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
        FOREGONE_DETAIL_BIND(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
#undef FOREGONE_DETAIL_BIND
        // clang-format on
    }
};

/// A built-in array, a std::array or a string_view.
template <class Type>
concept has_elements = is_array<Type> || (class_type<Type> && !same_as<Type, text> &&
                                          requires(const Type each) { each[each.size()]; });

template <class Type>
concept has_fields = class_type<Type> && !has_elements<Type> && fields<Type>::are_known;

/// Calls `use(leaf)` for each part of `value` that has no parts of its own, in order.
template <class Value>
constexpr void for_each_leaf(const Value& value, const auto& use) {
    if constexpr (has_elements<Value>) {
        for (const auto& element : value) {
            for_each_leaf(element, use);
        }
    } else if constexpr (has_fields<Value>) {
        fields<Value>::apply(value,
                             [&](const auto&... field) { return (for_each_leaf(field, use), ...), true; });
    } else {
        use(value);
    }
}

} // namespace foregone::detail
