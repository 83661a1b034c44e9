/* Uses several exported headers in one file, as C99 or as C++11. exported_headers writes them. */
#include "exported.h"

static volatile uint16_t hundred = 100;

static int plan_finds(uint16_t hidden) {
    uint32_t paid = 0;
    big_plan_search search = big_plan_start();
    while (big_plan_guess(&search) != hidden) {
        paid += big_plan_guess(&search);
        if (!(hidden > big_plan_guess(&search) ? big_plan_higher(&search) : big_plan_lower(&search))) {
            return 0;
        }
    }
    return paid <= big_plan_COST;
}

static int eggs_find(uint16_t level) {
    eggs_search search = eggs_start();
    while (!eggs_done(&search)) {
        (void)(eggs_probe(&search) >= level ? eggs_passed(&search) : eggs_failed(&search));
    }
    return eggs_level(&search) == level;
}

static int other_families_are_right(void) {
    return kayles_get(hundred * 12000000000ULL + 7) == 2 && eggs_find(hundred) && eggs_find(1) &&
           radio_setting(hundred / 100U) == -18 && noughts_outcome(hundred / 100U) == 2 &&
           noughts_best_move(hundred / 100U) == 163 && noughts_outcome(hundred / 50U) == -1;
}

int main(void) {
    uint16_t cost = 0;
    const plan_search search = plan_start();
    const int tables = costs_get(hundred) == 400 && big_costs_get((uint16_t)(hundred * 200)) == 213853UL &&
                       packed_get((uint16_t)(hundred * 10)) == 6753 && divisor_get(hundred) == 1 &&
                       race_get(hundred * 1000000000000ULL) == 0;
    const int edges = packed_at(1000, &cost) && cost == 6753 && !packed_at(1001, &cost) &&
                      !packed_at(0, &cost) && !packed_at(65536UL + hundred, &cost);
    return tables && edges && other_families_are_right() && plan_finds(1) && plan_finds(40000U) &&
                   plan_finds(65535U) && !plan_done(&search)
               ? 0
               : 1;
}
