// The most entries that to_array copies.
#include <foregone/tables.hpp>

namespace fg = foregone;

#ifndef FOREGONE_TEST_LINT
constexpr auto scramble = [](int n) { return n * 31 % 1'009; };
constexpr auto copy = fg::to_array(fg::tabulate(fg::range<-131'072, 131'071>, scramble));
static_assert(fg::verified(fg::adopt<copy>, scramble));
#endif
