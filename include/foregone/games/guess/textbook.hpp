// Guess cost by the textbook recurrence over all ranges:
//   cost[i][j] = min over k in i..j of k + max(cost[i][k-1], cost[k+1][j]), and 0 for at most one number.
#pragma once

#include <foregone/domain/intervals.hpp>
#include <foregone/table/recurrence.hpp>
#include <foregone/table/solvers.hpp>

namespace foregone {
namespace detail {

/// With `Windowed`, k is only tried from mid - 1 to mid + 2.
template <bool Windowed>
struct range_cost_step {
    constexpr uint32_t operator()(auto& cost, int32_t low, int32_t high) const {
        const int32_t middle = (low + high) / 2;
        const int32_t last = Windowed ? smaller(high, middle + 2) : high;
        uint32_t best = low == high ? 0 : UINT32_MAX;
        for (int32_t k = Windowed ? larger(low, middle - 1) : low; k <= last; ++k) {
            best = smaller(best, static_cast<uint32_t>(k) + larger(cost(low, k - 1), cost(k + 1, high)));
        }
        return best;
    }
};

/// `intervals<1, last>` for a `last` that is a run-time argument: by rising top, and then by rising length.
struct ranges_by_top {
    using indices = type_list<int32_t, int32_t>;
    using index_type = coordinates<2>;
    using run_steps = steps<-1, 0>;
    static constexpr bool has_empty_entries = true;

    uint32_t last;

    static constexpr uint32_t up_to(uint32_t high) { return high * (high + 1) / 2; }
    static constexpr uint32_t top_at(uint32_t slot) {
        return first_at_least<uint32_t>(1, 65'535, slot + 1, up_to);
    }

    constexpr uint32_t count() const { return up_to(last); }
    static constexpr uint32_t run_length(uint32_t from) { return up_to(top_at(from)) - from; }
    static constexpr bool is_empty(int32_t low, int32_t high) { return low > high; }

    static constexpr uint64_t find(int32_t low, int32_t high) {
        return low > high ? not_in_domain : static_cast<uint64_t>(high * (high + 1) / 2 - low);
    }

    /// `filling` asks only for the start of each run.
    static constexpr void walk(uint32_t from, const auto& visit) { visit(run_length(from), top_at(from)); }
};

template <bool Windowed,
          class Ranges =
              filling<ranges_by_top, by_recurrence<ranges_by_top, range_cost_step<Windowed>>, uint32_t>>
struct range_cost_solver : Ranges {
    static constexpr job_traits traits = [] {
        job_traits given = Ranges::traits;
        return given.stores_values = false, given;
    }();

    void stored() const = delete;

    constexpr uint32_t value(const auto& memory, uint64_t n) const {
        return memory[ranges_by_top::up_to(static_cast<uint32_t>(n)) - 1];
    }
};

template <bool Windowed>
struct range_cost_rules {
    using value_type = uint32_t;

    static constexpr uint32_t first() { return 1; }
    static constexpr refusal problem() { return {}; }
    static constexpr uint64_t largest(stage when) {
        return when == stage::compiled_table ? (Windowed ? 200 : 128) : 2'000;
    }
};

template <bool Windowed>
struct solvers<range_cost_rules<Windowed>> {
    static constexpr auto table(auto /*rules*/, uint32_t last) {
        return range_cost_solver<Windowed>{{{last}, {}}};
    }
    static constexpr auto answer(auto rules, uint64_t n) { return table(rules, static_cast<uint32_t>(n)); }
};

} // namespace detail

namespace reference {

/// Rules for `table`, `solve` and `answer`: exact, in cubic time.
inline constexpr detail::range_cost_rules<false> cubic_cost{};

/// The "quadratic optimisation" of tutorials. It is too high for most n, first at 12.
inline constexpr detail::range_cost_rules<true> windowed_upper_bound{};

/// The two-dimensional table of the cubic method: the cost of a number hidden in low..high, within 1..N.
template <int64_t N, detail::integer_argument Low, detail::integer_argument High>
constexpr result<uint32_t> cost_between(Low low, High high) {
    constexpr uint32_t last =
        detail::require<detail::validate(cubic_cost, N, detail::stage::compiled_table)>() ? N : 1;
    const refusal outside =
        detail::either({detail::range_error(low, 1, last)}, {detail::range_error(high, 1, last)});
    if (outside.refused() || static_cast<uint32_t>(low) > static_cast<uint32_t>(high)) {
        return outside.refused() ? outside.cause : error::empty_range;
    }
    return recurrence<uint32_t>(intervals<1, last>, detail::range_cost_step<false>{})(low, high);
}

} // namespace reference
} // namespace foregone
