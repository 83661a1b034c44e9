// Plays any game or puzzle in a terminal, from its solution or its strategy.
#pragma once

#include <foregone/games/own/strategy/strategy.hpp>
#include <foregone/io/position_names.hpp>

#include <algorithm>
#include <iostream>
#include <unordered_set>
#include <vector>

namespace foregone {

struct play_options {
    bool user_starts = true;
    std::istream& in = std::cin;
    std::ostream& out = std::cout;
    uint64_t seed = 0; ///< in a game with chance, the same seed and moves give the same rolls
};

namespace detail {

template <class Player>
concept game_player = game_solution<Player> || game_strategy<Player>;

template <game_player Player>
const typename Player::game_type& game_of(const Player& player) {
    if constexpr (game_solution<Player>) {
        return store_of(player).game();
    } else {
        return game_of(solution_behind(player));
    }
}

/// Asks until the user gives the label of one of `moves`. At "q" or the end of the input it gives no move.
template <class Game>
listed_move<Game> ask_for_move(const std::vector<listed_move<Game>>& moves, const std::string& hint,
                               const play_options& options) {
    std::string prompt = "Your move (";
    for (const listed_move<Game>& each : moves) {
        prompt +=
            std::to_string(each.label) + (&each == &moves.back() ? ", ? for a hint, q to stop): " : " ");
    }
    for (std::string line; options.out << prompt << std::flush && std::getline(options.in, line);) {
        line.erase(line.find_last_not_of(" \t\r") + 1).erase(0, line.find_first_not_of(" \t"));
        for (const listed_move<Game>& each : moves) {
            if (line == std::to_string(each.label)) {
                return each;
            }
        }
        if (line == "q") {
            break;
        }
        options.out << (line == "?" ? hint : "That is not one of the moves.") << '\n';
    }
    return {};
}

/// Each move once, whatever its outcomes.
template <class Game>
std::vector<listed_move<Game>> moves_at(const Game& game, number_of<Game> at) {
    std::vector<listed_move<Game>> moves;
    list_moves(game, at, [&](const listed_move<Game>& each) {
        if (each.place == moves.size()) {
            moves.push_back(each);
        }
    });
    return moves;
}

/// One outcome of the move at `place`, drawn by its odds. Each takes the place of those before it with its
/// share of their total.
template <class Game>
listed_move<Game> rolled(const Game& game, number_of<Game> at, uint32_t place, uint64_t& dice) {
    listed_move<Game> drawn;
    uint64_t total = 0;
    list_moves(game, at, [&](const listed_outcome<Game>& each) {
        if (const auto weight = static_cast<uint64_t>(each.odds); each.place == place) {
            const uint64_t random = scattered(scattered(++dice));
            if ((random ^ random >> 32U) % (total += weight) < weight) {
                drawn = each;
            }
        }
    });
    return drawn;
}

/// The user's outcome where play has ended, with `lead` points more than the opponent so far.
template <class Game>
outcome final_outcome(const Game& game, number_of<Game> at, bool users_turn, int64_t lead) {
    const int64_t ending = numbered<Game>::ending(game, at);
    if constexpr (scored_game<Game>) {
        return sign_of(lead + (users_turn ? ending : -ending));
    } else {
        return users_turn ? static_cast<outcome>(ending) : opposite(static_cast<outcome>(ending));
    }
}

} // namespace detail

/// Plays from `from` until the game ends, and gives the user's outcome; `cancelled` if the user stops first.
/// `show(position)` gives the text of a position, and the user types labels. In a puzzle the user makes every
/// move.
template <detail::game_player Player, class Game = typename Player::game_type,
          detail::position_argument<Game> Position = typename Player::move_type,
          detail::position_namer<Game> Show = detail::by_number>
result<outcome> play(const Player& player, const Position& from, const Show& show = {},
                     const play_options& options = {}) {
    using namespace detail;
    using rules = numbered<Game>;
    const Game& game = game_of(player);
    const asked_position<Game> first(game, from);
    if (first.cause != error::none || !names_all<Show>(game)) {
        return first.cause != error::none ? first.cause : error::narrow_parameter;
    }
    std::unordered_set<uint64_t> this_turn; // where the player has moved since the user last did
    int64_t lead = 0;
    [[maybe_unused]] uint64_t dice = scattered(options.seed);
    bool users_turn = options.user_starts || rules::puzzle;
    for (number_of<Game> at = first.number;;) {
        const result<uint32_t> best = player.best_label(rules::numbering::decode(at));
        if (!best.has_value() && best.error() != error::game_over && best.error() != error::no_goal) {
            return best.error();
        }
        options.out << name_of<Game>(rules::numbering::decode(at), show) << '\n';
        const std::vector<listed_move<Game>> moves = moves_at(game, at);
        const bool endless = !rules::chance && !users_turn && !this_turn.insert(at).second;
        if (moves.empty() || rules::is_goal(game, at) || endless) {
            const outcome end = endless ? outcome::draw : final_outcome(game, at, users_turn, lead);
            const char* const words[][3] = {{"I win.", "You win.", "A draw."},
                                            {"No move is left.", "Solved.", "No move is left."}};
            options.out << words[rules::puzzle][static_cast<int>(end)] << std::endl;
            return end;
        }
        const std::string best_label = std::to_string(best.value_or(0));
        listed_move<Game> move;
        if (users_turn) {
            this_turn.clear();
            move = ask_for_move(
                moves, best.has_value() ? "Try " + best_label + '.' : "No goal can be reached.", options);
        } else {
            move = *std::ranges::find(moves, int64_t{best.value()}, &listed_move<Game>::label);
            options.out << "I play " << best_label << ".\n";
        }
        if (!move.exists()) {
            return options.out ? error::cancelled : error::write_failed;
        }
        if constexpr (rules::chance) {
            move = rolled(game, at, move.place, dice);
        }
        at = move.to;
        lead += users_turn ? move.gain : -move.gain;
        users_turn = users_turn == move.same_player;
        options.out << (rules::scored ? "Your lead is " + std::to_string(lead) + ".\n" : "");
    }
}

FOREGONE_DETAIL_USAGE(
    play, "a solution or strategy, a position, then perhaps a function that shows one, and play_options")

} // namespace foregone
