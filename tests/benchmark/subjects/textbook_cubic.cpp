// The cubic recurrence as tutorials write it, made constexpr. The benchmark sets SIZE. With BUILT_IN it is
// the same in built-in arrays and operators, which spares the compiler every call.
#include <algorithm>
#include <array>
#include <climits>

#ifndef SIZE
#define SIZE 10
#endif

template <int N>
constexpr int guess_cost() {
#ifdef BUILT_IN
    int cost[N + 2][N + 2]{};
#else
    std::array<std::array<int, N + 2>, N + 2> cost{};
#endif
    for (int length = 2; length <= N; ++length) {
        for (int i = 1; i + length - 1 <= N; ++i) {
            const int j = i + length - 1;
            int best = INT_MAX;
            for (int k = i; k <= j; ++k) {
#ifdef BUILT_IN
                const int each = k + (cost[i][k - 1] > cost[k + 1][j] ? cost[i][k - 1] : cost[k + 1][j]);
                best = each < best ? each : best;
#else
                best = std::min(best, k + std::max(cost[i][k - 1], cost[k + 1][j]));
#endif
            }
            cost[i][j] = best;
        }
    }
    return cost[1][N];
}

static_assert(guess_cost<SIZE>() > 0);
