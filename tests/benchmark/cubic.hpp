// The textbook's cubic guess cost as a plain loop: the baseline for the quicker methods.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace benchmark {

inline std::uint32_t cubic_cost(std::size_t n) {
    const std::size_t row = n + 2;
    std::vector<std::uint32_t> cost(row * row);
    for (std::size_t high = 2; high <= n; ++high) {
        for (std::size_t low = high - 1; low != 0; --low) {
            std::uint32_t best = UINT32_MAX;
            for (std::size_t k = low; k <= high; ++k) {
                const std::uint32_t worse = std::max(cost[low * row + k - 1], cost[(k + 1) * row + high]);
                best = std::min(best, static_cast<std::uint32_t>(k) + worse);
            }
            cost[low * row + high] = best;
        }
    }
    return cost[row + n];
}

} // namespace benchmark
