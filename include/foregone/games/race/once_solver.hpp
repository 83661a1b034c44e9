// The race in which each entry is used once. A position is the set of unused entries, and one pass over all
// sets solves 32 targets, one bit each: a set wins a target if taking some entry leaves a set that loses it.
#pragma once

#include <foregone/games/race/once_rules.hpp>
#include <foregone/table/solvers.hpp>

namespace foregone::detail {

/// A fresh game. It converts to its outcome.
struct once_verdict {
    outcome result;
    uint32_t winning_move;

    constexpr explicit operator outcome() const { return result; }
};

/// The sets come first in memory, then the winning move for each target.
class once_solver {
public:
    using cell = uint32_t;
    static constexpr job_traits traits{.page_shift = 8};

    /// Solves the targets first..last. Those above the sum of the entries need no work.
    constexpr once_solver(const once_rules& rules, uint64_t first, uint64_t last)
        : entries_(rules.entries), ending_(rules.rule),
          first_(static_cast<uint32_t>(smaller<uint64_t>(first, sum_ + 1))),
          last_(static_cast<uint32_t>(smaller<uint64_t>(last, sum_))) {}

    /// One answer asks for the same workspace whatever its target, so that a buffer serves all smaller ones.
    constexpr uint64_t cells() const { return uint64_t{sets_} + larger(last_, first_) - first_ + 1; }
    constexpr bool done() const { return base_ > last_; }

    constexpr work_done progress() const {
        return {uint64_t{(base_ - first_) / 32} * sets_ + set_, uint64_t{(last_ + 32 - first_) / 32} * sets_};
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        const uint32_t block_size = smaller<uint32_t>(sets_, 256);
        while (budget != 0 && !done()) {
            solve_block(memory, block_size);
            spend(budget, 64 + block_size * (16 + 2 * entries_.count));
            if ((set_ += block_size) == sets_) {
                record_moves(memory);
                spend(budget, 32 * 16 + 8 * entries_.count);
                base_ += 32;
                set_ = 0;
            }
        }
    }

    constexpr once_verdict value(const auto& memory, uint64_t n) const {
        if (n > sum_) {
            // Every entry gets played. Under exact, whoever is then to move loses.
            if (ending_ != race_ending::exact) {
                return {outcome::draw, 0};
            }
            return entries_.count % 2 != 0 ? once_verdict{outcome::win, entries_.amounts[0]}
                                           : once_verdict{outcome::loss, 0};
        }
        const uint32_t move = memory[sets_ + static_cast<uint32_t>(n) - first_];
        return {move != 0 || (n == 0 && ending_ == race_ending::misere) ? outcome::win : outcome::loss, move};
    }

private:
    /// A block is one page, so taking one of the first eight entries stays inside it, and taking a later
    /// one leads to the same place in an earlier block.
    constexpr void solve_block(auto& memory, uint32_t size) {
        cell* const wins = memory.write(set_);
        const cell* earlier[most_once_entries]{};
        const cell** earlier_end = earlier;
        for (uint32_t rest = set_; rest != 0; rest &= rest - 1) {
            *earlier_end++ = memory.read(set_ ^ (rest & (0U - rest)));
        }
        for (uint32_t i = 0; i != size; ++i) {
            // The targets that the total has reached, and those that it has passed.
            const cell reached = used_ < base_         ? 0
                                 : used_ - base_ >= 31 ? UINT32_MAX
                                                       : (cell{2} << (used_ - base_)) - 1;
            const cell passed = used_ >= base_ + 32 ? reached : reached >> 1U;
            cell all_win = UINT32_MAX;
            if (reached != UINT32_MAX) {
                for (uint32_t rest = i; rest != 0; rest &= rest - 1) {
                    all_win &= wins[i ^ (rest & (0U - rest))];
                }
                for (const cell* const* other = earlier; other != earlier_end; ++other) {
                    all_win &= (*other)[i];
                }
            }
            // Under exact a passed target counts as a win for the next player, so no move goes there to win.
            wins[i] = (~all_win & ~reached) | (ending_ == race_ending::misere  ? reached
                                               : ending_ == race_ending::exact ? passed
                                                                               : 0);
            // Counting up clears the low run of bits and sets the next; after the last set it clears all.
            uint32_t entry = 0;
            for (; ((set_ + i) >> entry & 1U) != 0; ++entry) {
                used_ += entries_.amounts[entry];
            }
            used_ -= entry != entries_.count ? entries_.amounts[entry] : 0;
        }
    }

    /// Notes the smallest winning entry for each target of this pass.
    constexpr void record_moves(auto& memory) const {
        auto open =
            static_cast<cell>(low_bits(static_cast<unsigned>(smaller<uint32_t>(last_ - base_ + 1, 32))));
        open &= memory[sets_ - 1] & ~cell{base_ == 0};
        for (uint32_t entry = 0; entry != entries_.count; ++entry) {
            const cell after = memory[(sets_ - 1) ^ (uint32_t{1} << entry)];
            for (cell won = open & ~after; won != 0; won &= won - 1) {
                *memory.write(sets_ + base_ - first_ + FOREGONE_DETAIL_LOWEST_BIT(won)) =
                    entries_.amounts[entry];
            }
            open &= after;
        }
    }

    move_set<most_once_entries> entries_;
    race_ending ending_;
    uint32_t sum_ = entries_.sum();
    uint32_t sets_ = uint32_t{1} << entries_.count;
    uint32_t first_;
    uint32_t last_;
    uint32_t base_ = first_; ///< the lowest target of this pass
    uint32_t used_ = sum_;   ///< the total of the entries that are not in the next set
    uint32_t set_ = 0;
};

template <>
struct solvers<once_rules> {
    static constexpr once_solver table(const auto& rules, uint32_t last) { return {rules, 0, last}; }
    static constexpr once_solver answer(const auto& rules, uint64_t n) { return {rules, n, n}; }
};

template <>
struct reader<once_rules, move_amounts> {
    static constexpr reader_traits traits{};

    static constexpr uint32_t read(const once_rules& /*rules*/, const auto& solved, uint64_t n) {
        return solved(n).winning_move;
    }
};

} // namespace foregone::detail
