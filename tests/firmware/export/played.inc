/* played.h holds a plan, and what subjects.cpp writes. */
#include "played.h"

int main(void) {
    plan_search search = plan_start();
    unsigned paid = 0;
    while (!plan_done(&search)) {
        paid += plan_guess(&search);
        plan_higher(&search);
    }
    if (plan_guess(&search) != 100 || paid > plan_COST) {
        return 1;
    }
    for (int heap = 1; heap != 40; ++heap) {
        if (heap % 4 != 0 && stones_best_label((uint64_t)heap) != heap % 4) {
            return 2;
        }
    }
    for (int16_t n = -9; n <= 9; ++n) {
        if (floats_get(n) * 4 != (float)n) {
            return 3;
        }
    }
    return 0;
}
