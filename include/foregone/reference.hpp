// The textbook methods, to check tables against. The fold method is in <foregone/hana.hpp>.
#pragma once

#include <foregone/foregone.hpp>
#include <foregone/reference/bisection.hpp>
#include <foregone/reference/guess.hpp>
#include <foregone/reference/win_games.hpp>
