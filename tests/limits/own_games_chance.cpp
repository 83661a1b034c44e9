// Pig to 20, solved and proved by the compiler: 4,200 positions with moves, and 29,000 outcomes.
#include <games/pig.hpp>

#ifndef FOREGONE_TEST_LINT
constexpr auto pig = foregone::solution<games::pig_to<20>>;
static_assert(foregone::verified(pig));
static_assert(pig.win_chance(0) > 0.61554 && pig.win_chance(0) < 0.61558);
#endif
