// Whole tables at run time, for sizes or rules that are not known when the program is compiled.
#pragma once

#include <foregone/base/compiler.hpp>

FOREGONE_DETAIL_BEGIN_HEADERS
#include <foregone/check/check_now.hpp>
#include <foregone/foregone.hpp>
#include <foregone/games/guess/solved_plan.hpp>
#include <foregone/table/points/calibration.hpp>
#include <foregone/table/samples.hpp>
#include <foregone/table/solved_domain.hpp>
#include <foregone/table/solved_table.hpp>
FOREGONE_DETAIL_END_HEADERS
