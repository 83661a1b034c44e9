// Threshold search when every probe costs 1. The cost is the fewest probes that reach all candidates, and
// any probe that leaves both sides within reach of the rest is a best one, so no table is needed.
#pragma once

#include <foregone/threshold/reach.hpp>

namespace foregone::detail {

class unit_threshold_solver : public threshold_splits {
public:
    using cell = uint64_t;

    constexpr unit_threshold_solver(const search_shape& shape, uint32_t fails)
        : threshold_splits(shape.count, shape.mirrored), fails_(fails) {}

    static constexpr unsigned page_shift() { return 8; }
    static constexpr uint64_t cells() { return 0; }
    static constexpr bool done() { return true; }
    static constexpr work_done progress() { return {}; }

    template <class Memory>
    static constexpr void set_prices(Memory& /*memory*/, uint32_t /*index*/, const try_prices& /*prices*/) {}

    template <class Memory>
    static constexpr void advance(Memory& /*memory*/, uint32_t /*budget*/) {}

    [[nodiscard]] constexpr search_part whole(uint32_t levels) const {
        return {1, levels + 1, fails_, fewest_probes_for(levels, fails_)};
    }

    template <class Memory>
    [[nodiscard]] constexpr best_try best(const Memory& /*memory*/, const search_part& part) const {
        const uint32_t size = part.high - part.low + 1;
        const sides most = sides_of(part);
        const uint32_t below = smaller(larger(size / 2, most.fewest_below(size)), most.most_below(size));
        return {part.low + below - 1, part.probes};
    }

private:
    uint32_t fails_;
};

} // namespace foregone::detail
