// Threshold plans at their compile-time limits.
#include <foregone/search.hpp>

namespace fg = foregone;
using fg::threshold::levels;

#ifdef FOREGONE_TEST_LINT
constexpr int shrink = 100;
#else
constexpr int shrink = 1;
#endif

static_assert(fg::verified(fg::plan<levels(10'000 / shrink).max_fails(2)>));
static_assert(fg::verified(fg::plan<levels(1'000 / shrink).priced(1, 2).max_fails(1)>));

// Just inside the work limit.
static_assert(fg::verified(fg::plan<levels(192 / shrink).priced([](auto x) { return x * x % 101; }, 50)>));
static_assert(fg::verified(fg::plan<fg::guess::between(1, 192 / shrink).least_mean()>));
