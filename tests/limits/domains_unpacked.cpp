// The most entries that an unpacked table may have.
#include <foregone/tables.hpp>

namespace fg = foregone;

#ifndef FOREGONE_TEST_LINT
constexpr auto scramble = [](int n) { return n * 31 % 1'009; };
static_assert(fg::verified(fg::tabulate<fg::unpacked>(fg::range<-131'072, 131'071>, scramble)));
#endif
