// The three games, verification and the fallback. It needs no other library, not even the standard one.
#pragma once

#include <foregone/core/view.hpp>
#include <foregone/divisor/wins.hpp>
#include <foregone/fallback/answer.hpp>
#include <foregone/guess/plan.hpp>
#include <foregone/layout/adopt.hpp>
#include <foregone/layout/tabulate.hpp>
#include <foregone/race/wins.hpp>
#include <foregone/verify/verified.hpp>
