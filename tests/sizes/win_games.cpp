#include <support/known_values.hpp>

namespace fg = foregone;

static_assert(known_values::tables.verified());

#ifndef FOREGONE_TEST_LINT
static_assert(fg::divisor::wins<100'000>.bytes() == 100'000 / 8);
static_assert(fg::verified(fg::divisor::wins<100'000>, [](auto n) { return n % 2 == 0; }));

constexpr auto race = fg::race::wins<1'000'000, 1, 5, 7>;
static_assert(race.bytes() == 1'000'000 / 8 + 1);
static_assert(fg::verified(race, fg::by_rules<race.rules()>, fg::range<99'000, 100'000>));
static_assert(fg::verified(race, fg::table<race.rules(), 100, fg::periodic>, fg::range<999'000, 1'000'000>));
#endif
