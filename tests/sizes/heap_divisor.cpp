// The variants of the divisor game. They have one solver, with a scoring for two players and one for more.
#include <foregone/heap.hpp>

namespace fg = foregone;

#ifdef FOREGONE_TEST_LINT
constexpr int size = 20;
#else
constexpr int size = 20'000;
#endif

constexpr fg::divisor::rules game;

static_assert(fg::table<game.any().misere().budget(size, size), size>[size] == fg::outcome::win);
static_assert(fg::table<game.players(3), size>[1] == 3);
