// Heap games, and the variants of the divisor game and the race that need solvers of their own.
#pragma once

#include <foregone/base/compiler.hpp>

FOREGONE_DETAIL_BEGIN_HEADERS
#include <foregone/games/divisor/variant_proof.hpp>
#include <foregone/games/divisor/variant_solver.hpp>
#include <foregone/games/heap/octal_solver.hpp>
#include <foregone/games/heap/proof.hpp>
#include <foregone/games/heap/subtraction_solver.hpp>
#include <foregone/games/heap/sum.hpp>
#include <foregone/games/heap/user_solver.hpp>
#include <foregone/games/race/once_proof.hpp>
#include <foregone/games/race/once_solver.hpp>
#include <foregone/solve.hpp>
FOREGONE_DETAIL_END_HEADERS
