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
    /// However the players move.
    std::function<bool(std::uint64_t position)> drawn = [](std::uint64_t) { return false; };
};

/// The user moves first.
void play_win_game(std::ostream& out, const referee& game, std::uint64_t position, const game_words& words);

void write_verdict(const request& asked, std::ostream& out, const referee& game, std::uint64_t size,
                   std::uint64_t position, const game_words& words);

/// The row for `size`, where the first player at `position` has this winning move, or 0.
record verdict_row(const referee& game, std::uint64_t size, std::uint64_t position, std::uint32_t move);

/// The winning move at each n to `last`, or 0. A table of outcomes is the smaller, where it can find them.
template <class Rules>
auto winning_moves(const Rules& rules, std::uint64_t last, std::string_view size_name) {
    if constexpr (requires { solve_table(rules, last, size_name).winning_move(0); }) {
        return [table = solve_table(rules, last, size_name)](std::uint64_t n) {
            return table.winning_move(n).value_or(0);
        };
    } else {
        return [moves = solve_table(rules.winning_move(), last, size_name)](std::uint64_t n) {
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
        const auto move_at = winning_moves(rules, size, words.size_name);
        write_table(asked, out, first_size(rules), size,
                    [&](std::uint64_t n) { return verdict_row(game, n, n, move_at(n)); });
    } else {
        write_verdict(asked, out, game, size, position, words);
    }
}

} // namespace cli
