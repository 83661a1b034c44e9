// How many candidates a search can tell apart within limits on its failures and probes.
#pragma once

#include <foregone/base/traits.hpp>

namespace foregone::detail {

/// The sum of C(probes, i) for i up to `fails`, or `enough` if that is less. It takes at most
/// log2(enough) turns, as the sum at least doubles with each.
constexpr uint32_t reach(uint32_t fails, uint32_t probes, uint32_t enough) {
    uint64_t sum = 1;
    uint64_t term = 1;
    for (uint32_t i = 0; i < fails && i < probes && sum < enough; ++i) {
        term = term * (probes - i) / (i + 1);
        sum += term;
    }
    return sum < enough ? static_cast<uint32_t>(sum) : enough;
}

constexpr uint32_t fewest_probes_for(uint32_t levels, uint32_t fails) {
    return first_at_least(uint32_t{1}, levels, levels + 1,
                          [&](uint32_t probes) { return reach(fails, probes, levels + 1); });
}

constexpr uint32_t fewest_fails_for(uint32_t levels, uint32_t probes) {
    return first_at_least(uint32_t{1}, levels, levels + 1,
                          [&](uint32_t fails) { return reach(fails, probes, levels + 1); });
}

} // namespace foregone::detail
