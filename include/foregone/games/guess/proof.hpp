// Checks guess costs and plans by asking whether a budget is enough, which their solver never asks.
#pragma once

#include <foregone/check/table_proof.hpp>
#include <foregone/games/guess/least_proof.hpp>
#include <foregone/games/guess/rules.hpp>
#include <foregone/games/play/plan_proof.hpp>

namespace foregone::detail {

/// Each cost must be enough, and no plan may cost less. Nearly always one guess settles both, with an entry
/// that has passed as its lower side.
template <lookup_table Table>
struct proof<Table, guess::rules> : rules_proof<Table, guess::rules, uint64_t> {
    using proof::rules_proof::rules_proof;
    static constexpr proof_traits traits{.paces_itself = true};

    constexpr uint64_t check_from(auto& /*memory*/, uint64_t step, uint32_t budget, auto& found) {
        work_ = 0;
        for (const uint64_t end = this->steps(); work_ <= budget && step != end; ++step) {
            const uint64_t n = this->first + step;
            const auto claimed = static_cast<uint64_t>((*this->table)[n]);
            work_ += 64 + 3 * lookup_cost<Table>;
            if (!follows_from_earlier(claimed, n) && !holds_alone(claimed, n)) {
                found.fail(error::wrong_value, n, (*this->table)[n], least_cost(n));
                break;
            }
        }
        return step;
    }

private:
    /// What a first guess leaves above it for any larger n too, while d stays the same and d * n - budget
    /// stays in low..high.
    struct known_guess {
        uint64_t d = 0;
        uint64_t low = 0;
        uint64_t high = 0;
        uint64_t above = 0;
        uint64_t searched =
            0; ///< no guess that leaves more above, up to this many, has an upper side that fits
    };

    enum class lower_side : uint8_t { fits, too_dear, unknown };

    constexpr lower_side after_first_guess(known_guess& known, uint64_t budget, uint64_t n) {
        // Unsigned, so a budget that has outgrown d gives a saving above any `high`.
        if (const uint64_t saving = known.d * n - budget; saving < known.low || saving > known.high) {
            const unsigned d = budget == 0 ? 0 : guesses_to_spend(budget, n, n);
            if (d == 0) {
                return lower_side::unknown;
            }
            const auto above = most_fitting<uint64_t>(d - 1, 1, d * n - budget);
            known = {d, above.least_saving, d * n - budget, above.count};
            work_ += 256;
        }
        const uint64_t guess = n - known.above;
        return guess <= this->first || guess > budget                               ? lower_side::unknown
               : static_cast<uint64_t>((*this->table)[guess - 1]) <= budget - guess ? lower_side::fits
                                                                                    : lower_side::too_dear;
    }

    /// One search, with the most generous budget that gives this guess, serves the following entries too.
    constexpr bool is_lowest(known_guess& known, uint64_t budget, uint64_t n) {
        const uint64_t widest = widest_opening(budget, n);
        if (widest > known.searched) {
            const uint64_t wider = smaller(widest + widest / 64, n - 1);
            const uint64_t lowest = lowest_guess(known.d * n - known.low, n - wider, n);
            known.searched = lowest >= n - known.above ? wider : 0;
            work_ += 4'096;
        }
        return widest <= known.searched;
    }

    constexpr bool follows_from_earlier(uint64_t claimed, uint64_t n) {
        return claimed > 1 && after_first_guess(enough_, claimed, n) == lower_side::fits &&
               after_first_guess(too_little_, claimed - 1, n) == lower_side::too_dear &&
               is_lowest(too_little_, claimed - 1, n);
    }

    constexpr bool holds_alone(uint64_t claimed, uint64_t n) {
        work_ += 16'384;
        const bool planned = claimed != 0 && is_enough(claimed, n) && !is_enough(claimed - 1, n);
        return claimed == (planned ? least_cost(claimed, n) : least_cost(n));
    }

    known_guess enough_;
    known_guess too_little_;
    uint32_t work_ = 0; ///< statements spent in this slice
};

/// A plan must cost what it promises, which must be the least. Its lines then have under 64 guesses.
template <search_plan Plan>
struct proof<Plan, guess::up_to> : plan_walk<Plan, guess::up_to, 128> {
    static constexpr proof_traits traits{.takes_range = false, .uses_memory = true};

    constexpr proof(const Plan& checked, guess::up_to rules, const index_span& /*span*/)
        : proof::plan_walk{&checked, rules.shape(), {}} {}

    static constexpr uint32_t cost() { return 600; }

    constexpr bool holds(job_memory auto& memory, uint64_t step, auto& found) {
        const uint64_t least = step + 1 == this->count ? least_cost<uint64_t>(this->count) : UINT64_MAX;
        return this->walk(guess::up_to(this->count), memory, step, found) &&
               (this->worst <= least || found.fail(error::not_least, this->count, this->worst, least));
    }
};

} // namespace foregone::detail
