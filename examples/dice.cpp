// One turn of the dice game Pig: roll as often as you dare and add up the faces, but a 1 loses them all.
// The table holds the points that the best play can expect, from each total.
#include <foregone/recurrence.hpp>

#include <algorithm>
#include <cstdio>

namespace fg = foregone;

constexpr int most = 40;

// A total depends on higher ones, so the domain runs downwards.
constexpr auto worth =
    fg::recurrence<double>(fg::descending(fg::range<0, most>), [](auto& earlier, int total) {
        double by_rolling = 0;
        for (int face = 2; face <= 6; ++face) {
            by_rolling += (total + face <= most ? earlier(total + face) : total + face) / 6;
        }
        return std::max<double>(total, by_rolling);
    });
static_assert(fg::verified(worth));

int main() {
    int hold_at = 0;
    while (worth[hold_at] > hold_at + 1e-9) {
        ++hold_at;
    }
    std::printf("Hold at %d, and expect %.4f points.\n", hold_at, worth[0]);
    // A roll gains 20/6 on average and risks a sixth of the total, so it stops paying at 20.
    return hold_at == 20 && fg::math::abs(worth[0] - 8.1418) < 1e-4 ? 0 : 1;
}
