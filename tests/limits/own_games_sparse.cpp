// A game with a start, at the compile-time limits on numbers, stored positions and moves.
#include <foregone/game.hpp>

struct sparse {
    static constexpr uint32_t positions = 2'000'000;
    static constexpr uint32_t start = 0;

    static constexpr void moves(uint32_t from, auto&& visit) {
        for (uint32_t step = 20; step <= 10 * 20; step += 20) {
            visit((from + step) % positions);
        }
    }
};

#ifndef FOREGONE_TEST_LINT
static_assert(foregone::solution<sparse>.size() == 100'000);
static_assert(foregone::solution<sparse>.outcome(40) == foregone::outcome::draw);
#endif
