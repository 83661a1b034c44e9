#include "win_game.hpp"

#include <algorithm>

namespace cli {
namespace {

struct verdict {
    fg::outcome result;
    std::uint32_t move;
    bool over;
};

verdict judge(const referee& game, std::uint64_t position) {
    // This comes first because it checks the position against the limits.
    const std::uint32_t move = game.winning_move(position);
    if (move != 0) {
        return {fg::outcome::win, move, false};
    }
    if (game.drawn) {
        return {fg::outcome::draw, 0, false};
    }
    const bool over = game.first_legal_move(position) == 0;
    return {over ? game.ending : fg::outcome::loss, 0, over};
}

} // namespace

void play_win_game(std::ostream& out, const referee& game, std::uint64_t position, const game_words& words) {
    const fg::outcome forecast = judge(game, position).result;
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
    const fg::outcome ending = game.drawn ? fg::outcome::draw : game.ending;
    out << "The game is over: "
        << by_outcome(users_turn ? ending : fg::opposite(ending), "you win", "I win", "it is a draw")
        << ".\n";
}

void write_verdict(const request& asked, std::ostream& out, const referee& game, std::uint64_t size,
                   std::uint64_t position, const game_words& words) {
    const auto [result, move, over] = judge(game, position);
    if (asked.output_format() != format::text) {
        write_record(asked, out, {{"n", size}, {"outcome", result}, {"move", unless_zero(move)}});
        return;
    }
    out << words.introduction << "\nThe first player ";
    if (result == fg::outcome::draw) {
        out << "draws: all the moves together fall short of the target.\n";
    } else if (over) {
        out << (result == fg::outcome::win ? "wins" : "loses") << ": there is no move to make.\n";
    } else if (move != 0) {
        out << "wins by " << words.gerund << ' ' << move
            << ", after which the second player cannot avoid losing.\n";
    } else {
        out << "loses: every move leaves the second player a win.\n";
    }
}

} // namespace cli
