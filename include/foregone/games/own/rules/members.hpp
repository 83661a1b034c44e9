// What a user's game must look like, and our messages where it does not. A game has
//   positions (a count) or position (a struct or integer type), and moves(from, visit)
// and may have ending(at), start, canonical(at), scored, chance and costly. A puzzle has goal(at), and no
// ending or score. Members may be static or not.
#pragma once

#include <foregone/base/flash.hpp>
#include <foregone/base/outcome.hpp>
#include <foregone/base/parameters.hpp>
#include <foregone/base/refuse.hpp>
#include <foregone/games/own/rules/numbering.hpp>
#include <foregone/games/play/assumptions.hpp>

namespace foregone {

/// `visit(to, points(n))`: in a scored game, the mover gains n by this move.
struct points {
    int64_t value;

    constexpr explicit points(detail::integer_argument auto gained) : value(detail::saturated(gained)) {}
};

/// `visit(to, label(n))`: this move is known as n, such as its column or its pit. n is an integer or an enum.
struct label {
    int64_t value;

    template <class Name>
        requires detail::enumeration<Name> || detail::integer_argument<Name>
    constexpr explicit label(Name name) : value(static_cast<int64_t>(name)) {
        if constexpr (detail::integer<Name> && sizeof(Name) > sizeof(int64_t)) {
            value = detail::saturated(name);
        }
    }
};

/// `visit(to, label(move), odds(n))`: with chance, this outcome has weight n among those of its move.
struct odds {
    int64_t value;

    constexpr explicit odds(detail::integer_argument auto weight) : value(detail::saturated(weight)) {}
};

namespace detail {

struct again_tag {};

template <class... How>
inline constexpr bool has_odds = (same_as<How, odds> || ...);

template <class... How>
inline constexpr bool has_label = (same_as<How, label> || ...);

// What one of visit's later arguments adds to a move's gain, its label and its odds.
constexpr int64_t gain_in(points gained) {
    return gained.value;
}
constexpr int64_t gain_in(const auto& /*other*/) {
    return 0;
}
constexpr int64_t label_in(label name) {
    return name.value;
}
constexpr int64_t label_in(const auto& /*other*/) {
    return 0;
}
constexpr int64_t odds_in(odds weight) {
    return weight.value;
}
constexpr int64_t odds_in(const auto& /*other*/) {
    return 0;
}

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
concept chance_game = requires {
    requires same_as<decltype(&Game::chance), const bool*>;
    requires same_as<constant<Game::chance>, constant<true>>;
};

template <class Game>
concept costly_game = requires { requires Game::costly; };

template <class Game>
concept has_goal = requires(const Game game, const typename numbering_of<Game>::position at) {
    { game.goal(at) } -> same_as<bool>;
};

/// The rules of a puzzle, as the solvers take them.
template <class Rules>
struct one_player : Rules {};

template <class Game>
inline constexpr bool is_puzzle = false;

template <class Rules>
inline constexpr bool is_puzzle<one_player<Rules>> = true;

/// Rules with a function named goal, and nothing to show how many play.
template <class Rules>
concept might_be_puzzle =
    !names_players<Rules> && !has_ending<Rules> && !scored_game<Rules> &&
    requires(Rules rules, typename numbering_of<Rules>::position at) { rules.goal(at); };

struct ambiguous_rules;

/// For the verbs that take both.
template <class Rules>
using game_or_puzzle = conditional<extensible<Rules> && has_one_player<Rules>, one_player<Rules>,
                                   conditional<might_be_puzzle<Rules>, ambiguous_rules, Rules>>;

template <class Rules>
constexpr decltype(auto) as_played(const Rules& rules) {
    if constexpr (is_puzzle<game_or_puzzle<Rules>>) {
        return one_player<Rules>{rules};
    } else {
        return (rules);
    }
}

/// Checks one form in which `moves` calls its visitor.
template <class Game, class To, class... How>
constexpr bool is_sound_move() {
    static_assert(integer<To> && storable<To>, "foregone: the first argument of visit must be a position");
    static_assert(
        ((same_as<How, again_tag> || same_as<How, points> || same_as<How, label> || same_as<How, odds>) &&
         ...),
        "foregone: after the position, visit takes only again, points(n), label(n) and odds(n)");
    static_assert((0 + ... + int{same_as<How, label>}) <= 1, "foregone: a move may have label(n) once");
    constexpr int weights = (0 + ... + int{same_as<How, odds>});
    static_assert(
        weights <= (chance_game<Game> ? 1 : 0),
        "foregone: an outcome may have odds(n) once, in a game with 'static constexpr bool chance = true'");
    static_assert(weights == 0 || has_label<How...> || !chance_game<Game>,
                  "foregone: an outcome with odds(n) needs the label(n) of its move");
    constexpr int gains = (0 + ... + int{same_as<How, points>});
    static_assert(gains == 0 || !is_puzzle<Game>,
                  "foregone: a puzzle has no score, so its moves take no points(n); each counts as one");
    static_assert(gains == 0 || !chance_game<Game> || is_puzzle<Game>,
                  "foregone: a game with chance has no score, so its moves take no points(n); keep the "
                  "points in the position");
    static_assert(gains <= (scored_game<Game> ? 1 : 0) || is_puzzle<Game> || chance_game<Game>,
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
constexpr auto is_sound_puzzle() {
    constexpr bool goal = has_goal<Game>;
    static_assert(goal, "foregone: a puzzle needs 'static constexpr bool goal(position at)'");
    constexpr bool alone = !has_ending<Game> && !scored_game<Game> && !asks_for_misere<Game>;
    static_assert(alone || !goal, "foregone: a puzzle has a goal, and no ending, misere or score");
    constexpr bool one = !names_players<Game> || has_one_player<Game>;
    static_assert(one || !alone || !goal,
                  "foregone: a puzzle's 'players' must be a static constant 1, or left out");
    return goal && alone && one;
}

template <class Game>
constexpr auto has_sound_positions() {
    constexpr bool listed = !requires { typename numbering_of<Game>::missing; };
    static_assert(listed, "foregone: a struct position needs <foregone/hana.hpp> and "
                          "BOOST_HANA_DEFINE_STRUCT");
    constexpr bool given = has_struct_positions<Game> || counts_positions<Game> || has_key_positions<Game>;
    static_assert(given, "foregone: a game needs 'static constexpr uint32_t positions', or a "
                         "struct or integer type named 'position'");
    constexpr bool started = !has_key_positions<Game> || has_start<Game>;
    static_assert(started, "foregone: a game whose position is a key needs a 'start', or a count "
                           "of its 'positions'");
    return listed && given && started && !requires { requires !numbering_of<Game>::is_sound(); };
}

template <class Game>
constexpr auto is_sound_game() {
    if constexpr (same_as<Game, ambiguous_rules>) {
        static_assert(never<Game>, "foregone: rules with a 'goal' could be a puzzle or a game for two; write "
                                   "'static constexpr int players = 1' for a puzzle, or 'players = 2'");
        return false;
    } else if constexpr (!has_sound_positions<Game>()) {
        return false;
    } else if constexpr (chance_game<Game> && scored_game<Game>) {
        static_assert(never<Game>, "foregone: a game with chance has no score; keep the points in the "
                                   "position, and let ending say who won");
        return false;
    } else if constexpr (is_puzzle<Game>) {
        if constexpr (!is_sound_puzzle<Game>()) {
            return false;
        } else {
            return members_are_sound<Game>();
        }
    } else {
        return members_are_sound<Game>();
    }
}

template <class Game, int Member>
struct game_call {
    template <uint64_t Index>
    static constexpr bool accepts =
        Member == 0   ? requires(const Game game, ignore_all visit) { game.moves({Index}, visit); }
        : Member == 1 ? requires(const Game game) { game.ending({Index}); }
        : Member == 2 ? requires(const Game game) { game.canonical({Index}); }
                      : is_puzzle<Game> && requires(const Game game) { game.goal({Index}); };
};

/// The largest position that moves, ending, canonical and goal can all be given.
template <class Game>
inline constexpr uint64_t largest_position =
    largest_parameter<game_call<Game, 0>>() & largest_parameter<game_call<Game, 1>>() &
    largest_parameter<game_call<Game, 2>>() & largest_parameter<game_call<Game, 3>>();

template <has_struct_positions Game>
inline constexpr uint64_t largest_position<Game> = UINT64_MAX;

} // namespace detail

/// `visit(to, again)`: the player who makes this move also makes the next.
FOREGONE_DETAIL_FLASH inline constexpr detail::again_tag again{};

} // namespace foregone
