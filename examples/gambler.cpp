// The gambler's problem of Sutton and Barto, with a target of 100. From 25, 50 and 75 the chances are 0.16,
// 0.4 and 0.64. The compiler solves and proves a target of 8, which has the same chances at its quarters.
#include "games/gambler.hpp"

#include <cmath>
#include <cstdio>
#include <initializer_list>

namespace fg = foregone;

constexpr auto small = fg::solution<games::gambler<8>>;

static_assert(fg::verified(small));
static_assert(small.win_chance(4) > 0.39998 && small.win_chance(4) < 0.40002);
static_assert(small.best_label(4).value() == 4);

int main() {
    const auto solved = fg::solve(games::gambler<100>{}, fg::allocating).value();
    bool right = fg::check_now(solved, fg::allocating).ok;
    unsigned capital = 0;
    for (const double published : {0.16, 0.4, 0.64}) {
        const double chance = solved.win_chance(capital += 25);
        std::printf("With %u, stake %u: the chance is %.6f.\n", capital, solved.best_label(capital).value(),
                    chance);
        right = right && std::abs(chance - published) < 1e-9;
    }
    return right ? 0 : 1;
}
