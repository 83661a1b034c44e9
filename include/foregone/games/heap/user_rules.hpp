// A user's own heap game: a type with `static constexpr void moves(uint32_t n, auto&& leave)`, which calls
// leave(a) or leave(a, b) with the heaps that each move leaves. They must be smaller than n; 0 is no heap.
#pragma once

#include <foregone/base/parameters.hpp>
#include <foregone/engine/compile_time.hpp>
#include <foregone/games/heap/rules.hpp>
#include <foregone/games/play/assumptions.hpp>

namespace foregone {
namespace detail {

/// What a rule is given as `leave`. A negative heap wraps to a huge one, so one comparison refuses both.
template <class Visit>
struct heap_visitor {
    const Visit& visit;

    template <storable Left = uint32_t, storable Right = uint32_t, class... More>
    constexpr void operator()(Left left = 0, Right right = 0, More... /*more*/) const {
        static_assert(sizeof...(More) == 0, "foregone: a move may leave at most two heaps");
        visit(static_cast<uint64_t>(left), static_cast<uint64_t>(right));
    }
};

template <class Game>
struct heap_moves_of {
    template <auto Index>
    static constexpr bool accepts =
        requires(heap_visitor<void (*)(uint64_t, uint64_t)> leave) { Game::moves({Index}, leave); };
};

template <class Game>
constexpr auto is_heap_rule() {
    constexpr bool moves =
        requires(heap_visitor<void (*)(uint64_t, uint64_t)> leave) { Game::moves(uint32_t{}, leave); };
    static_assert(moves, "foregone: a heap rule needs static constexpr void moves(uint32_t n, auto&& leave)");
    constexpr bool normal_play = !names_ending<Game> && !names_scored<Game> && !asks_for_misere<Game>;
    static_assert(normal_play,
                  "foregone: with Grundy values whoever cannot move loses, so a heap rule takes no "
                  "ending, scored or misere; use solution<Game>");
    return moves && normal_play;
}

} // namespace detail

namespace heap {

/// The rules of `Game`. Nothing bounds how far back its moves reach, so it has no period proof.
template <class Game>
struct rules {
    static constexpr bool is_sound = detail::is_heap_rule<Game>();
    using value_type = uint32_t;
    using users_game = Game;

    static constexpr uint32_t first() { return 0; }
    static constexpr refusal problem() {
        return detail::players_problem(detail::conditional<detail::stateless<Game>, Game, int>{});
    }

    static constexpr uint64_t largest(detail::stage when) {
        return when == detail::stage::compiled_table ? 20'000 : 1'000'000;
    }

    FOREGONE_DETAIL_BEGIN_USER_CALLS
    static constexpr void visit_moves(uint32_t n, const auto& visit) {
        if constexpr (is_sound) {
            detail::heap_visitor<decltype(visit)> leave{visit};
            Game::moves(n, leave);
        }
    }
    FOREGONE_DETAIL_END_USER_CALLS

    static constexpr uint32_t most_options(uint32_t n) {
        uint32_t count = 0;
        visit_moves(n, [&](uint64_t, uint64_t) { ++count; });
        return count;
    }

    /// A move that the solver would refuse is no option.
    template <class Size>
    static constexpr bool any_option(Size n, const auto& test) {
        bool found = false;
        visit_moves(static_cast<uint32_t>(n), [&](uint64_t left, uint64_t right) {
            found =
                found || (left < n && right < n && test(static_cast<Size>(left), static_cast<Size>(right)));
        });
        return found;
    }
};

} // namespace heap

template <class Game>
inline constexpr uint64_t detail::largest_index<heap::rules<Game>> =
    detail::largest_parameter<detail::heap_moves_of<Game>>();

template <class Game>
inline constexpr bool detail::was_refused<heap::rules<Game>> = !heap::rules<Game>::is_sound;

} // namespace foregone
