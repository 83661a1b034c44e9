// A game with cycles at the compile-time limit on positions.
#include <benchmark/subjects/game_tangle.hpp>
#include <foregone/game.hpp>

#ifndef FOREGONE_TEST_LINT
static_assert(foregone::solution<test::tangle<200'000>>.outcome(0) == foregone::outcome::loss);
#endif
