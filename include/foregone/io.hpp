// Writers for C, CSV, JSON and Graphviz, printing, and play in a terminal. They use the standard library.
#pragma once

#include <foregone/base/compiler.hpp>

FOREGONE_DETAIL_BEGIN_HEADERS
#include <foregone/game.hpp>
#include <foregone/io/dot.hpp>
#include <foregone/io/game_dot.hpp>
#include <foregone/io/game_records.hpp>
#include <foregone/io/print.hpp>
#include <foregone/io/records.hpp>
#include <foregone/io/solved_dictionary.hpp>
#include <foregone/io/terminal.hpp>
#include <foregone/io/write_c.hpp>
#include <foregone/recurrence.hpp>
#include <foregone/search.hpp>
#include <foregone/solve.hpp>
FOREGONE_DETAIL_END_HEADERS
