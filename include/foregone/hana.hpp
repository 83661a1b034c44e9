// The parts that use Boost.Hana, for hosts and ARM: the table catalogue, structs as columns and as a game's
// positions, and the fold method.
#pragma once

#include <foregone/base/compiler.hpp>

FOREGONE_DETAIL_BEGIN_HEADERS
#include <foregone/foregone.hpp>
#include <foregone/game.hpp>
#include <foregone/hana/catalogue.hpp>
#include <foregone/hana/columns.hpp>
#include <foregone/hana/fold.hpp>
#include <foregone/hana/positions.hpp>
#include <foregone/tables.hpp>
FOREGONE_DETAIL_END_HEADERS
