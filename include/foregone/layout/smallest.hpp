// Layouts that stand for another: the one that takes the least flash, exactly or within an error.
#pragma once

#include <foregone/layout/curves.hpp>
#include <foregone/layout/lines.hpp>
#include <foregone/layout/pieces.hpp>
#include <foregone/layout/plain.hpp>
#include <foregone/layout/shared_blocks.hpp>

namespace foregone {

/// Exact. The layouts that are quickest to size come first, and set a mark for the others to beat.
struct smallest {
    static constexpr detail::layout_traits traits{.name = "smallest", .read_cost = 800};
    static constexpr detail::layout_goal goal{};
    static constexpr bool arranges = true;
    using candidates = detail::type_list<unpacked, packed, curves, pieces, lines, shared_blocks>;
};

/// An option of `within`: values that never fall, or never rise, are read back so.
struct monotonic {};

namespace detail {

template <int64_t Error, class Layout>
constexpr auto candidates_within() {
    if constexpr (!table_layout<Layout>) {
        static_assert(never<Layout>, "foregone: write within<E>, then perhaps monotonic and one layout, "
                                     "as in within<2, monotonic> or within<2, curves>");
        return type_list<packed>{};
    } else if constexpr (same_as<Layout, periodic> || same_as<Layout, unpacked> ||
                         choice_of<Layout>::goal.tolerance != 0) {
        static_assert(never<Layout>, "foregone: within<E> cannot be made of periodic, unpacked or within");
        return type_list<packed>{};
    } else {
        static_assert(accepted<(Error >= 0), offending_number<Error>>,
                      "foregone: the E of within<E> must not be negative");
        return typename choice_of<Layout>::candidates{};
    }
}

} // namespace detail

/// No entry is more than `Error` from the value given, or outside the range of those values, and the first
/// and last are exact. The options are `monotonic`, and a layout to use in place of the smallest.
template <int64_t Error, class First = smallest,
          class Second = detail::conditional<detail::same_as<First, monotonic>, smallest, void>>
struct within {
    static constexpr detail::layout_traits traits{.name = "within", .read_cost = 800};
    static constexpr detail::layout_goal goal{Error < 0 ? 0 : static_cast<uint64_t>(Error),
                                              detail::same_as<First, monotonic> ||
                                                  detail::same_as<Second, monotonic>};

    using layout = detail::conditional<
        detail::same_as<First, monotonic>, Second,
        detail::conditional<goal.monotonic || detail::same_as<Second, void>, First, void>>;

    static constexpr bool arranges = detail::same_as<layout, smallest>;
    using candidates = decltype(detail::candidates_within<Error, layout>());
};

} // namespace foregone
