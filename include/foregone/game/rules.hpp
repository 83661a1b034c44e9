// What a user's game must look like, and our messages where it does not. A game has
//   positions (a count) or position (a struct type), and moves(from, visit)
// and may have ending(at), start, canonical(at), scored and costly. Members may be static or not.
#pragma once

#include <foregone/core/error.hpp>
#include <foregone/core/flash.hpp>
#include <foregone/core/outcome.hpp>

namespace foregone {
namespace detail {

struct again_tag {};

} // namespace detail

/// `visit(to, again)`: the player who makes this move also makes the next.
FOREGONE_DETAIL_FLASH inline constexpr detail::again_tag again{};

/// `visit(to, points(n))`: in a scored game, the mover gains n by this move.
struct points {
    int64_t value;

    template <detail::integer Integer>
    constexpr explicit points(Integer gained) : value(detail::shown(gained)) {}
};

namespace detail {

template <class... How>
inline constexpr bool moves_again = (same_as<How, again_tag> || ...);

constexpr int64_t points_in(again_tag /*how*/) {
    return 0;
}

constexpr int64_t points_in(points how) {
    return how.value;
}

/// The outcome that a margin stands for.
constexpr outcome sign_of(int64_t margin) {
    return margin > 0 ? outcome::win : margin < 0 ? outcome::loss : outcome::draw;
}

// A member that is there but malformed must be refused, not taken for absent.
template <class Game>
concept has_start = requires { &Game::start; };

template <class Game>
concept has_canonical = requires { &Game::canonical; } || requires(Game game) { game.canonical(0U); } ||
                        requires(Game game, typename Game::position at) { game.canonical(at); };

template <class Game>
concept has_ending = requires { &Game::ending; } || requires(Game game) { game.ending(0U); } ||
                     requires(Game game, typename Game::position at) { game.ending(at); };

template <class Game>
concept scored_game = requires { requires Game::scored; };

template <class Game>
concept costly_game = requires { requires Game::costly; };

template <class Game>
concept has_struct_positions = __is_class(typename Game::position);

/// Positions that are numbers already.
struct plain_numbering {
    using position = uint32_t;

    template <class Type>
    static constexpr bool is_position = integer<Type>;

    template <integer Integer>
    static constexpr int64_t encode(Integer at) {
        return shown(at);
    }

    static constexpr uint32_t decode(uint32_t number) { return number; }
};

/// Specialised in hana/positions.hpp. There `encode` gives -1 - i if field i is out of bounds.
template <class Position>
struct struct_numbering {
    using missing = void;
};

template <class Game>
struct numbering_choice {
    using type = plain_numbering;
};

template <has_struct_positions Game>
struct numbering_choice<Game> {
    using type = struct_numbering<typename Game::position>;
};

template <class Game>
using numbering_of = typename numbering_choice<Game>::type;

template <class Type, class Game>
concept position_in = numbering_of<Game>::template is_position<Type>;

/// Checks one form in which `moves` calls its visitor.
template <class Game, class To, class... How>
constexpr bool is_sound_move() {
    static_assert(integer<To>, "foregone: the first argument of visit must be a position");
    static_assert(((same_as<How, again_tag> || same_as<How, points>) && ...),
                  "foregone: after the position, visit takes only again and points(n)");
    static_assert((0 + ... + int{same_as<How, points>}) <= (scored_game<Game> ? 1 : 0),
                  "foregone: a move may have points(n) once, in a game with "
                  "'static constexpr bool scored = true'");
    return true;
}

struct any_visitor {
    template <class... Arguments>
    constexpr void operator()(const Arguments&... /*arguments*/) const {}
};

template <class Game, class Position = typename numbering_of<Game>::position>
constexpr bool members_are_sound() {
    constexpr bool moves =
        requires(const Game game, const Position at, any_visitor visit) { game.moves(at, visit); };
    static_assert(moves, "foregone: a game needs 'static constexpr void moves(from, auto&& visit)'");
    constexpr bool ending = !has_ending<Game> || requires(const Game game, const Position at) {
        requires(scored_game<Game> ? integer<plain<decltype(game.ending(at))>>
                                   : same_as<plain<decltype(game.ending(at))>, outcome>);
    };
    static_assert(ending, "foregone: ending(at) must give an outcome, or an integer in a scored game");
    constexpr bool start =
        !has_start<Game> || requires { requires position_in<plain<decltype(Game::start)>, Game>; };
    static_assert(start, "foregone: start must be a position, not a function");
    constexpr bool representative = !has_canonical<Game> || requires(const Game game, const Position at) {
        requires position_in<plain<decltype(game.canonical(at))>, Game>;
    };
    static_assert(representative, "foregone: canonical(at) must give a position");
    return moves && ending && start && representative;
}

template <class Game>
constexpr bool is_sound_game() {
    if constexpr (requires { typename numbering_of<Game>::missing; }) {
        static_assert(never<Game>, "foregone: a struct position needs <foregone/hana.hpp> and "
                                   "BOOST_HANA_DEFINE_STRUCT");
        return false;
    } else if constexpr (has_struct_positions<Game> ||
                         requires { requires integer<plain<decltype(Game::positions)>>; }) {
        return members_are_sound<Game>();
    } else {
        static_assert(never<Game>, "foregone: a game needs 'static constexpr uint32_t positions', or a "
                                   "struct named 'position'");
        return false;
    }
}

/// Stands in after a compile error, so that no second one follows.
struct no_game {
    static constexpr uint32_t positions = 1;

    template <class Visit>
    static constexpr void moves(uint32_t /*from*/, Visit&& /*visit*/) {}
};

template <class Game>
using sound_game = conditional<is_sound_game<Game>(), Game, no_game>;

} // namespace detail
} // namespace foregone
