// The fewest coins that make an amount, and which they are: each entry keeps its choice beside its cost.
#include <foregone/recurrence.hpp>

#include <cstdio>
#include <initializer_list>

namespace fg = foregone;

struct change {
    int coins;
    int last_coin;
};

constexpr auto best = fg::recurrence<change>(fg::range<0, 99>, [](auto& earlier, int amount) {
    change found{amount, 1};
    for (const int coin : {1, 10, 25}) {
        if (coin <= amount && earlier(amount - coin).coins + 1 < found.coins) {
            found = {earlier(amount - coin).coins + 1, coin};
        }
    }
    return found;
});
static_assert(fg::verified(best));
static_assert(best[30].coins == 3); // taking the largest coin first would need 6

int main() {
    constexpr int amount = 66;
    int used = 0;
    std::printf("%d takes %d coins:", amount, best[amount].coins);
    for (int left = amount; left > 0; left -= best[left].last_coin, ++used) {
        std::printf(" %d", best[left].last_coin);
    }
    std::printf("\n");
    return used == 6 ? 0 : 1; // 25 + 4 * 10 + 1
}
