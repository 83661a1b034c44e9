// The textbook methods, to check tables against. The fold method is in <foregone/hana.hpp>.
#pragma once

#include <foregone/base/compiler.hpp>

FOREGONE_DETAIL_BEGIN_HEADERS
#include <foregone/foregone.hpp>
#include <foregone/games/guess/textbook.hpp>
#include <foregone/games/race/textbook.hpp>
#include <foregone/games/search/textbook.hpp>
FOREGONE_DETAIL_END_HEADERS
