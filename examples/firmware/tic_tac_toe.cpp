// A perfect tic-tac-toe player with its strategy in flash. It checks itself by playing every game that an
// opponent can offer, as X and as O.
// Targets: avr
#include "../games/tic_tac_toe.hpp"

#include "board/board.hpp"

namespace fg = foregone;

namespace {

using rules = games::tic_tac_toe;

static_assert(fg::verified(fg::strategy<rules>));
static_assert(fg::strategy<rules>.bytes() <= 350);

struct score {
    uint32_t won = 0;
    uint32_t drawn = 0;
    uint32_t lost = 0;
};

void play_out(uint32_t position, bool our_turn, score& games_played) {
    const fg::result<uint32_t> best = fg::strategy<rules>.best_move(position);
    if (!best.has_value()) {
        const bool drawn = rules::ending(position) == fg::outcome::draw;
        ++(drawn ? games_played.drawn : (our_turn ? games_played.lost : games_played.won));
    } else if (our_turn) {
        play_out(best.value(), false, games_played);
    } else {
        rules::moves(position, [&](uint32_t next) { play_out(next, true, games_played); });
    }
}

} // namespace

int main() {
    score games_played;
    play_out(rules::start, true, games_played);
    play_out(rules::start, false, games_played);

    board::print("won ");
    board::print(games_played.won);
    board::print(", drew ");
    board::print(games_played.drawn);
    board::print(", lost ");
    board::print(games_played.lost);
    board::put('\n');
    return games_played.lost == 0 && games_played.won != 0 ? 0 : 1;
}
