// Guess cost by the textbook recurrence over all ranges:
//   cost[i][j] = min over k in i..j of k + max(cost[i][k-1], cost[k+1][j]), and 0 for at most one number.
#pragma once

#include <foregone/table/tabulate.hpp>

namespace foregone {
namespace detail {

/// With `Windowed`, k is only tried from mid - 1 to mid + 2.
template <bool Windowed>
class range_cost_solver {
public:
    using cell = uint32_t;
    static constexpr job_traits traits{};

    constexpr explicit range_cost_solver(uint32_t last) : last_(last), stride_(last + 2) {}

    constexpr uint64_t cells() const { return uint64_t{stride_} * stride_; }
    constexpr bool done() const { return high_ > last_; }
    constexpr work_done progress() const { return {high_ - 1, last_}; }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        while (budget != 0 && !done()) {
            const uint32_t low = low_;
            const uint32_t high = high_;
            const uint32_t stride = stride_;
            const uint32_t middle = (low + high) / 2;
            const uint32_t from = Windowed ? larger(low, middle - 1) : low;
            const uint32_t to = Windowed ? smaller(high, middle + 2) : high;
            uint32_t best = UINT32_MAX;
            for (uint32_t k = from; k <= to; ++k) {
                best =
                    smaller(best, k + larger(memory[low * stride + k - 1], memory[(k + 1) * stride + high]));
            }
            *memory.write(low * stride + high) = best;
            if (--low_ == 0) {
                low_ = high_++;
            }
            spend(budget, 32 + 12 * (to - from + 1));
        }
    }

    constexpr uint32_t between(const auto& memory, uint32_t low, uint32_t high) const {
        return memory[low * stride_ + high];
    }

    constexpr uint32_t value(const auto& memory, uint64_t n) const {
        return between(memory, 1, static_cast<uint32_t>(n));
    }

private:
    uint32_t last_;
    uint32_t stride_;
    uint32_t low_ = 1;
    uint32_t high_ = 2;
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
    static constexpr auto table(auto /*rules*/, uint32_t last) { return range_cost_solver<Windowed>(last); }
    static constexpr auto answer(auto rules, uint64_t n) { return table(rules, static_cast<uint32_t>(n)); }
};

/// The cubic method's ranges, row by row.
template <uint32_t Last>
struct range_cost_grid {
    constexpr uint32_t operator()(uint32_t cell) const {
        using solved = finished<solve_task<range_cost_rules<false>{}, Last>>;
        return solved::state.work.between(solved::state.memory, cell / Last + 1, cell % Last + 1);
    }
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
    constexpr auto grid = tabulate<last * last - 1>(detail::range_cost_grid<last>{});
    return grid[(static_cast<uint32_t>(low) - 1) * last + static_cast<uint32_t>(high) - 1];
}

} // namespace reference
} // namespace foregone
