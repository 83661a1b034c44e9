// Writers for C, CSV, JSON and Graphviz. They use the standard library.
#pragma once

#include <foregone/game.hpp>
#include <foregone/io/dot.hpp>
#include <foregone/io/records.hpp>
#include <foregone/io/write_c.hpp>
#include <foregone/recurrence.hpp>
#include <foregone/search.hpp>
#include <foregone/solve.hpp>
