// From rules to values, for both times: a family's solver, then a reading of it unless it stores them itself.
#pragma once

#include <foregone/store/store.hpp>
#include <foregone/table/filling.hpp>
#include <foregone/table/rules.hpp>

namespace foregone::detail {

/// engine/period.hpp defines it, for the families that have periods.
template <class Solver>
class period_search;

/// Each family specialises this with two functions that give jobs, which have `value(memory, n)`:
///   table(rules, last)     for first()..last
///   answer(rules, n)       for n alone
template <class Rules>
struct solvers;

/// Its values come straight from `Function`.
template <class Function>
struct closed_form : no_work {
    static constexpr auto value(const auto& /*memory*/, uint64_t n) { return Function{}(n); }
};

/// A finished solver with its memory: `solved(n)` is its value at n.
template <class Solver, class Memory>
struct solver_values {
    const Solver* solver;
    const Memory* memory;

    constexpr auto operator()(uint64_t n) const { return solver->value(*memory, n); }
};

template <class Solver, class Memory>
solver_values(const Solver*, const Memory*) -> solver_values<Solver, Memory>;

/// Specialised for each column, with `traits` and `read(base, solved, n)`.
template <class Base, class Name>
struct reader;

struct reader_traits {
    uint32_t cost = 48;         ///< the statements of one read
    bool cost_varies = false;   ///< it has `extra_cost(base)`
    bool has_stretches = false; ///< it has `same_until(solved, n)`, as in `entry_rule`
};

template <class Rules>
struct reader_for {
    static constexpr reader_traits traits{};

    static constexpr auto read(const Rules& /*rules*/, const auto& solved, uint64_t n) {
        return static_cast<typename Rules::value_type>(solved(n));
    }
};

template <class Base, class Name, uint32_t Largest>
struct reader_for<column_rules<Base, Name, Largest>> : reader<Base, Name> {};

template <table_rules Rules, job Solver, class Memory>
struct value_source {
    root_type<Rules> rules;
    solver_values<Solver, Memory> solved;

    constexpr auto operator()(uint64_t n) const { return reader_for<Rules>::read(rules, solved, n); }
    constexpr uint32_t same_until(uint32_t n) const { return reader_for<Rules>::same_until(solved, n); }
};

template <bool Endless, table_rules Rules>
constexpr auto table_solver(const Rules& rules, uint32_t last) {
    if constexpr (Endless) {
        using solver = decltype(table_solver<false>(rules, last));
        return period_search<solver>(table_solver<false>(rules, last), last);
    } else {
        return solvers<root_type<Rules>>::table(root_of(rules), last);
    }
}

template <class Rules>
inline constexpr job_traits solver_traits = decltype(table_solver<false>(declared<Rules>(), 0))::traits;

template <class Rules, class Layout>
concept needs_reading =
    is_column<Rules> || same_as<Layout, periodic> || !solver_traits<Rules>.stores_values ||
    (same_as<Layout, unpacked> && !solver_traits<Rules>.never_groups);

/// The job that stores the values to `last`, or a preperiod and one period.
template <bool Endless, table_rules Rules, job Solver, class Memory>
constexpr auto reading(const Rules& rules, uint32_t last, const Solver& solver, const Memory& memory) {
    using column = reader_for<Rules>;
    constexpr reader_traits traits = column::traits;
    const value_source<Rules, Solver, Memory> source{root_of(rules), {&solver, &memory}};
    static_assert(traits.cost_varies == requires { column::extra_cost(source.rules); });
    static_assert(traits.has_stretches == requires { column::same_until(source.solved, last); });
    stored_values shape{.count = last - rules.first() + 1};
    uint32_t cost = traits.cost;
    if constexpr (Endless) {
        // Before the search, this is a bound. A column looks back from n, so it starts to repeat later.
        const auto period = solver.done() ? solver.period() : decltype(solver.period()){last, 1};
        shape.preperiod = period.preperiod;
        if constexpr (is_column<Rules>) {
            shape.preperiod += rules.base.lookback() + 1;
        }
        shape.count = shape.preperiod + period.length;
    }
    if constexpr (traits.cost_varies) {
        cost += column::extra_cost(rules.base);
    }
    return evaluation<typename Rules::value_type, traits.has_stretches>(source, rules.first(), shape, cost);
}

template <class Rules, class Layout>
constexpr auto suits_layout() {
    return layout_holds<typename Rules::value_type, Layout, repeating_rules<root_type<Rules>>>();
}

} // namespace foregone::detail
