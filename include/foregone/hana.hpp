// The parts that use Boost.Hana, for hosts and ARM: the table catalogue, games whose positions are structs,
// and the fold method.
#pragma once

#include <foregone/foregone.hpp>
#include <foregone/game.hpp>
#include <foregone/hana/catalogue.hpp>
#include <foregone/hana/fold.hpp>
#include <foregone/hana/positions.hpp>
