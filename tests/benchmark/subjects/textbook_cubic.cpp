// The cubic recurrence as tutorials write it, made constexpr. Over size_t it takes GCC twice as long. The
// benchmark sets SIZE.
#include <algorithm>
#include <array>
#include <climits>

#ifndef SIZE
#define SIZE 10
#endif

template <int N>
constexpr int guess_cost() {
    std::array<std::array<int, N + 2>, N + 2> cost{};
    for (int length = 2; length <= N; ++length) {
        for (int i = 1; i + length - 1 <= N; ++i) {
            const int j = i + length - 1;
            cost[i][j] = INT_MAX;
            for (int k = i; k <= j; ++k) {
                cost[i][j] = std::min(cost[i][j], k + std::max(cost[i][k - 1], cost[k + 1][j]));
            }
        }
    }
    return cost[1][N];
}

static_assert(guess_cost<SIZE>() > 0);
