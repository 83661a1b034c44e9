// The most inputs that are checked one by one, and a proof of some 8,000 stretches.
#include <foregone/tables.hpp>

namespace fg = foregone;

#ifndef FOREGONE_TEST_LINT
constexpr auto listed = fg::approximate<1>(fg::range<0, 65'535>, [](int n) { return n * (n / 65'536.0); });
static_assert(listed(65'535) == 65'534);

constexpr auto sine = fg::approximate<1>(fg::range<0, 0xFFFF'FFFF>, [](auto phase) {
    return 2'147'483'647 * fg::math::sin(phase * (2 * fg::math::pi / 4294967296.0));
});
static_assert(sine(0x4000'0000) == INT32_MAX);
#endif
