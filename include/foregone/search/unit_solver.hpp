// Threshold search when every probe costs 1. The cost is the fewest probes that reach all candidates, and
// any probe that leaves both sides within reach of the rest is a best one, so no table is needed.
#pragma once

#include <foregone/search/planner.hpp>
#include <foregone/search/threshold_rules.hpp>

namespace foregone::detail {

/// The parts that a probe leaves, and the probes that leave parts within reach.
class threshold_splits {
public:
    constexpr threshold_splits(uint32_t levels, bool mirrored)
        : candidates_(levels + 1), mirrored_(mirrored) {}

    /// More failures than probes cannot be used, so parts that differ only in that are one.
    constexpr search_part after(const search_part& part, uint32_t split, bool above) const {
        const uint32_t probes = part.probes == unlimited ? unlimited : part.probes - 1;
        const uint32_t fails = part.fails == unlimited || above == mirrored_ ? part.fails : part.fails - 1;
        return {above ? split + 1 : part.low, above ? part.high : split, smaller(fails, probes), probes};
    }

protected:
    /// The most candidates that a probe may leave on each side.
    struct sides {
        uint32_t below;
        uint32_t above;

        constexpr uint32_t fewest_below(uint32_t size) const { return size > above ? size - above : 1; }
        constexpr uint32_t most_below(uint32_t size) const { return smaller(size - 1, below); }
    };

    constexpr uint32_t reach_of(const search_part& part) const {
        return reach(part.fails, part.probes, candidates_);
    }

    constexpr sides sides_of(const search_part& part) const {
        return {reach_of(after(part, 0, false)), reach_of(after(part, 0, true))};
    }

    uint32_t candidates_;
    bool mirrored_;
};

class unit_threshold_solver : public threshold_splits {
public:
    using cell = uint64_t;
    static constexpr job_traits traits{};

    constexpr unit_threshold_solver(const search_shape& shape, uint32_t fails)
        : threshold_splits(shape.count, shape.mirrored), fails_(fails) {}

    static constexpr refusal excess(stage /*when*/) { return {}; }
    static constexpr unsigned page_shift() { return 8; }
    static constexpr uint64_t cells() { return 0; }
    static constexpr bool done() { return true; }
    static constexpr work_done progress() { return {}; }

    static constexpr void set_prices(job_memory auto& /*memory*/, uint32_t /*index*/,
                                     const try_prices& /*prices*/) {}

    static constexpr void advance(job_memory auto& /*memory*/, uint32_t /*budget*/) {}

    constexpr search_part whole(uint32_t levels) const {
        return {1, levels + 1, fails_, fewest_probes_for(levels, fails_)};
    }

    constexpr best_try best(const job_memory auto& /*memory*/, const search_part& part) const {
        const uint32_t size = part.high - part.low + 1;
        const sides most = sides_of(part);
        const uint32_t below = smaller(larger(size / 2, most.fewest_below(size)), most.most_below(size));
        return {part.low + below - 1, part.probes};
    }

private:
    uint32_t fails_;
};

} // namespace foregone::detail
