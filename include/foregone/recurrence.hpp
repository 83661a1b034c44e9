// Any dynamic programme, solved and checked at compile time or at run time. It needs no other library.
#pragma once

#include <foregone/base/compiler.hpp>

FOREGONE_DETAIL_BEGIN_HEADERS
#include <foregone/check/step_proof.hpp>
#include <foregone/domain/intervals.hpp>
#include <foregone/table/recurrence.hpp>
#include <foregone/table/solved_domain.hpp>
#include <foregone/tables.hpp>
FOREGONE_DETAIL_END_HEADERS
