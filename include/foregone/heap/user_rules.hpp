// A user's own heap game: a type with `static constexpr void moves(uint32_t n, auto&& leave)`, which calls
// leave(a) or leave(a, b) with the heaps that each move leaves. They must be smaller than n; 0 is no heap.
#pragma once

#include <foregone/heap/mex_solver.hpp>

namespace foregone::heap {

/// The rules of `Game`. Nothing bounds how far back its moves reach, so it has no period proof.
template <class Game>
struct rules {
    static_assert(detail::heap_rule<Game>,
                  "foregone: a heap rule needs static constexpr void moves(uint32_t n, auto&& leave)");

    using value_type = uint32_t;
    static constexpr bool runs_user_code = true;

    static constexpr uint32_t first() { return 0; }

    static constexpr uint64_t largest(detail::stage when) {
        return when == detail::stage::compiled_table ? 20'000 : 1'000'000;
    }

    static constexpr detail::mex_solver<Game> solver(uint32_t last) { return detail::mex_solver<Game>(last); }

    static constexpr uint32_t most_options(uint32_t n) {
        uint32_t count = 0;
        detail::visit_moves<Game>(n, [&](uint64_t, uint64_t) { ++count; });
        return count;
    }

    /// A move that the solver would refuse is no option.
    template <class Size, class Test>
    static constexpr bool any_option(Size n, const Test& test) {
        bool found = false;
        detail::visit_moves<Game>(static_cast<uint32_t>(n), [&](uint64_t left, uint64_t right) {
            found =
                found || (left < n && right < n && test(static_cast<Size>(left), static_cast<Size>(right)));
        });
        return found;
    }
};

} // namespace foregone::heap
