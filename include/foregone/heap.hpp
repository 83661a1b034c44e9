// Heap games, and the variants of the divisor game and the race that need solvers of their own.
#pragma once

#include <foregone/divisor/variants.hpp>
#include <foregone/heap/octal.hpp>
#include <foregone/heap/subtract.hpp>
#include <foregone/heap/sum.hpp>
#include <foregone/heap/user_rules.hpp>
#include <foregone/race/once.hpp>
#include <foregone/solve.hpp>
#include <foregone/verify/divisor_rules.hpp>
#include <foregone/verify/heap_rules.hpp>
#include <foregone/verify/once_rules.hpp>
