// Reads COLUMNS of a solution's three columns, and walks a threshold plan.
#include <benchmark/subjects/game_tangle.hpp>
#include <foregone/game.hpp>
#include <foregone/search.hpp>

#ifndef COLUMNS
#define COLUMNS 3
#endif

namespace fg = foregone;

uint32_t look_up(uint16_t position) {
    constexpr auto solved = fg::solution<test::tangle<100>>;
    auto total = static_cast<uint32_t>(solved.outcome(position));
#if COLUMNS >= 2
    total += solved.remoteness(position);
#endif
#if COLUMNS >= 3
    total += solved.best_move(position).value_or(0);
#endif
    return total;
}

uint32_t search_for(uint8_t level) {
    auto search = fg::plan<fg::threshold::levels(30).max_fails(2)>.start();
    while (!search.done()) {
        search.probe() >= level ? search.passed() : search.failed();
    }
    return search.level().value_or(0);
}
