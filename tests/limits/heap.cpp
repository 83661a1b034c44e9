// Heap games at their compile-time limits.
#include <foregone/heap.hpp>

namespace fg = foregone;

#ifndef FOREGONE_TEST_LINT
// The period is from tczajka/octal-games, SolvedGames.md.
constexpr auto long_proof = fg::table<fg::heap::octal("0.156"), 8'000, fg::periodic>;
static_assert(long_proof.preperiod() == 3'479 && long_proof.period() == 349);

static_assert(fg::table<fg::heap::subtract(1, 2, 3, 4, 5, 6, 7, 8), 100'000>[100'000] == 100'000 % 9);
#endif
