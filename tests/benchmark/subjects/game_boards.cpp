// -DGAME chooses every board or only the legal ones.
#include <games/tic_tac_toe.hpp>

#ifndef GAME
#define GAME tic_tac_toe_boards
#endif

foregone::outcome look_up(uint32_t board) {
    return foregone::solution<games::GAME>.outcome(board);
}
