#include <foregone/foregone.hpp>

namespace fg = foregone;

#ifndef FOREGONE_TEST_LINT
// Project Euler 328; the answer as given by freeCodeCamp.
static_assert(fg::verified(fg::guess::costs<200'000>, fg::known_sum<260'511'850'222>));
// By the exact quadratic method.
static_assert(fg::verified(fg::guess::costs<200'000>, fg::known<fg::entry{20'000, 213'853}>));

static_assert(fg::guess::plan<65'535>.bytes() <= 2'048);
static_assert(fg::guess::costs<65'535, fg::pieces>.bytes() <= 6'144);
static_assert(fg::guess::costs<65'535, fg::pieces>[65'535] == fg::guess::costs<200'000>[65'535]);
#endif
