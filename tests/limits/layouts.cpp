// The most entries that the compiler will size, from just inside.
#include <foregone/tables.hpp>

namespace fg = foregone;

#ifndef FOREGONE_TEST_LINT
constexpr auto arch =
    fg::tabulate<fg::smallest>(fg::range<0, 262'143>, [](int64_t n) { return n * (300'000 - n) / 1'000; });
static_assert(arch[262'000] == 9'956'000 && arch.bytes() < 70'000);
#endif
