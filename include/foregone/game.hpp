// Solves any small game or puzzle that a user describes, and proves the table right. It needs no other
// library.
#pragma once

#include <foregone/base/compiler.hpp>

FOREGONE_DETAIL_BEGIN_HEADERS
#include <foregone/foregone.hpp>
#include <foregone/games/own/proof/claims.hpp>
#include <foregone/games/own/proof/full_strategy_proof.hpp>
#include <foregone/games/own/proof/strategy_proof.hpp>
#include <foregone/games/own/solution/solved_game.hpp>
#include <foregone/games/own/strategy/solved_strategy.hpp>
#include <foregone/solve.hpp>
FOREGONE_DETAIL_END_HEADERS
