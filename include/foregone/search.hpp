// Searches with measured prices: guessing with any prices, and finding a threshold. It needs no other
// library.
#pragma once

#include <foregone/fallback/solved_search.hpp>
#include <foregone/guess/priced.hpp>
#include <foregone/reference/bisection.hpp>
#include <foregone/solve.hpp>
#include <foregone/threshold/rules.hpp>
#include <foregone/verify/search_rules.hpp>
