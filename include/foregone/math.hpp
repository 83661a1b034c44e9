// Elementary functions that work in constants on every compiler, and at run time with no C library.
#pragma once

#include <foregone/base/compiler.hpp>

FOREGONE_DETAIL_BEGIN_HEADERS
#include <foregone/math/board_macros.hpp>
#include <foregone/math/real_functions.hpp>
FOREGONE_DETAIL_END_HEADERS
