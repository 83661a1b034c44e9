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

template <class Rules>
bool can_move(const Rules& rules, std::uint64_t position) {
    return rules.any_move(position, [](std::uint32_t, std::uint64_t) { return true; });
}

/// The user moves first.
template <class Rules>
void play_win_game(std::ostream& out, const Rules& rules, std::uint64_t position, const game_words& words) {
    const bool user_can_win = solve_one(rules, position, words.size_name) == fg::outcome::win;
    out << words.introduction << "\nYou move first, and with perfect play you "
        << (user_can_win ? "win" : "lose") << ".\n";
    bool users_turn = true;
    for (; can_move(rules, position); users_turn = !users_turn) {
        std::uint64_t amount = 0;
        if (users_turn) {
            amount =
                ask_for_move(out, "Now " + words.state(position) + ". What do you " + words.verb + '?',
                             words.hint, [&](std::uint64_t move) { return words.is_legal(position, move); });
        } else {
            amount = solve_one(rules.winning_move(), position, words.size_name);
            amount = amount != 0 ? amount
                                 : fg::detail::first_winning_move(rules, position,
                                                                  [](std::uint64_t) { return true; });
            out << "Now " << words.state(position) << ". I " << words.verb << ' ' << amount << ".\n";
        }
        position -= std::min(amount, position);
    }
    out << "The game is over: "
        << ((rules.ending(position) == fg::outcome::win) == users_turn ? "you win" : "I win") << ".\n";
}

/// `size` is what the user typed and `position` where play starts; they differ in a race under way.
template <class Rules>
void run_win_game(const request& asked, std::ostream& out, const Rules& rules, std::uint64_t size,
                  std::uint64_t position, const game_words& words) {
    refuse_dot(asked);
    if (asked.has("--play")) {
        play_win_game(out, rules, position, words);
    } else if (asked.output_format() == format::c) {
        export_table(asked, out, rules, size, words.size_name, words.default_name);
    } else if (asked.has("--table")) {
        const auto table = solve_table(rules, size, words.size_name);
        write_table(asked, out, table.first(), size, [&](std::uint64_t n) {
            return record{
                {"n", n}, {"outcome", table[n]}, {"move", unless_zero(table.winning_move(n).value_or(0))}};
        });
    } else {
        const std::uint32_t move = solve_one(rules.winning_move(), position, words.size_name);
        const bool over = !can_move(rules, position);
        const fg::outcome result = over        ? rules.ending(position)
                                   : move != 0 ? fg::outcome::win
                                               : fg::outcome::loss;
        if (asked.output_format() != format::text) {
            write_record(asked, out, {{"n", size}, {"outcome", result}, {"move", unless_zero(move)}});
            return;
        }
        out << words.introduction << "\nThe first player ";
        if (over) {
            out << (result == fg::outcome::win ? "wins" : "loses") << ": there is no move to make.\n";
        } else if (move != 0) {
            out << "wins by " << words.gerund << ' ' << move
                << ", after which the second player cannot avoid losing.\n";
        } else {
            out << "loses: every move leaves the second player a win.\n";
        }
    }
}

} // namespace cli
