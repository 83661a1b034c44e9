// How many candidates a search can tell apart within limits on its failures and probes.
#pragma once

#include <foregone/guess/planner.hpp>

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

/// The parts that a probe leaves, and the probes that leave parts within reach.
class threshold_splits {
public:
    constexpr threshold_splits(uint32_t levels, bool mirrored)
        : candidates_(levels + 1), mirrored_(mirrored) {}

    /// More failures than probes cannot be used, so parts that differ only in that are one.
    [[nodiscard]] constexpr search_part after(const search_part& part, uint32_t split, bool above) const {
        const uint32_t probes = part.probes == unlimited ? unlimited : part.probes - 1;
        const uint32_t fails = part.fails == unlimited || above == mirrored_ ? part.fails : part.fails - 1;
        return {above ? split + 1 : part.low, above ? part.high : split, smaller(fails, probes), probes};
    }

protected:
    /// The most candidates that a probe may leave on each side.
    struct sides {
        uint32_t below;
        uint32_t above;

        [[nodiscard]] constexpr uint32_t fewest_below(uint32_t size) const {
            return size > above ? size - above : 1;
        }
        [[nodiscard]] constexpr uint32_t most_below(uint32_t size) const { return smaller(size - 1, below); }
    };

    [[nodiscard]] constexpr uint32_t reach_of(const search_part& part) const {
        return reach(part.fails, part.probes, candidates_);
    }

    [[nodiscard]] constexpr sides sides_of(const search_part& part) const {
        return {reach_of(after(part, 0, false)), reach_of(after(part, 0, true))};
    }

    uint32_t candidates_;
    bool mirrored_;
};

} // namespace foregone::detail
