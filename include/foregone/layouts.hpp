// The layouts that compress a table. It needs no other library.
#pragma once

#include <foregone/layout/smallest.hpp>
#include <foregone/table/flash_choice.hpp>
