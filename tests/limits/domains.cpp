// The most entries that a static table may have. Checking them takes GCC 2 GB, so each form has its own file.
#include <foregone/tables.hpp>

namespace fg = foregone;

#ifndef FOREGONE_TEST_LINT
constexpr auto scramble = [](int n) { return n * 31 % 1'009; };
static_assert(fg::verified(fg::tabulate(fg::range<-131'072, 131'071>, scramble)));
#endif
