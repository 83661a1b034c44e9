// Solves any small game that a user describes, and proves the table right. It needs no other library.
#pragma once

#include <foregone/foregone.hpp>
#include <foregone/game/claims.hpp>
#include <foregone/game/solved_game.hpp>
#include <foregone/solve.hpp>
