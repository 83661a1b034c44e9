// The best guesses for 1..N. The count of numbers above the best guess changes rarely, so the plan is two
// short tables of linear pieces: one for ranges that start at 1, one for all other ranges.
#pragma once

#include <foregone/games/guess/cost.hpp>
#include <foregone/games/play/plan.hpp>
#include <foregone/table/fallback.hpp>

namespace foregone {
namespace detail {

/// The two columns, by the count of numbers in the range. Counts that no guess leaves above it read as 0.
template <bool FromOne>
struct numbers_above {};

template <bool FromOne>
struct reader<guess::rules, numbers_above<FromOne>> {
    static constexpr reader_traits traits{.cost = FromOne ? 8 : 48, .has_stretches = true};

    static constexpr uint32_t read(guess::rules /*base*/, const auto& solved, uint64_t count) {
        return solved.solver->template above<FromOne>(*solved.memory, static_cast<uint32_t>(count));
    }

    static constexpr uint32_t same_until(const auto& solved, uint32_t count) {
        const uint32_t rest = count > solved.solver->most_above() ? UINT32_MAX : count;
        return FromOne ? solved.solver->same_above_until(*solved.memory, count) : rest;
    }
};

/// A plan that has `above<FromOne>(count)`.
template <class Plan, class Index>
struct guess_plan_interface : plan_interface<Plan, Index, false> {
    constexpr Index split(candidates<Index> left) const {
        const auto& plan = static_cast<const Plan&>(*this);
        const uint32_t count = left.high - left.low + 1U;
        return static_cast<Index>(left.high - (left.low == 1 ? plan.template above<true>(count)
                                                             : plan.template above<false>(count)));
    }

    constexpr guess::up_to rules() const { return guess::up_to(this->last()); }
};

template <uint32_t N>
struct guess_plan : guess_plan_interface<guess_plan<N>, unsigned_with<bit_width(N)>> {
    using solved_by = solve_task<guess::rules{}, N>;

    template <bool FromOne>
    using column = rules_table<column_rules<guess::rules, numbers_above<FromOne>, N>{}, N, pieces>;

    static constexpr search_shape shape() { return {1, N}; }
    static constexpr uint32_t last() { return N; }
    static constexpr uint32_t bytes() { return column<true>{}.bytes() + column<false>{}.bytes(); }
    static constexpr uint32_t cost() { return result_of<solved_by, &linear_guess_solver::last_cost>; }

    template <bool FromOne>
    static constexpr uint32_t above(integer auto count) {
        return instance<column<FromOne>>[count];
    }
};

template <>
struct planning<guess::up_to> {
    template <guess::up_to Rules>
    using compiled = guess_plan<static_cast<uint32_t>(Rules.last)>;

    static constexpr refusal problem(auto rules, stage when) {
        return validate(guess::rules{}, rules.last, when == stage::one_answer ? stage::run_time_table : when);
    }
    static constexpr linear_guess_solver solver(guess::up_to rules, stage when) {
        return {rules.shape().count, when == stage::run_time_table};
    }
};

} // namespace detail

namespace guess {

template <int64_t N>
FOREGONE_DETAIL_FLASH inline constexpr auto plan = detail::plan_for<up_to(N)>();

} // namespace guess
} // namespace foregone
