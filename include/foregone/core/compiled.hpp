// From rules to values in constant evaluation: the first half of every static table.
#pragma once

#include <foregone/core/slicing.hpp>
#include <foregone/core/values.hpp>

namespace foregone::detail {

template <auto Rules, uint32_t Last>
struct solve_start {
    static constexpr auto job() { return Rules.solver(Last); }
};

/// Statements that one read of a column may take; a reader with a loop gives its own `cost(base)`.
template <game_rules Rules>
constexpr uint32_t read_cost(const Rules& rules) {
    if constexpr (requires { Rules::reader::cost(rules.base); }) {
        return Rules::reader::cost(rules.base);
    } else {
        return 48;
    }
}

template <class Rules>
concept reads_with_user_code = Rules::reader::runs_user_code;

/// Reads first()..Last out of the solution that `Solve` starts.
template <auto Rules, uint32_t Last, class Solve>
struct read_start {
    using solved = finished<Solve>;
    using value_type = typename decltype(Rules)::value_type;

    constexpr value_type operator()(uint64_t n) const {
        return value_of(Rules, solved::state.work, solved::state.memory, n);
    }

    template <class Column = decltype(Rules)>
        requires Column::reader::has_stretches
    [[nodiscard]] constexpr uint32_t same_until(uint32_t n) const {
        return Column::reader::same_until(solved::state.work, solved::state.memory, n);
    }

    static constexpr auto job() {
        return evaluation<read_start, value_type, reads_with_user_code<decltype(Rules)>>(
            {}, Rules.first(), Last - Rules.first() + 1, read_cost(Rules));
    }
};

/// Static values for a layout: `where` they lie in `memory`.
template <class Start>
struct compiled_values {
    static constexpr stored_values where = finished<Start>::state.work.stored();
    static constexpr const auto* memory = &finished<Start>::state.memory;
};

/// Stands in after a compile error, so that no second one follows.
struct no_values {
    static constexpr stored_values where{.count = 1};
    static constexpr paged_memory<uint32_t, 1, 1> zeros{};
    static constexpr const auto* memory = &zeros;
};

template <auto Rules, uint32_t Last, class Solve = solve_start<root_of(Rules), Last>>
constexpr auto select_values() {
    if constexpr (!require<problem_of(finished<Solve>::state.work)>()) {
        return no_values{};
    } else if constexpr (!column<decltype(Rules)> && requires { Solve::job().stored(); }) {
        return compiled_values<Solve>{};
    } else {
        return compiled_values<read_start<Rules, Last, Solve>>{};
    }
}

} // namespace foregone::detail
