// Guessing with any prices, and finding a threshold. It needs no other library.
#pragma once

#include <foregone/search/plan.hpp>
#include <foregone/search/proof.hpp>
#include <foregone/search/textbook.hpp>
#include <foregone/solve.hpp>
