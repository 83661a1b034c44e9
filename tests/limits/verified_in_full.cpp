// A check of every entry of the largest documented table.
#include <foregone/foregone.hpp>

#ifndef FOREGONE_TEST_LINT
static_assert(foregone::verified(foregone::race::wins<1'000'000, 1, 2>, [](auto n) { return n % 3 != 0; }));
#endif
