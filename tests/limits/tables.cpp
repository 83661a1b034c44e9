// Each compile-time limit of the three games, from just inside.
#include <foregone/hana.hpp>
#include <foregone/reference.hpp>

namespace fg = foregone;

#ifndef FOREGONE_TEST_LINT
static_assert(fg::guess::costs<500'000>[200] == 952);
static_assert(fg::guess::plan<500'000>.cost() == fg::guess::costs<500'000>[500'000]);
static_assert(fg::guess::plan<500'000>.start().guess() > 250'000);
static_assert(fg::divisor::wins<200'000>[200'000]);
static_assert(!fg::race::wins<2'000'000, 1, 5, 7>[2'000'000]);
static_assert(fg::table<fg::divisor::rules{}.winning_move(), 20'000>[20'000] == 1);
static_assert(fg::tabulate<200'000>([](auto n) { return n % 7; })[200'000] == 200'000 % 7);
static_assert(fg::table<fg::reference::cubic_cost, 128>[128] == fg::guess::costs<500'000>[128]);
static_assert(fg::table<fg::reference::windowed_upper_bound, 200>[200] > 952);
static_assert(fg::verified(fg::reference::fold<fg::race::moves(1, 2), 256>, fg::race::wins<256, 1, 2>));
#endif
