// Elementary functions that work in constants on every compiler, and at run time with no C library.
#pragma once

#include <foregone/math/functions.hpp>
