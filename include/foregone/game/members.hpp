// What a user's game must look like, and our messages where it does not. A game has
//   positions (a count) or position (a struct type), and moves(from, visit)
// and may have ending(at), start, canonical(at), scored and costly. Members may be static or not.
#pragma once

#include <foregone/base/flash.hpp>
#include <foregone/base/outcome.hpp>
#include <foregone/base/parameters.hpp>
#include <foregone/base/refuse.hpp>
#include <foregone/play/assumptions.hpp>

namespace foregone {

/// `visit(to, points(n))`: in a scored game, the mover gains n by this move.
struct points {
    int64_t value;

    constexpr explicit points(detail::integer_argument auto gained) : value(detail::saturated(gained)) {}
};

namespace detail {

struct again_tag {
    static constexpr int64_t value = 0; ///< it gains no points
};

template <class... How>
inline constexpr bool moves_again = (same_as<How, again_tag> || ...);

/// The outcome that a margin stands for.
constexpr outcome sign_of(int64_t margin) {
    return margin > 0 ? outcome::win : margin < 0 ? outcome::loss : outcome::draw;
}

// A member that is there but malformed must be refused, not taken for absent.
template <class Game>
concept has_start = requires { &Game::start; } || requires(Game game) { &game.start; };

template <class Game>
concept has_canonical = requires { &Game::canonical; } || requires(Game game) { game.canonical(0U); } ||
                        requires(Game game, typename Game::position at) { game.canonical(at); };

template <class Game>
concept has_ending = names_ending<Game> || requires(Game game) { game.ending(0U); } ||
                     requires(Game game, typename Game::position at) { game.ending(at); };

/// A `scored` that is not a constant is taken as true, and checked at run time.
template <class Game>
concept scored_game = names_scored<Game> && !requires {
    requires same_as<decltype(&Game::scored), const decltype(Game::scored)*>;
    requires same_as<constant<static_cast<bool>(Game::scored)>, constant<false>>;
};

template <class Game>
concept costly_game = requires { requires Game::costly; };

template <class Game>
concept has_struct_positions = class_type<typename Game::position>;

/// Positions that are numbers already.
struct integer_numbering {
    using position = uint32_t;

    template <class Type>
    static constexpr bool is_position = integer<Type>;

    static constexpr int64_t encode(integer auto at) { return saturated(at); }
    static constexpr uint32_t decode(uint32_t number) { return number; }
    static constexpr const char* field_name(int64_t /*index*/) { return ""; }
};

/// Specialised in hana/positions.hpp. There `encode` gives -1 - i if field i is out of bounds.
template <class Position>
struct struct_numbering {
    using missing = void;
};

template <class Game>
inline constexpr integer_numbering numbering_for{};

template <has_struct_positions Game>
inline constexpr struct_numbering<typename Game::position> numbering_for<Game>{};

template <class Game>
using numbering_of = unqualified<decltype(numbering_for<Game>)>;

template <class Type, class Game>
concept position_in = numbering_of<Game>::template is_position<Type>;

/// Checks one form in which `moves` calls its visitor.
template <class Game, class To, class... How>
constexpr bool is_sound_move() {
    static_assert(integer<To> && storable<To>, "foregone: the first argument of visit must be a position");
    static_assert(((same_as<How, again_tag> || same_as<How, points>) && ...),
                  "foregone: after the position, visit takes only again and points(n)");
    static_assert((0 + ... + int{same_as<How, points>}) <= (scored_game<Game> ? 1 : 0),
                  "foregone: a move may have points(n) once, in a game with "
                  "'static constexpr bool scored = true'");
    return true;
}

template <class Game, class Position = typename numbering_of<Game>::position>
constexpr auto members_are_sound() {
    constexpr bool moves =
        requires(const Game game, const Position at) { game.moves(at, declared<ignore_all>()); };
    constexpr bool if_changeable =
        requires(Game game, Position at) { game.moves(at, declared<ignore_all>()); };
    static_assert(moves || !if_changeable, "foregone: a game's moves must be const or static");
    static_assert(moves || if_changeable,
                  "foregone: a game needs 'static constexpr void moves(from, auto&& visit)'");
    constexpr bool ignored = asks_for_misere<Game> && !has_ending<Game>;
    static_assert(!ignored, "foregone: misere is not read; write an ending(at) that gives outcome::win");
    constexpr bool scored =
        !scored_game<Game> || requires(const Game game) { static_cast<bool>(game.scored); };
    static_assert(scored, "foregone: scored must be a public bool");
    constexpr bool ending = !has_ending<Game> || requires(const Game game, const Position at) {
        requires(scored_game<Game> ? integer<unqualified<decltype(game.ending(at))>>
                                   : same_as<unqualified<decltype(game.ending(at))>, outcome>);
    };
    static_assert(ending, "foregone: ending(at) must give an outcome, or an integer in a scored game, and be "
                          "public and const or static");
    constexpr bool start =
        !has_start<Game> || requires { requires position_in<unqualified<decltype(Game::start)>, Game>; };
    static_assert(start, "foregone: start must be a position, not a function");
    constexpr bool representative = !has_canonical<Game> || requires(const Game game, const Position at) {
        requires position_in<unqualified<decltype(game.canonical(at))>, Game>;
    };
    static_assert(representative, "foregone: canonical(at) must give a position");
    return moves && !ignored && scored && ending && start && representative;
}

template <class Game>
constexpr auto is_sound_game() {
    if constexpr (requires { typename numbering_of<Game>::missing; }) {
        static_assert(never<Game>, "foregone: a struct position needs <foregone/hana.hpp> and "
                                   "BOOST_HANA_DEFINE_STRUCT");
        return false;
    } else if constexpr (has_struct_positions<Game> ||
                         requires { requires integer<unqualified<decltype(Game::positions)>>; }) {
        return members_are_sound<Game>();
    } else {
        static_assert(never<Game>, "foregone: a game needs 'static constexpr uint32_t positions', or a "
                                   "struct named 'position'");
        return false;
    }
}

template <class Game, int Member>
struct game_call {
    template <uint64_t Index>
    static constexpr bool accepts =
        Member == 0   ? requires(const Game game, ignore_all visit) { game.moves({Index}, visit); }
        : Member == 1 ? requires(const Game game) { game.ending({Index}); }
                      : requires(const Game game) { game.canonical({Index}); };
};

/// The largest position that moves, ending and canonical can all be given.
template <class Game>
inline constexpr uint64_t largest_position =
    largest_parameter<game_call<Game, 0>>() & largest_parameter<game_call<Game, 1>>() &
    largest_parameter<game_call<Game, 2>>();

template <has_struct_positions Game>
inline constexpr uint64_t largest_position<Game> = UINT64_MAX;

} // namespace detail

/// `visit(to, again)`: the player who makes this move also makes the next.
FOREGONE_DETAIL_FLASH inline constexpr detail::again_tag again{};

} // namespace foregone
