// What the divisor game and the race share: the result, its table, and play against the user.
#pragma once

#include "dialogue.hpp"
#include "results.hpp"

#include <cstdint>
#include <functional>
#include <ostream>
#include <string>

namespace cli {

/// A game in the user's words. Positions are the library's: the number that moves lower.
struct game_words {
    std::string size_name;    ///< the positional argument
    std::string default_name; ///< for a C header
    std::string introduction;
    std::string verb;   ///< "add"
    std::string gerund; ///< "adding"
    std::string hint;   ///< which moves are legal
    std::function<std::string(std::uint64_t position)> state;
    std::function<bool(std::uint64_t position, std::uint64_t amount)> is_legal;
};

/// A game under way. Moves are amounts, 0 for none. Where moves use up a budget or an entry, `note_move`
/// changes what the others say from then on.
struct referee {
    std::function<std::uint32_t(std::uint64_t position)> winning_move;
    std::function<std::uint32_t(std::uint64_t position)> first_legal_move;
    std::function<fg::outcome(std::uint64_t position)> ending; ///< for a mover who has no move
    std::function<void(std::uint64_t amount)> note_move = [](std::uint64_t) {};
    bool drawn = false; ///< however the players move
};

/// The user moves first.
void play_win_game(std::ostream& out, const referee& game, std::uint64_t position, const game_words& words);

void write_verdict(const request& asked, std::ostream& out, const referee& game, std::uint64_t size,
                   std::uint64_t position, const game_words& words);

/// For a game whose position is just the number.
template <class Rules>
referee referee_of(const Rules& rules, const std::string& size_name) {
    return {
        .winning_move = [=](std::uint64_t at) { return solve_one(rules.winning_move(), at, size_name); },
        .first_legal_move =
            [=](std::uint64_t at) {
                return fg::detail::first_winning_move(rules, at, [](std::uint64_t) { return true; });
            },
        .ending = [=](std::uint64_t at) { return rules.ending(at); },
    };
}

/// `size` is what the user typed and `position` where play starts; they differ in a race under way.
template <class Rules>
void run_win_game(const request& asked, std::ostream& out, const Rules& rules, const referee& game,
                  std::uint64_t size, std::uint64_t position, const game_words& words) {
    refuse_dot(asked);
    if (asked.has("--play")) {
        play_win_game(out, game, position, words);
    } else if (asked.output_format() == format::c) {
        export_table(asked, out, rules, size, words.size_name, words.default_name);
    } else if (asked.has("--table")) {
        auto table = solve_table(rules, size, words.size_name);
        const fg::detail::solved_column<decltype(table), typename decltype(rules.winning_move())::reader>
            moves(table);
        write_table(asked, out, table.first(), size, [&](std::uint64_t n) {
            return record{{"n", n}, {"outcome", table[n]}, {"move", unless_zero(moves[n])}};
        });
    } else {
        write_verdict(asked, out, game, size, position, words);
    }
}

} // namespace cli
