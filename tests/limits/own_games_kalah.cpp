// Kalah with three pits: 7,779 positions among 47 million numbers, solved and proved by the compiler.
#include <games/kalah.hpp>

#ifndef FOREGONE_TEST_LINT
constexpr auto kalah = foregone::solution<games::kalah<3, 3>>;
static_assert(kalah.size() == 7'779 && foregone::verified(kalah));
#endif
