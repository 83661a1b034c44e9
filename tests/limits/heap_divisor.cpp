// A variant of the divisor game with its moves, and a check of it, at the compile-time limit.
#include <foregone/heap.hpp>

namespace fg = foregone;

#ifndef FOREGONE_TEST_LINT
static_assert(fg::verified(fg::table<fg::divisor::rules{}.misere().budget(9, 12).winning_move(), 20'000>));
#endif
