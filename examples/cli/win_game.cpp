#include "win_game.hpp"

#include <algorithm>

namespace cli {
namespace {

/// `move` is the winning move, or 0.
fg::outcome judge(const referee& game, std::uint64_t position, std::uint32_t move) {
    if (move != 0) {
        return fg::outcome::win;
    }
    if (game.drawn(position)) {
        return fg::outcome::draw;
    }
    return game.first_legal_move(position) == 0 ? game.ending : fg::outcome::loss;
}

} // namespace

record verdict_row(const referee& game, std::uint64_t size, std::uint64_t position, std::uint32_t move) {
    return {{"n", size}, {"outcome", judge(game, position, move)}, {"move", unless_zero(move)}};
}

void play_win_game(std::ostream& out, const referee& game, std::uint64_t position, const game_words& words) {
    const fg::outcome forecast = judge(game, position, game.winning_move(position));
    out << words.introduction << "\nYou move first, and with perfect play you "
        << by_outcome(forecast, "win", "lose", "draw") << ".\n";
    bool users_turn = true;
    for (; game.first_legal_move(position) != 0; users_turn = !users_turn) {
        std::uint64_t amount = 0;
        if (users_turn) {
            amount =
                ask_for_move(out, "Now " + words.state(position) + ". What do you " + words.verb + '?',
                             words.hint, [&](std::uint64_t move) { return words.is_legal(position, move); });
        } else {
            amount = game.winning_move(position);
            amount = amount != 0 ? amount : game.first_legal_move(position);
            out << "Now " << words.state(position) << ". I " << words.verb << ' ' << amount << ".\n";
        }
        game.note_move(amount);
        position -= std::min(amount, position);
    }
    const fg::outcome ending = forecast == fg::outcome::draw ? fg::outcome::draw : game.ending;
    out << "The game is over: "
        << by_outcome(users_turn ? ending : fg::opposite(ending), "you win", "I win", "it is a draw")
        << ".\n";
}

void write_verdict(const request& asked, std::ostream& out, const referee& game, std::uint64_t size,
                   std::uint64_t position, const game_words& words) {
    const std::uint32_t move = game.winning_move(position);
    if (asked.output_format() != format::text) {
        write_record(asked, out, verdict_row(game, size, position, move));
        return;
    }
    const fg::outcome result = judge(game, position, move);
    out << words.introduction << "\nThe first player ";
    if (result == fg::outcome::draw) {
        out << "draws: all the moves together fall short of the target.\n";
    } else if (game.first_legal_move(position) == 0) {
        out << (result == fg::outcome::win ? "wins" : "loses") << ": there is no move to make.\n";
    } else if (move != 0) {
        out << "wins by " << words.gerund << ' ' << move
            << ", after which the second player cannot avoid losing.\n";
    } else {
        out << "loses: every move leaves the second player a win.\n";
    }
}

} // namespace cli
