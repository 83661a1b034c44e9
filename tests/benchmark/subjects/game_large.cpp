#include "game_tangle.hpp"

#include <foregone/game.hpp>

#ifdef FOREGONE_TEST_LINT
using tangle = test::tangle<100>;
#else
using tangle = test::tangle<100'000>;
#endif

static_assert(foregone::verified(foregone::solution<tangle>));

foregone::outcome look_up(uint32_t position) {
    return foregone::solution<tangle>.outcome(position);
}
