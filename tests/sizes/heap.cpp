// Periods from tczajka/octal-games, CGSuite's tests (0.07) and OEIS A002187 (0.137).
#include <foregone/heap.hpp>

namespace fg = foregone;

constexpr auto kayles = fg::table<fg::heap::octal("0.77"), 2'000, fg::periodic>;
static_assert(kayles.preperiod() == 71 && kayles.period() == 12 && kayles.bytes() < 100);
static_assert(fg::verified(kayles));

#ifndef FOREGONE_TEST_LINT
constexpr auto dawsons_chess = fg::table<fg::heap::octal("0.137"), 2'000, fg::periodic>;
static_assert(dawsons_chess.preperiod() == 52 && dawsons_chess.period() == 34);

constexpr auto dawsons_kayles = fg::table<fg::heap::octal("0.07"), 2'000, fg::periodic>;
static_assert(dawsons_kayles.preperiod() == 53 && dawsons_kayles.period() == 34);

constexpr auto late_period = fg::table<fg::heap::octal("0.45"), 2'000, fg::periodic>;
static_assert(late_period.preperiod() == 498 && late_period.period() == 20);

// Whatever the first player adds, the second makes the total 15.
constexpr auto once = fg::table<fg::race::once(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14), 106>;
static_assert(once[15] == fg::outcome::loss && once[106] == fg::outcome::draw);
#endif
