// Scored games: the solution gives the best margin. The piles and answers are from LeetCode 877 and 1140.
#include "games/stone_game.hpp"

#include <cstdio>

namespace fg = foregone;

template <class Game>
constexpr int proved_margin() {
    static_assert(fg::verified(fg::solution<Game>));
    return fg::solution<Game>.margin(Game::start);
}

template <class Game>
constexpr int stones_won = (Game::total + proved_margin<Game>()) / 2;

static_assert(proved_margin<games::stone_game<5, 3, 4, 5>>() > 0);
static_assert(proved_margin<games::stone_game<3, 7, 2, 3>>() > 0);
static_assert(stones_won<games::stone_game_ii<2, 7, 9, 4, 4>> == 10);
static_assert(stones_won<games::stone_game_ii<1, 2, 3, 4, 5, 100>> == 104);

int main() {
    using row = games::stone_game<3, 7, 2, 3>;
    int margin = 0;
    int side = 1;
    for (auto at = row::start; at.begin != at.end; side = -side) {
        const auto next = fg::solution<row>.best_move(at).value();
        const int stones = row::piles[next.begin != at.begin ? at.begin : next.end];
        std::printf("Player %d takes %d. ", side > 0 ? 1 : 2, stones);
        margin += side * stones;
        at = next;
    }
    std::printf("The first player is %d ahead.\n", margin);
    return margin == fg::solution<row>.margin(row::start) ? 0 : 1;
}
