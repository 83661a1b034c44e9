// Grundy values of a subtraction game.
#pragma once

#include <foregone/engine/period.hpp>
#include <foregone/games/heap/subtraction_rules.hpp>
#include <foregone/table/solvers.hpp>

namespace foregone::detail {

/// g(n) is the least value that no g(n - amount) has, so it is at most the number of moves.
template <uint32_t Capacity>
class subtraction_solver {
public:
    using cell = uint16_t;
    static constexpr job_traits traits{.stores_values = true};

    /// With `ring`, only the last max(moves) values or so are held.
    constexpr subtraction_solver(const move_set<Capacity>& moves, uint32_t last, bool ring = false)
        : moves_(moves), last_(last),
          ring_mask_(ring ? (uint32_t{1} << bit_width(moves.largest())) - 1 : UINT32_MAX) {}

    constexpr uint64_t cells() const { return uint64_t{smaller(last_, ring_mask_)} + 1; }
    constexpr bool done() const { return n_ > last_; }
    constexpr uint32_t solved() const { return n_; }
    constexpr work_done progress() const { return {n_ - 1, last_}; }
    constexpr stored_values stored() const { return {0, last_ + 1, highest_}; }
    constexpr uint32_t proof_window(uint32_t /*solved*/) const { return moves_.largest(); }

    constexpr void advance(auto& memory, uint32_t budget) { advance_to(memory, budget, last_ + 1); }

    constexpr void advance_to(job_memory auto& memory, uint32_t& budget, uint32_t count) {
        const uint32_t cost = 24 + 10 * moves_.count;
        const uint32_t heaps = affordable(budget, cost, count - smaller(n_, count));
        for (const uint32_t end = n_ + heaps; n_ != end; ++n_) {
            usable_ += usable_ != moves_.count && moves_.amounts[usable_] == n_ ? 1U : 0U;
            const uint32_t value = least_missing(memory);
            *memory.write(n_ & ring_mask_) = static_cast<cell>(value);
            highest_ = value > highest_ ? value : highest_;
        }
        spend(budget, heaps * cost);
    }

    constexpr uint32_t value(const auto& memory, uint64_t n) const {
        return memory[static_cast<uint32_t>(n) & ring_mask_];
    }

private:
    /// Takes 64 values at a time; few games need a second pass.
    constexpr uint32_t least_missing(const auto& memory) const {
        for (uint32_t base = 0;; base += 64) {
            uint64_t seen = 0;
            for (const uint32_t *amount = moves_.amounts, *const end = amount + usable_; amount != end;
                 ++amount) {
                const uint32_t offset = memory[(n_ - *amount) & ring_mask_] - base;
                seen |= uint64_t{offset < 64} << (offset % 64);
            }
            if (seen != UINT64_MAX) {
                return base + FOREGONE_DETAIL_LOWEST_BIT(~seen);
            }
        }
    }

    move_set<Capacity> moves_;
    uint32_t last_;
    uint32_t ring_mask_;
    uint32_t n_ = 1;
    uint32_t usable_ = 0; ///< the moves that are at most n
    uint32_t highest_ = 0;
};

template <uint32_t Capacity>
struct solvers<subtraction_rules<Capacity>> {
    using solver = subtraction_solver<Capacity>;

    static constexpr solver table(const auto& rules, uint32_t last) { return {rules.removals, last}; }

    /// After the proof it runs on for up to one period.
    static constexpr cycle_search<solver> answer(const auto& rules, uint64_t n) {
        const auto last = static_cast<uint32_t>(smaller(n, uint64_t{2} * largest_solved_heap));
        return {{rules.removals, last, true}, rules.removals.largest(), n, largest_solved_heap};
    }
};

} // namespace foregone::detail
