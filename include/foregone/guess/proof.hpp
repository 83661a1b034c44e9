// Checks guess costs by asking whether a budget is enough, which the solver never asks. docs/methods.md has
// the reasoning. Level d is the counts 2^d to 2^(d+1) - 1, which need d paid guesses; S(m) is the most that
// such guesses among m numbers can be sure to lie below the top, in sum.
#pragma once

#include <foregone/check/table_proof.hpp>
#include <foregone/guess/rules.hpp>

namespace foregone::detail {

/// The greatest c * m + S(m) in level d.
constexpr int64_t most_saved(int64_t d, int64_t c) {
    const int64_t e = d < c + 1 ? d : c + 1;
    return (c + 1) * ((int64_t{2} << e) - 1) + (c + d - 1) * (int64_t{1} << d) -
           (c + e - 1) * (int64_t{1} << e) - d - 1;
}

/// The greatest m in `level` with m + S(m) >= s, or 2^level - 1 if there is none. It is the same for s in
/// low..high.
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
constexpr int64_t least_budget(int64_t n) {
    fitting_count above;
    return first_at_least(int64_t{0}, 32 * n, true, [&](int64_t budget) {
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
        const auto below = [this](int64_t m, int64_t budget) {
            return m < static_cast<int64_t>(this->first)
                       ? -1
                       : int{static_cast<int64_t>((*this->table)[m]) <= budget};
        };
        return (is_enough(n, claimed, above[0], below) && !is_enough(n, claimed - 1, above[1], below)) ||
               found.fail(error::wrong_value, this->first + step, (*this->table)[n],
                          static_cast<uint64_t>(least_budget(n)));
    }
};

/// Following a plan over the m numbers above k costs at most max(depth * k + deep, (depth - 1) * k +
/// shallow): one line for the paths with the most paid guesses, one for all others.
struct cost_lines {
    uint64_t depth = 0;
    uint64_t deep = 0;
    uint64_t shallow = 0;

    [[nodiscard]] constexpr uint64_t at(uint64_t k) const {
        return depth == 0 ? 0 : (depth - 1) * k + (k + deep > shallow ? k + deep : shallow);
    }

    /// Takes in the paths that pay k + guess and go on into `side`, which lies above k + shift.
    constexpr void include(const cost_lines& side, uint64_t guess, uint64_t shift) {
        uint64_t& longest = side.depth + 1 == depth ? deep : shallow;
        longest = larger(longest, guess + side.depth * shift + side.deep);
        if (side.depth != 0) {
            shallow = larger(shallow, guess + (side.depth - 1) * shift + side.shallow);
        }
    }
};

/// Step m bounds the plan's cost for m numbers above a guess. The last follows the plan down from 1..n: it
/// must pay what it promises, and that must be the least budget.
template <search_plan Plan>
    requires requires(const Plan plan) {
        { plan.rules() } -> same_as<guess::up_to>;
    }
struct proof<Plan, guess::up_to> {
    using report_type = report<uint32_t, uint64_t>;
    static constexpr proof_traits traits{.takes_range = false, .uses_memory = true};

    const Plan* plan;
    bool same_search;
    uint32_t most_above = 0;

    constexpr proof(const Plan& checked, guess::up_to rules, const index_span& /*span*/)
        : plan(&checked), same_search(rules.last == checked.last()) {
        descend([&](uint32_t n, uint32_t guess, uint64_t /*paid*/) {
            most_above = larger(most_above, n - guess);
        });
    }

    [[nodiscard]] constexpr refusal problem() const {
        return {same_search ? error::none : error::other_search};
    }
    [[nodiscard]] constexpr uint64_t cells() const { return uint64_t{3} * (most_above + 1); }
    [[nodiscard]] constexpr uint64_t steps() const { return uint64_t{most_above} + 1; }
    static constexpr uint32_t cost() { return 600; }

    constexpr bool holds(job_memory auto& memory, uint64_t step, report_type& found) const {
        const auto lines = [&](uint32_t m) {
            return cost_lines{memory[3 * m], memory[3 * m + 1], memory[3 * m + 2]};
        };
        if (const auto m = static_cast<uint32_t>(step); m > 1) {
            const uint32_t guess = split(2, m + 1) - 1;
            if (guess - 1 >= m) {
                return found.fail(error::no_candidate, m);
            }
            cost_lines both{1 + larger(lines(guess - 1).depth, lines(m - guess).depth)};
            both.include(lines(guess - 1), guess, 0);
            both.include(lines(m - guess), guess, guess);
            memory.set(3 * m, both.depth);
            memory.set(3 * m + 1, both.deep);
            memory.set(3 * m + 2, both.shallow);
        }
        if (step != most_above) {
            return true;
        }
        uint64_t worst = 0;
        const uint32_t end = descend([&](uint32_t n, uint32_t guess, uint64_t paid) {
            worst = larger(worst, paid + lines(n - guess).at(guess));
        });
        const auto least = static_cast<uint64_t>(least_budget(plan->last()));
        return (end <= 1 || worst > plan->cost() || found.fail(error::no_candidate, end)) &&
               (worst == plan->cost() || found.fail(error::wrong_value, plan->last(), plan->cost(), worst)) &&
               (worst == least || found.fail(error::not_least, plan->last(), plan->cost(), least));
    }

private:
    [[nodiscard]] constexpr uint32_t split(uint32_t low, uint32_t high) const {
        using index = typename Plan::index_type;
        return plan->split({static_cast<index>(low), static_cast<index>(high), 0});
    }

    /// Answers "lower" each time. Gives the count of numbers left, which is at most 1 unless the plan is
    /// broken.
    constexpr uint32_t descend(const auto& visit) const {
        uint32_t n = plan->last();
        for (uint64_t paid = 0; n > 1 && paid <= plan->cost() && split(1, n) - 1 < n; n = split(1, n) - 1) {
            visit(n, split(1, n), paid += split(1, n));
        }
        return n;
    }
};

} // namespace foregone::detail
