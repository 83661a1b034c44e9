// Solves any small game or puzzle that a user describes, and proves the table right. It needs no other
// library.
#pragma once

#include <foregone/foregone.hpp>
#include <foregone/game/claims.hpp>
#include <foregone/game/solved_game.hpp>
#include <foregone/game/solved_strategy.hpp>
#include <foregone/game/strategy_proof.hpp>
#include <foregone/solve.hpp>
