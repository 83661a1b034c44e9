// Heap games, and the variants of the divisor game and the race that need solvers of their own.
#pragma once

#include <foregone/base/compiler.hpp>

FOREGONE_DETAIL_BEGIN_HEADERS
#include <foregone/divisor/variant_proof.hpp>
#include <foregone/divisor/variant_solver.hpp>
#include <foregone/heap/octal_solver.hpp>
#include <foregone/heap/proof.hpp>
#include <foregone/heap/subtraction_solver.hpp>
#include <foregone/heap/sum.hpp>
#include <foregone/heap/user_solver.hpp>
#include <foregone/race/once_proof.hpp>
#include <foregone/race/once_solver.hpp>
#include <foregone/solve.hpp>
FOREGONE_DETAIL_END_HEADERS
