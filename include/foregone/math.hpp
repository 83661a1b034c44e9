// Elementary functions that work in constants on every compiler, and at run time with no C library.
#pragma once

#include <foregone/math/board_macros.hpp>
#include <foregone/math/functions.hpp>
