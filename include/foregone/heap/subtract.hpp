// Subtraction games: a move takes one of the listed amounts from a heap.
#pragma once

#include <foregone/core/period.hpp>
#include <foregone/heap/heap_game.hpp>
#include <foregone/heap/subtraction_solver.hpp>

namespace foregone {
namespace detail {

template <uint32_t Capacity>
struct subtraction_rules {
    using value_type = uint32_t;
    using solver_type = subtraction_solver<Capacity>;

    static constexpr uint32_t search_limit = largest_solved_heap;

    move_set<Capacity> removals;

    static constexpr uint32_t first() { return 0; }

    /// The compiler's work grows with heaps times moves.
    [[nodiscard]] constexpr uint64_t largest(stage when) const {
        return when == stage::compiled_table
                   ? smaller<uint32_t>(100'000, 800'000 / larger<uint32_t>(removals.count, 1))
               : when == stage::run_time_table ? largest_solved_heap
                                               : UINT64_MAX;
    }

    [[nodiscard]] constexpr refusal problem() const { return removals.problem(); }
    [[nodiscard]] constexpr solver_type solver(uint32_t last) const { return {removals, last}; }

    [[nodiscard]] constexpr period_search<solver_type> period_solver(uint32_t limit = search_limit) const {
        return {solver(limit), limit};
    }

    [[nodiscard]] constexpr cycle_search<solver_type> answer_solver(uint64_t n) const {
        // After the proof it runs on for up to one period.
        const auto last = static_cast<uint32_t>(smaller(n, uint64_t{2} * search_limit));
        return {{removals, last, true}, removals.largest(), n, search_limit};
    }

    /// Values that repeat in this way, and are right up to the heap returned, are right for ever.
    [[nodiscard]] constexpr uint64_t last_to_check(proved_period period) const {
        return uint64_t{period.preperiod} + period.length + removals.largest() - 1;
    }

    [[nodiscard]] constexpr uint32_t most_options(uint32_t /*n*/) const { return removals.count; }

    template <class Size, class Test>
    constexpr bool any_option(Size n, const Test& test) const {
        for (uint32_t i = 0; i != removals.count && removals.amounts[i] <= n; ++i) {
            if (test(static_cast<Size>(n - removals.amounts[i]), Size{0})) {
                return true;
            }
        }
        return false;
    }
};

template <auto Rules>
    requires requires { Rules.removals.count; }
inline constexpr auto canonical<Rules> =
    subtraction_rules<Rules.removals.count>{Rules.removals.template trimmed<Rules.removals.count>()};

} // namespace detail

namespace heap {

/// The game in which a move takes one of these amounts. Order and repeats do not matter.
template <detail::integer... Amounts>
constexpr detail::subtraction_rules<sizeof...(Amounts)> subtract(Amounts... amounts) {
    return {detail::make_move_set<sizeof...(Amounts)>(amounts...)};
}

/// The same from an array or container, whose length may be known only at run time.
template <detail::integer_range Range>
constexpr detail::subtraction_rules<detail::most_moves> subtract(const Range& amounts) {
    return {detail::make_move_set<detail::most_moves>(amounts)};
}

} // namespace heap
} // namespace foregone
