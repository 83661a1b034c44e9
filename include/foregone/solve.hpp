// Whole tables at run time, for sizes or rules that are not known when the program is compiled.
#pragma once

#include <foregone/fallback/solved_plan.hpp>
#include <foregone/fallback/solved_table.hpp>
#include <foregone/foregone.hpp>
#include <foregone/verify/run_time.hpp>
