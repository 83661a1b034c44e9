#include "game_tangle.hpp"

#include <foregone/game.hpp>

#ifdef FOREGONE_TEST_LINT
constexpr uint32_t size = 100;
#else
constexpr uint32_t size = 100'000;
#endif

struct tangle : test::tangle<size> {
#ifdef WITH_START
    static constexpr uint32_t start = 1;
#endif
};

static_assert(foregone::verified(foregone::solution<tangle>));

foregone::outcome look_up(uint32_t position) {
    return foregone::solution<tangle>.outcome(position);
}
