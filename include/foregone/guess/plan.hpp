// The best guesses for 1..N. The count of numbers above the best guess changes rarely, so the plan is two
// short tables of linear pieces: one for ranges that start at 1, one for all other ranges.
#pragma once

#include <foregone/core/cursor.hpp>
#include <foregone/guess/costs.hpp>

namespace foregone {
namespace detail {

struct above_first_reader {
    using value_type = uint32_t;
    static constexpr uint32_t largest_compiled = UINT32_MAX;
    static constexpr bool has_stretches = true;

    static constexpr uint32_t cost(guess::rules /*base*/) { return 8; }

    template <class Solution>
    static constexpr uint32_t read(guess::rules /*base*/, const Solution& solution, uint64_t n) {
        return solution.solver.above_first(solution.memory, static_cast<uint32_t>(n));
    }

    template <class Memory>
    static constexpr uint32_t same_until(const linear_guess_solver& solver, const Memory& memory,
                                         uint32_t n) {
        return solver.same_above_until(memory, n);
    }
};

/// Counts that no guess leaves above it read as 0.
struct above_rest_reader {
    using value_type = uint32_t;
    static constexpr uint32_t largest_compiled = UINT32_MAX;
    static constexpr bool has_stretches = true;

    template <class Solution>
    static constexpr uint32_t read(guess::rules /*base*/, const Solution& solution, uint64_t m) {
        return m > solution.solver.most_above()
                   ? 0
                   : solution.solver.split_upper(solution.memory, static_cast<uint32_t>(m)).above;
    }

    template <class Memory>
    static constexpr uint32_t same_until(const linear_guess_solver& solver, const Memory& /*memory*/,
                                         uint32_t m) {
        return m > solver.most_above() ? UINT32_MAX : m;
    }
};

/// What a plan derives from its two tables, `above_first()` and `above_rest()`.
template <class Plan, class Index>
class guess_plan_interface {
public:
    using index_type = Index;

    [[nodiscard]] constexpr Index split(candidates<Index> left) const {
        const auto& plan = static_cast<const Plan&>(*this);
        return static_cast<Index>(left.high - (left.low == 1 ? plan.above_first()[left.high]
                                                             : plan.above_rest()[left.high - left.low + 1U]));
    }

    /// A cursor for a number hidden in 1..last().
    [[nodiscard]] constexpr guess_cursor<Plan> start() const {
        const auto& plan = static_cast<const Plan&>(*this);
        return {plan, 1, static_cast<Index>(plan.last())};
    }
};

template <int64_t N>
class guess_plan
    : public guess_plan_interface<guess_plan<N>, unsigned_with<bit_width(static_cast<uint64_t>(N))>> {
    static constexpr int64_t size = valid_table<guess::rules{}, N, pieces>() ? N : 1;

    template <class Reader>
    using column_table = table_handle<column_rules<guess::rules, Reader>{}, size, pieces>;

public:
    static constexpr uint32_t last() { return static_cast<uint32_t>(size); }
    static constexpr uint32_t bytes() { return above_first().bytes() + above_rest().bytes(); }

    /// The most that following the plan can cost: C(N).
    static constexpr uint32_t cost() {
        constexpr auto worst = finished<solve_start<guess::rules{}, last()>>::state.work.stored().highest;
        return static_cast<uint32_t>(worst);
    }

    static constexpr column_table<above_first_reader> above_first() { return {}; }
    static constexpr column_table<above_rest_reader> above_rest() { return {}; }
};

} // namespace detail

namespace guess {

template <int64_t N>
FOREGONE_DETAIL_FLASH inline constexpr detail::guess_plan<N> plan{};

} // namespace guess
} // namespace foregone
