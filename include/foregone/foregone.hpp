// The three games, verification and the fallback. It needs no other library, not even the standard one.
#pragma once

#include <foregone/base/compiler.hpp>

FOREGONE_DETAIL_BEGIN_HEADERS
#include <foregone/check/verified.hpp>
#include <foregone/divisor/solver.hpp>
#include <foregone/guess/cursor.hpp>
#include <foregone/guess/plan.hpp>
#include <foregone/guess/proof.hpp>
#include <foregone/layout/periodic.hpp>
#include <foregone/play/win_proof.hpp>
#include <foregone/race/solver.hpp>
#include <foregone/table/adopt.hpp>
#include <foregone/table/fallback.hpp>
#include <foregone/table/tabulate.hpp>
#include <foregone/table/view.hpp>
FOREGONE_DETAIL_END_HEADERS
