// Checks guess costs by asking whether a budget is enough, which the solver never asks. docs/methods.md has
// the reasoning. Level d is the counts 2^d to 2^(d+1) - 1, which need d paid guesses; S(m) is the most that
// such guesses among m numbers can be sure to lie below the top, in sum.
#pragma once

#include <foregone/check/table_proof.hpp>
#include <foregone/guess/rules.hpp>
#include <foregone/play/plan_proof.hpp>

namespace foregone::detail {

/// The greatest c * m + S(m) in level d.
constexpr int64_t most_saved(int64_t d, int64_t c) {
    const int64_t e = d < c + 1 ? d : c + 1;
    return (c + 1) * ((int64_t{2} << e) - 1) + (c + d - 1) * (int64_t{1} << d) -
           (c + e - 1) * (int64_t{1} << e) - d - 1;
}

/// The greatest m in `level` with m + S(m) >= s, or else 2^level - 1. It is the same for s in low..high.
struct fitting_count {
    int64_t level = -1;
    int64_t low = 0;
    int64_t high = 0;
    int64_t count = 0;

    constexpr void find(int64_t d, int64_t s) {
        *this = {d, INT64_MIN, most_saved(d, 1), 1};
        if (s > high) {
            *this = {d, high + 1, INT64_MAX, (int64_t{1} << d) - 1};
            return;
        }
        for (int64_t c = 1, taken = 0; d != 0; --d) {
            const int64_t half = int64_t{1} << (d - 1);
            if (const int64_t edge = taken + 2 * c * half + most_saved(d - 1, c + 1); s <= edge) {
                high = smaller(high, edge);
                count += 2 * half;
                taken += 2 * c++ * half;
            } else {
                low = larger(low, edge + 1);
                count += half;
                taken += (c + d) * half - 1;
            }
        }
    }
};

/// Whether `budget` finds any of 1..n. The budget pays for d guesses, and each guess leaves as many numbers
/// above it as d - 1 more can cover. `below(m, budget)` may settle the lower side with 0 or 1, or give -1.
constexpr bool is_enough(int64_t n, int64_t budget, fitting_count& above, const auto& below) {
    for (int settled = -1; budget > 0 && n > 1;) {
        const int64_t d = (budget + n - 1) / n;
        if (d > 32 || n >> d == 0) {
            return true;
        }
        if (const int64_t s = d * n - budget; d - 1 != above.level || s < above.low || s > above.high) {
            above.find(d - 1, s);
        }
        budget -= n -= above.count;
        if ((settled = below(--n, budget)) >= 0) {
            return settled != 0;
        }
    }
    return budget >= 0 && n <= 1;
}

/// The least budget that is enough for 1..n.
constexpr int64_t least_budget(integer auto n) {
    fitting_count above;
    return first_at_least(int64_t{0}, int64_t{32} * n, true, [&](int64_t budget) {
        return is_enough(n, budget, above, [](int64_t, int64_t) { return -1; });
    });
}

/// Each cost must be enough, and one less must not. Entries that have passed settle the lower side.
template <lookup_table Table>
struct proof<Table, guess::rules> : rules_proof<Table, guess::rules, uint64_t> {
    using proof::rules_proof::rules_proof;
    static constexpr proof_traits traits{};

    fitting_count above[2]{}; ///< from one entry to the next they rarely change

    static constexpr uint32_t cost() { return 200 + 3 * lookup_cost<Table>; }

    constexpr bool holds(auto& /*memory*/, uint64_t step, auto& found) {
        const auto n = static_cast<int64_t>(this->first + step);
        const auto claimed =
            static_cast<int64_t>(smaller<uint64_t>(static_cast<uint64_t>((*this->table)[n]), UINT32_MAX));
        const auto below = [this, lowest = static_cast<int64_t>(this->first)](int64_t m, int64_t budget) {
            return m < lowest ? -1 : int{static_cast<int64_t>((*this->table)[m]) <= budget};
        };
        return (is_enough(n, claimed, above[0], below) && !is_enough(n, claimed - 1, above[1], below)) ||
               found.fail(error::wrong_value, this->first + step, (*this->table)[n],
                          static_cast<uint64_t>(least_budget(n)));
    }
};

/// A plan must cost what it promises, which must be the least budget. Its lines then have under 64 guesses.
template <search_plan Plan>
struct proof<Plan, guess::up_to> : plan_walk<Plan, guess::up_to, 128> {
    static constexpr proof_traits traits{.takes_range = false, .uses_memory = true};

    constexpr proof(const Plan& checked, guess::up_to rules, const index_span& /*span*/)
        : proof::plan_walk{&checked, rules.shape(), {}} {}

    static constexpr uint32_t cost() { return 600; }

    constexpr bool holds(job_memory auto& memory, uint64_t step, auto& found) {
        const auto least =
            step + 1 == this->count ? static_cast<uint64_t>(least_budget(this->count)) : UINT64_MAX;
        return this->walk(guess::up_to(this->count), memory, step, found) &&
               (this->worst <= least || found.fail(error::not_least, this->count, this->worst, least));
    }
};

} // namespace foregone::detail
