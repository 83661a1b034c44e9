// Guessing with any prices, and finding a threshold. It needs no other library.
#pragma once

#include <foregone/base/compiler.hpp>

FOREGONE_DETAIL_BEGIN_HEADERS
#include <foregone/games/search/plan.hpp>
#include <foregone/games/search/proof.hpp>
#include <foregone/games/search/textbook.hpp>
#include <foregone/solve.hpp>
FOREGONE_DETAIL_END_HEADERS
