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
    std::function<std::uint64_t(std::uint64_t position)> first_legal_move;
    fg::outcome ending; ///< for a mover who has no move
    std::function<void(std::uint64_t amount)> note_move = [](std::uint64_t) {};
    bool drawn = false; ///< however the players move
};

/// The user moves first.
void play_win_game(std::ostream& out, const referee& game, std::uint64_t position, const game_words& words);

void write_verdict(const request& asked, std::ostream& out, const referee& game, std::uint64_t size,
                   std::uint64_t position, const game_words& words);

/// The winning move at each n of `table`, or 0. Where the table cannot find it, that takes a second column.
template <class Rules, class Table>
auto winning_moves(const Rules& rules, const Table& table, std::string_view size_name) {
    if constexpr (requires { table.winning_move(0); }) {
        return [&table](std::uint64_t n) { return table.winning_move(n).value_or(0); };
    } else {
        return [moves = solve_table(rules.winning_move(), table.last(), size_name)](std::uint64_t n) {
            return moves[n];
        };
    }
}

/// `size` is what the user typed and `position` where play starts; they differ in a race under way.
template <periods Periods = periods::unproved, class Rules>
void run_win_game(const request& asked, std::ostream& out, const Rules& rules, const referee& game,
                  std::uint64_t size, std::uint64_t position, const game_words& words) {
    refuse_dot(asked);
    if (asked.has("--play")) {
        play_win_game(out, game, position, words);
    } else if (asked.output_format() == format::c) {
        export_table<Periods>(asked, out, rules, size, words.size_name, words.default_name);
    } else if (asked.has("--table")) {
        const auto table = solve_table(rules, size, words.size_name);
        const auto move_at = winning_moves(rules, table, words.size_name);
        write_table(asked, out, table.first(), size, [&](std::uint64_t n) {
            return record{{"n", n}, {"outcome", table[n]}, {"move", unless_zero(move_at(n))}};
        });
    } else {
        write_verdict(asked, out, game, size, position, words);
    }
}

} // namespace cli
