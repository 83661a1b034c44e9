// The layouts that compress a table. It needs no other library.
#pragma once

#include <foregone/base/compiler.hpp>

FOREGONE_DETAIL_BEGIN_HEADERS
#include <foregone/layout/smallest.hpp>
#include <foregone/store/flash_choice.hpp>
FOREGONE_DETAIL_END_HEADERS
