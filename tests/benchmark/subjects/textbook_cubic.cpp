// The cubic recurrence as tutorials write it, made constexpr. The benchmark sets SIZE.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#ifndef SIZE
#define SIZE 10
#endif

template <std::size_t N>
constexpr std::size_t guess_cost() {
    std::array<std::array<std::size_t, N + 2>, N + 2> cost{};
    for (std::size_t length = 2; length <= N; ++length) {
        for (std::size_t i = 1; i + length - 1 <= N; ++i) {
            const std::size_t j = i + length - 1;
            cost[i][j] = SIZE_MAX;
            for (std::size_t k = i; k <= j; ++k) {
                cost[i][j] = std::min(cost[i][j], k + std::max(cost[i][k - 1], cost[k + 1][j]));
            }
        }
    }
    return cost[1][N];
}

static_assert(guess_cost<SIZE>() > 0);
