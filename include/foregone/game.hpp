// Solves any small game or puzzle that a user describes, and proves the table right. It needs no other
// library.
#pragma once

#include <foregone/base/compiler.hpp>

FOREGONE_DETAIL_BEGIN_HEADERS
#include <foregone/foregone.hpp>
#include <foregone/game/claims.hpp>
#include <foregone/game/solved_game.hpp>
#include <foregone/game/solved_strategy.hpp>
#include <foregone/game/strategy_proof.hpp>
#include <foregone/solve.hpp>
FOREGONE_DETAIL_END_HEADERS
