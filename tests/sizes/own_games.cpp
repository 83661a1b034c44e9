// The outcome of every tic-tac-toe board, and a game with cycles, solved and proved over many slices.
#include <benchmark/subjects/game_tangle.hpp>
#include <games/tic_tac_toe.hpp>

namespace fg = foregone;

/// Rules so slow that the solver's slices and the checker's must both shrink.
struct laborious : test::tangle<700> {
    static constexpr void moves(uint32_t from, auto&& visit) {
        for (int delay = 0; delay != 1'500; ++delay) {
            from += 0;
        }
        tangle::moves(from, visit);
    }
};

#ifndef FOREGONE_TEST_LINT
static_assert(fg::verified(fg::solution<laborious>));
static_assert(fg::solution<games::tic_tac_toe_boards>.outcome(0) == fg::outcome::draw);
static_assert(fg::verified(fg::solution<test::tangle<10'000>>));
#endif
