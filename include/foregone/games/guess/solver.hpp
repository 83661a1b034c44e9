// Guess cost in linear time, where guess x costs x. docs/games.md derives it.
//
// The m numbers just above k cost F(k, m) = D * k + G(m), with D = floor(log2 m). With m the least
// count for which F(n - m, m) >= C(n - m - 1), which only grows with n, C(n) is the smaller of
//   (n - m + 1) + C(n - m)     the guess leaves m - 1 above, and the lower side is the dearer: "near"
//   (n - t) + F(n - t, t)      for the best t from m to 2^(D+1) - 1, and the upper side is the dearer: "far"
#pragma once

#include <foregone/games/guess/rules.hpp>
#include <foregone/layout/pieces.hpp>
#include <foregone/layout/values.hpp>

namespace foregone::detail {

/// A first guess for the numbers above some base: how many it leaves above, and G for that choice.
struct upper_split {
    uint32_t above;
    uint32_t cost;
};

class linear_guess_solver {
public:
    using cell = uint32_t;
    static constexpr job_traits traits{.can_fail = true, .stores_values = true};

    /// Without `keep_costs`, only the last O(n / log n) costs are held, in a ring.
    constexpr linear_guess_solver(uint32_t last = 1, bool keep_costs = false)
        : last_(last), keeps_costs_(keep_costs) {}

    constexpr uint64_t cells() const { return uint64_t{runs_} + 2 * uint64_t{run_capacity_}; }
    constexpr bool done() const { return n_ > last_ || outgrown_; }
    constexpr work_done progress() const { return {n_ - 1, last_}; }
    constexpr refusal problem() const { return {outgrown_ ? error::overflow : error::none, n_}; }
    constexpr stored_values stored() const { return {1, last_, latest_cost_}; }
    constexpr search_shape shape() const { return {1, last_}; }
    constexpr uint32_t last_cost() const { return latest_cost_; }
    constexpr uint64_t plan_bytes() const { return 2 * sizeof(cell) * (uint64_t{most_above_} + run_count_); }

    /// The most numbers that a plan to `last` leaves above a guess.
    constexpr uint32_t most_above() const { return most_above_; }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        while (budget != 0 && !done()) {
            spend(budget, m_ >= built_ ? build_level(memory) : extend_costs(memory));
        }
    }

    constexpr uint32_t value(const auto& memory, uint64_t n) const {
        return memory[static_cast<uint32_t>(n) & ring_mask_];
    }

    /// How many of n numbers the best guess leaves above it, if they start at 1 or above an earlier guess.
    template <bool FromOne>
    constexpr uint32_t above(const auto& memory, uint32_t n) const {
        if constexpr (FromOne) {
            return n < 2 ? 0 : memory[runs_ + 2 * run_holding(memory, n) + 1];
        } else {
            return n > most_above_ ? 0 : split_upper(memory, n).above;
        }
    }

    constexpr opening opening_for(const auto& memory, uint32_t n) const {
        return {n - above<true>(memory, n), value(memory, n)};
    }

    /// The last n for which `above<true>` is the same as at this one.
    constexpr uint32_t same_above_until(const auto& memory, uint32_t n) const {
        const uint32_t next_run = n < 2 ? 0 : run_holding(memory, n) + 1;
        return next_run < run_count_ ? memory[runs_ + 2 * next_run] - 1 : last_;
    }

    /// The best first guess for m numbers that lie above an earlier guess. With D = floor(log2 m), it
    /// either leaves 2^(D-1) - 1 above, so that the lower side is the deep one, or a deep upper side.
    constexpr upper_split split_upper(const auto& memory, uint32_t m) const {
        if (m < 2) {
            return {0, 0};
        }
        const uint32_t depth = bit_width(m) - 1;
        const uint32_t half = uint32_t{1} << (depth - 1);
        const uint32_t deep = memory[minima_ + (m > 3 * half ? m - 2 * half : half)];
        const upper_split deep_above{deep, depth * (m - deep) + memory[offsets_ + deep]};
        if (m >= 3 * half) {
            return deep_above;
        }
        const upper_split deep_below{half - 1, m - half + 1 + memory[offsets_ + m - half]};
        return deep_below.cost <= deep_above.cost ? deep_below : deep_above;
    }

private:
    constexpr uint32_t run_holding(const auto& memory, uint32_t n) const {
        return piece_holding(n, run_count_, [&](uint32_t run) { return memory[runs_ + 2 * run]; });
    }

    /// One step, from the top down, of the level built_..2 * built_ - 1: G(t), and the t' >= t of the
    /// level with the least G(t') - (D + 1) t'. Returns the statements spent.
    constexpr uint32_t build_level(auto& memory) {
        const uint32_t t = 2 * built_ - 1 - level_step_;
        const uint32_t offset = *memory.write(offsets_ + t) = split_upper(memory, t).cost;
        level_best_cost_ -= depth_ + 2;
        if (level_step_ == 0 || offset < level_best_cost_) {
            level_best_ = t;
            level_best_cost_ = offset;
        }
        *memory.write(minima_ + t) = level_best_;
        if (++level_step_ == built_) {
            level_step_ = 0;
            built_ *= 2;
            ++depth_;
        }
        return 48;
    }

    /// Computes costs for as long as m and the better of the two guesses stay the same. No cost rises more
    /// slowly than the far guess's, so once that wins it does until m passes it, and m may go straight there.
    constexpr uint32_t extend_costs(auto& memory) {
        const uint32_t depth = depth_;
        const uint32_t base = n_ - m_;
        const uint32_t upper = depth * base + memory[offsets_ + m_];
        if (upper < memory[(base - 1) & ring_mask_]) {
            outgrown_ = ++m_ == upper_size_;
            far_wins_ = false;
            return 16;
        }
        const uint32_t best = memory[minima_ + m_];
        uint32_t far = (depth + 1) * (n_ - best) + memory[offsets_ + best];
        if (!far_wins_ && base + 1 + memory[base & ring_mask_] >= far) {
            far_wins_ = true;
            m_ = best;
            return 32;
        }
        const uint32_t to = n_ & ring_mask_;
        const uint32_t from = base & ring_mask_;
        // 1,024 bounds the slice, m keeps to known costs, and offsets_ is where the ring ends.
        const uint32_t room =
            smaller(smaller(smaller(memory.room(to), memory.room(from)), smaller(last_ - n_ + 1, m_)),
                    smaller<uint32_t>(offsets_ - (to > from ? to : from), 1024));
        uint32_t* const out = memory.write(to);
        const uint32_t* const lower = memory.read(from);
        const uint32_t count = first_at_least(uint32_t{1}, room, true, [&](uint32_t i) {
            return upper + depth * i < lower[i - 1] ||
                   (!far_wins_ && base + 1 + i + lower[i] >= far + (depth + 1) * i);
        });
        // GCC keeps each pointer that it makes, so these loops count.
        if (uint32_t i = 0; far_wins_) {
            for (const uint32_t slope = depth + 1; i != count; far += slope) {
                out[i++] = far;
            }
        } else {
            for (uint32_t guess = base; i != count; ++i) {
                out[i] = ++guess + lower[i];
            }
        }
        if (const uint32_t left = far_wins_ ? m_ : m_ - 1; left != above_) {
            start_run(memory, left);
        }
        latest_cost_ = out[count - 1];
        n_ += count;
        return 200 + 3 * count;
    }

    constexpr void start_run(auto& memory, uint32_t above) {
        outgrown_ = run_count_ == run_capacity_;
        if (!outgrown_) {
            *memory.write(runs_ + 2 * run_count_) = n_;
            *memory.write(runs_ + 2 * run_count_++ + 1) = above_ = above;
            most_above_ = larger(most_above_, above);
        }
    }

    uint32_t last_;
    bool keeps_costs_;
    // Measured for every n to the limit: m <= 1.5 n / log2 n, and under 2 sqrt(n) runs.
    uint32_t upper_size_ = uint32_t{1} << bit_width(last_ / bit_width(last_) * 3 / 2 + 3);
    uint32_t run_capacity_ = uint32_t{2} << ((bit_width(last_) + 1) / 2);
    uint32_t ring_mask_ = keeps_costs_ ? UINT32_MAX : upper_size_ - 1;
    // The memory holds the costs, then these three.
    uint32_t offsets_ = keeps_costs_ ? last_ + 1 : upper_size_; ///< G(m)
    uint32_t minima_ = offsets_ + upper_size_;                  ///< the best t for each m
    uint32_t runs_ = minima_ + upper_size_; ///< pairs: an n, and the count above from it on

    uint32_t n_ = 2;
    uint32_t m_ = 1;
    uint32_t built_ = 1;
    uint32_t depth_ = UINT32_MAX; ///< D of the last level built
    uint32_t level_step_ = 0;
    uint32_t level_best_ = 0;
    uint32_t level_best_cost_ = 0; ///< the G that the current t must beat
    uint32_t run_count_ = 0;
    uint32_t above_ = UINT32_MAX;
    uint32_t most_above_ = 1;
    uint32_t latest_cost_ = 0;
    bool far_wins_ = false;
    bool outgrown_ = false;
};

} // namespace foregone::detail
