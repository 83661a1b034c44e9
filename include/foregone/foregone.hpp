// The three games, tables of any function, checks and the fallback. It needs no other library, not even the
// standard one.
#pragma once

#include <foregone/base/compiler.hpp>

FOREGONE_DETAIL_BEGIN_HEADERS
#include <foregone/check/labels.hpp>
#include <foregone/games/divisor/solver.hpp>
#include <foregone/games/guess/cursor.hpp>
#include <foregone/games/guess/plan.hpp>
#include <foregone/games/guess/proof.hpp>
#include <foregone/games/play/win_proof.hpp>
#include <foregone/games/race/solver.hpp>
#include <foregone/table/adopt.hpp>
#include <foregone/table/tabulate.hpp>
#include <foregone/table/view.hpp>
#include <foregone/table/workspace_bytes.hpp>
FOREGONE_DETAIL_END_HEADERS
