// The most valuable load that a knapsack can carry, and the items in it.
#include <foregone/recurrence.hpp>

#include <algorithm>
#include <cstdio>

namespace fg = foregone;

struct item {
    const char* name;
    int weight;
    int value;
};

constexpr item items[] = {{"radio", 5, 10}, {"camera", 4, 40}, {"battery", 6, 30}, {"beacon", 3, 50}};
constexpr int count = 4;
constexpr int capacity = 10;

// The greatest value of the first n items that fits in `room`: leave the last of them, or take it.
constexpr auto most = fg::recurrence<int>(
    fg::grid(fg::range<0, count>, fg::range<0, capacity>), [](auto& earlier, int n, int room) {
        if (n == 0) {
            return 0;
        }
        const item last = items[n - 1];
        const int taken = last.weight <= room ? last.value + earlier(n - 1, room - last.weight) : 0;
        return std::max(earlier(n - 1, room), taken);
    });
static_assert(fg::verified(most) && most(count, capacity) == 90);

int main() {
    int room = capacity;
    int value = 0;
    std::printf("The best load is worth %d:", most(count, capacity));
    for (int n = count; n != 0; --n) {
        if (most(n, room) != most(n - 1, room)) { // the item was needed
            std::printf(" %s", items[n - 1].name);
            room -= items[n - 1].weight;
            value += items[n - 1].value;
        }
    }
    std::printf("\n");
    return room >= 0 && value == most(count, capacity) ? 0 : 1;
}
