// Guess cost for any prices, exactly, in quadratic time:
//   cost[i][j] = min over k in i..j of price[k] + max(cost[i][k-1], cost[k+1][j])
// A range costs no less than a part of it, so the upper side is the dearer for k up to some turn, and the
// lower side after it. The turn falls with i and rises with j, so each of the two minima is over a
// sliding window: one queue serves the ranges that end at j, and each row i has its own.
#pragma once

#include <foregone/games/search/guess_rules.hpp>
#include <foregone/games/search/threshold_solver.hpp>

namespace foregone::detail {

/// The memory is cut into bands. Three hold the prices, those ranges and their queue; each other holds a long
/// row and a short one. At compile time a band is a page, so one pointer reaches a whole row.
class priced_guess_solver {
public:
    using cell = uint64_t;
    static constexpr job_traits traits{};

    constexpr priced_guess_solver(uint32_t count, bool pay_last, stage when)
        : count_(count), band_(when == stage::compiled_table ? uint32_t{1} << page_shift() : 2 * count + 6),
          pay_last_(pay_last) {}

    static constexpr refusal excess(stage /*when*/) { return {}; }
    constexpr unsigned page_shift() const { return bit_width(2 * count_ + 5); }
    constexpr uint64_t cells() const { return uint64_t{band_} * (3 + (count_ + 1) / 2); }
    constexpr bool done() const { return high_ > count_; }

    constexpr work_done progress() const {
        return {uint64_t{high_ - 1} * (high_ - 1), uint64_t{count_} * count_};
    }

    static constexpr void set_prices(auto& memory, uint32_t index, const try_prices& prices) {
        *memory.write(index) = prices.below;
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        for (; budget != 0 && !done(); ++high_) {
            fill_ranges_to_high(memory);
            spend(budget, 64 + 32 * high_);
        }
    }

    static constexpr search_part whole(uint32_t count) { return {1, count}; }

    static constexpr search_part after(const search_part& part, uint32_t split, bool above) {
        return above ? search_part{split + 1, part.high} : search_part{part.low, split - 1};
    }

    constexpr best_try best(const auto& memory, const search_part& part) const {
        if (part.low == part.high) {
            return {part.low, pay_last_ ? memory[part.low] : 0};
        }
        const cell* const price = memory.read(0);
        const cell* const lower = memory.read(row_at(part.low) + 2);
        best_try found;
        for (uint32_t k = part.low; k <= part.high; ++k) {
            const cell upper = k == part.high ? 0 : memory[row_at(k + 1) + 2 + part.high - k];
            found.offer(k, price[k] + larger(lower[k - part.low], upper), part.low + part.high);
        }
        return found;
    }

private:
    /// Row i holds the two ends of its queue, the costs of its 0 to count - i + 1 numbers, and the queue.
    constexpr uint32_t row_at(uint32_t i) const {
        return 2 * i <= count_ + 1 ? (i + 2) * band_ : (count_ - i + 4) * band_ - 2 * (count_ - i) - 4;
    }

    /// Every cost[i][high_], from i = high_ down. Constant evaluation pays for each call and statement,
    /// hence the bare pointers.
    constexpr void fill_ranges_to_high(auto& memory) const {
        const uint32_t j = high_;
        const uint32_t count = count_;
        cell* const upper = memory.write(band_);
        cell* front = memory.write(2 * band_ + 1);
        cell* back = front;
        const cell* const price = memory.read(0);
        *back = j;
        upper[j] = memory.write(row_at(j))[3] = pay_last_ ? price[j] : 0;
        for (uint32_t i = j - 1, turn = j; i != 0; --i) {
            cell* const row = memory.write(row_at(i));
            cell* const lower = row + 2;
            cell* const queue = lower + (count - i + 2);

            const cell guess_low = price[i] + upper[i + 1];
            while (back >= front && price[*back] + upper[*back + 1] >= guess_low) {
                --back;
            }
            *++back = i;
            while (lower[turn - i] > upper[turn + 1]) {
                --turn;
            }
            while (*front > turn) {
                ++front;
            }

            const cell guess_high = price[j] + lower[j - i];
            cell head = row[0];
            cell tail = row[1];
            while (tail != head && price[queue[tail - 1]] + lower[queue[tail - 1] - i] >= guess_high) {
                --tail;
            }
            queue[tail++] = j;
            while (head != tail && queue[head] <= turn) {
                ++head;
            }
            row[0] = head;
            row[1] = tail;

            const cell upper_dearer = price[*front] + upper[*front + 1];
            const cell lower_dearer = head == tail ? UINT64_MAX : price[queue[head]] + lower[queue[head] - i];
            upper[i] = lower[j - i + 1] = upper_dearer < lower_dearer ? upper_dearer : lower_dearer;
        }
    }

    uint32_t count_;
    uint32_t band_;
    uint32_t high_ = 1;
    bool pay_last_;
};

/// A mean has no such turn. Guesses part the n + 1 gaps around the numbers as probes part candidates, so the
/// threshold's cubic method serves. Paying the right guess adds the same to every plan.
struct mean_guess_solver : threshold_solver<true, true> {
    constexpr mean_guess_solver(uint32_t count, stage when)
        : threshold_solver({1, count}, unlimited, unlimited, when) {}

    static constexpr auto whole = priced_guess_solver::whole;
    static constexpr auto after = priced_guess_solver::after;

    constexpr best_try best(const auto& memory, const search_part& part) const {
        return threshold_solver::best(memory, {part.low, part.high + 1});
    }
};

template <class Prices, class Weighting>
constexpr auto range_solver(const guess_search<Prices, Weighting>& rules, stage when) {
    if constexpr (Weighting::is_least_mean) {
        return mean_guess_solver(rules.shape().count, when);
    } else {
        return priced_guess_solver(rules.shape().count, rules.last_is_paid, when);
    }
}

} // namespace foregone::detail
