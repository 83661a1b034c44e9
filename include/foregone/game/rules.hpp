// What a user's game must look like, and the same game with its positions as numbers. A game has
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

/// Looks at each form in which `moves` calls its visitor.
template <class Game>
struct move_inspector {
    template <class To, class... How>
    constexpr void operator()(const To& /*to*/, const How&... /*how*/) const {
        static_assert(position_in<To, Game>, "foregone: the first argument of visit must be a position");
        static_assert(((same_as<How, again_tag> || same_as<How, points>) && ...),
                      "foregone: after the position, visit takes only again and points(n)");
        static_assert((0 + ... + int{same_as<How, points>}) <= (scored_game<Game> ? 1 : 0),
                      "foregone: a move may have points(n) once, in a game with "
                      "'static constexpr bool scored = true'");
    }
};

template <class Game, class Position = typename numbering_of<Game>::position>
constexpr bool members_are_sound() {
    constexpr bool moves =
        requires(const Game game, const Position at, move_inspector<Game> visit) { game.moves(at, visit); };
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

// Numbers are passed as uint32_t; rules that take another integer type should not draw a warning here.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wsign-conversion"

/// The rules over numbers. What they give is not yet checked against `positions`.
template <class Game>
struct numbered {
    using numbering = numbering_of<Game>;
    using position = typename numbering::position;

    static constexpr bool scored = scored_game<Game>;
    /// Only some positions are stored, so a table needs an index.
    static constexpr bool indexed = has_start<Game> || has_canonical<Game>;

    static constexpr int64_t positions(const Game& game) {
        if constexpr (has_struct_positions<Game>) {
            return numbering::count;
        } else {
            return shown(game.positions);
        }
    }

    static constexpr int64_t start(const Game& game) { return numbering::encode(game.start); }

    template <class Visit>
    static constexpr void moves(const Game& game, uint32_t from, const Visit& visit) {
        if constexpr (has_struct_positions<Game>) {
            const auto encoding = [&visit](const position& to, auto... how) {
                visit(numbering::encode(to), how...);
            };
            game.moves(numbering::decode(from), encoding);
        } else {
            game.moves(from, visit);
        }
    }

    /// An outcome, or a margin in a scored game.
    static constexpr int64_t ending(const Game& game, uint32_t at) {
        if constexpr (!has_ending<Game>) {
            return 0;
        } else if constexpr (scored) {
            return shown(game.ending(numbering::decode(at)));
        } else {
            return static_cast<int64_t>(game.ending(numbering::decode(at)));
        }
    }

    static constexpr int64_t representative(const Game& game, uint32_t at) {
        if constexpr (has_canonical<Game>) {
            return numbering::encode(game.canonical(numbering::decode(at)));
        } else {
            return at;
        }
    }

    /// Why `number` is no position: `cause`, or a field that is out of bounds.
    static constexpr refusal stray(const Game& game, int64_t number, error cause) {
        return has_struct_positions<Game> ? refusal{error::field_out_of_range, -1 - number}
                                          : refusal{cause, number, positions(game) - 1};
    }
};

#pragma GCC diagnostic pop

/// The game that static tables consult.
template <class Game>
FOREGONE_DETAIL_FLASH inline constexpr Game static_game{};

/// The budget charged for one call to a user's rules. It keeps their slices short, so that ordinary rules
/// stay far inside the compiler's limits.
inline constexpr uint32_t rules_call_cost = 1024;

} // namespace detail
} // namespace foregone
