// Solves any small game that a user describes, and proves the table right. It needs no other library.
#pragma once

#include <foregone/fallback/solved_game.hpp>
#include <foregone/foregone.hpp>
#include <foregone/game/size.hpp>
#include <foregone/game/solution.hpp>
#include <foregone/verify/game_claims.hpp>
#include <foregone/verify/run_time.hpp>
