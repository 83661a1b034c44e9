// Members of a user's game that would be ignored, to a wrong result, if nothing looked for them.
#pragma once

#include <foregone/base/error.hpp>

namespace foregone::detail {

/// A name that both bases have is ambiguous, whatever its kind or access in the game.
struct reserved_names {
    int ending;
    int scored;
};

template <class Game>
struct with_reserved_names : Game, reserved_names {};

template <class Game>
concept names_ending =
    (extensible<Game> && !requires { &with_reserved_names<Game>::ending; }) || requires { &Game::ending; };

template <class Game>
concept names_scored =
    (extensible<Game> && !requires { &with_reserved_names<Game>::scored; }) || requires { &Game::scored; };

template <class Game>
concept asks_for_misere = requires { static_cast<const bool Game::*>(&Game::misere); } ||
                          (requires { requires same_as<unqualified<decltype(Game::misere)>, bool>; } &&
                           !requires { requires same_as<constant<Game::misere>, constant<false>>; });

template <class Game>
concept names_players = requires(const Game game) { requires storable<unqualified<decltype(game.players)>>; };

template <class Game>
concept has_one_player = requires { *&Game::players; } && requires {
    requires same_as<constant<static_cast<int64_t>(Game::players) == 1>, constant<true>>;
};

template <class Game>
constexpr refusal players_problem(const Game& game) {
    if constexpr (names_players<Game>) {
        return {static_cast<int64_t>(game.players) != 2 ? error::not_two_players : error::none,
                static_cast<int64_t>(game.players)};
    } else {
        return {};
    }
}

} // namespace foregone::detail
