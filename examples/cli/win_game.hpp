// What the divisor game and the race share: the result, its table, and play against the user.
#pragma once

#include "dialogue.hpp"
#include "results.hpp"

namespace cli {

/// A game under way, and its words. Positions are the library's: the number that moves lower. Moves are
/// amounts, 0 for none. Where moves use up a budget or an entry, `note_move` changes what the others say from
/// then on.
struct win_game {
    std::string size_name;    ///< the positional argument
    std::string default_name; ///< for a C header
    std::string introduction;
    std::string verb;   ///< "add"
    std::string hint;   ///< which moves are legal
    fg::outcome ending; ///< for a mover who has no move
    std::function<std::string(std::uint64_t position)> state;
    std::function<bool(std::uint64_t position, std::uint64_t amount)> is_legal;
    std::function<std::uint64_t(std::uint64_t position)> first_legal_move;
    std::function<std::uint32_t(std::uint64_t position)> winning_move{};
    std::function<void(std::uint64_t amount)> note_move = [](std::uint64_t) {};
    std::function<bool(std::uint64_t position)> drawn = [](std::uint64_t) {
        return false;
    }; ///< however they move

    /// `move` is the winning move, or 0.
    [[nodiscard]] fg::outcome judge(std::uint64_t position, std::uint32_t move) const {
        using enum fg::outcome;
        return move != 0 ? win : drawn(position) ? draw : first_legal_move(position) == 0 ? ending : loss;
    }

    [[nodiscard]] record row(std::uint64_t size, std::uint64_t position, std::uint32_t move) const {
        return {{"n", size}, {"outcome", judge(position, move)}, unless_zero("move", move)};
    }

    [[nodiscard]] std::uint64_t users_move(std::ostream& out, std::uint64_t position) const {
        return ask_for_move(out, "Now " + state(position) + ". What do you " + verb + '?', hint,
                            [&](std::uint64_t move) { return is_legal(position, move); });
    }

    /// The user moves first.
    void play(std::ostream& out, std::uint64_t position) const {
        const fg::outcome forecast = judge(position, winning_move(position));
        out << introduction << "\nYou move first, and with perfect play you "
            << by_outcome(forecast, "win", "lose", "draw") << ".\n";
        bool users_turn = true;
        for (; first_legal_move(position) != 0; users_turn = !users_turn) {
            std::uint64_t amount = users_turn ? users_move(out, position) : winning_move(position);
            amount = amount != 0 ? amount : first_legal_move(position);
            out << (users_turn
                        ? ""
                        : "Now " + state(position) + ". I " + verb + ' ' + std::to_string(amount) + ".\n");
            note_move(amount);
            position -= std::min(amount, position);
        }
        const fg::outcome result = forecast == fg::outcome::draw ? forecast : ending;
        out << "The game is over: "
            << by_outcome(users_turn ? result : fg::opposite(result), "you win", "I win", "it is a draw")
            << ".\n";
    }

    void explain(std::ostream& out, std::uint64_t position) const {
        const std::uint32_t move = winning_move(position);
        const fg::outcome result = judge(position, move);
        out << introduction << "\nThe first player " << by_outcome(result, "wins", "loses", "draws");
        if (move != 0) {
            out << " by " << verb << "ing " << move
                << ", after which the second player cannot avoid losing.\n";
        } else if (result == fg::outcome::draw) {
            out << ": all the moves together fall short of the target.\n";
        } else {
            out << (first_legal_move(position) == 0 ? ": there is no move to make.\n"
                                                    : ": every move leaves the second player a win.\n");
        }
    }
};

/// The winning move at each n to `last`, or 0. A table of outcomes is the smaller, where it can find them.
template <class Rules>
auto winning_moves(const Rules& rules, std::uint64_t last, const std::string& size_name) {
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
void run_win_game(const request& asked, std::ostream& out, const Rules& rules, const win_game& game,
                  std::uint64_t size, std::uint64_t position) {
    refuse_dot(asked);
    if (asked.has("--play")) {
        game.play(out, position);
    } else if (asked.format == "c") {
        export_table<Periods>(asked, out, rules, size, game.size_name, game.default_name);
    } else if (asked.has("--table")) {
        const auto move_at = winning_moves(rules, size, game.size_name);
        write_table(asked, out, first_size(rules), size,
                    [&](std::uint64_t n) { return game.row(n, n, move_at(n)); });
    } else if (asked.format == "text") {
        game.explain(out, position);
    } else {
        write_record(asked, out, game.row(size, position, game.winning_move(position)));
    }
}

} // namespace cli
