// Rules are structural values that name their solver. They have:
//   value_type, first()
//   largest(stage)       the stated limit on N
//   solver(last)         a job (see job.hpp) whose value(memory, n) gives first()..last once it is done
// and may have:
//   problem()            a refusal, if they were built from bad input
//   answer_solver(n)     a cheaper job that is only asked for n
//   period_solver(limit) a job that also has period() and gives every n
#pragma once

#include <foregone/core/job.hpp>

namespace foregone::detail {

enum class stage : uint8_t { compiled_table, run_time_table, one_answer };

template <class Rules>
concept game_rules = requires(const Rules rules) {
    typename Rules::value_type;
    rules.first();
    rules.largest(stage::compiled_table);
    rules.solver(uint32_t{});
};

/// Checks the rules and the size before any solving.
template <game_rules Rules, integer Size>
constexpr refusal validate(const Rules& rules, Size last, stage when) {
    if (const refusal problem = problem_of(rules); problem.refused()) {
        return problem;
    }
    switch (range_error(last, rules.first(), rules.largest(when))) {
    case error::below_first:
        return {error::below_first, shown(last), shown(rules.first())};
    case error::past_last:
        return {error::past_limit, shown(last), shown(rules.largest(when))};
    default:
        return {};
    }
}

/// A job with nothing to solve: its values come straight from `Function`.
template <class Function>
struct closed_form {
    using cell = uint8_t;

    static constexpr uint64_t cells() { return 0; }
    static constexpr bool done() { return true; }

    template <class Memory>
    static constexpr void advance(Memory& /*memory*/, uint32_t /*budget*/) {}

    template <class Memory>
    static constexpr auto value(const Memory& /*memory*/, uint64_t n) {
        return Function{}(n);
    }
};

/// A finished solver with its memory: `solution(n)` is the value at n.
template <class Solver, class Memory>
struct solution_ref {
    const Solver& solver;
    const Memory& memory;

    constexpr auto operator()(uint64_t n) const { return solver.value(memory, n); }
};

/// Another column of the same solution: `Reader::read(base, solution, n)` gives its value at n.
/// Reading costs more than solving, so a reader has its own limit, `largest_compiled`.
template <class Base, class Reader>
struct column_rules {
    using value_type = typename Reader::value_type;
    using reader = Reader;

    Base base;

    [[nodiscard]] constexpr uint32_t first() const { return base.first(); }

    [[nodiscard]] constexpr uint64_t largest(stage when) const {
        return when == stage::compiled_table ? smaller<uint64_t>(base.largest(when), Reader::largest_compiled)
                                             : base.largest(when);
    }

    [[nodiscard]] constexpr refusal problem() const { return problem_of(base); }
    [[nodiscard]] constexpr auto solver(uint32_t last) const { return base.solver(last); }
};

template <class Rules>
concept column = requires { typename Rules::reader; };

/// The rules whose solver does the work.
template <game_rules Rules>
constexpr auto root_of(const Rules& rules) {
    if constexpr (column<Rules>) {
        return rules.base;
    } else {
        return rules;
    }
}

template <game_rules Rules, class Solver, class Memory>
constexpr typename Rules::value_type value_of(const Rules& rules, const Solver& solver, const Memory& memory,
                                              uint64_t n) {
    if constexpr (column<Rules>) {
        return Rules::reader::read(rules.base, solution_ref<Solver, Memory>{solver, memory}, n);
    } else {
        return static_cast<typename Rules::value_type>(solver.value(memory, n));
    }
}

/// Rules whose type depends on how they were written specialise this, so that equal rules share a table.
template <auto Rules>
inline constexpr auto canonical = Rules;

template <auto Rules>
    requires column<decltype(Rules)>
inline constexpr auto canonical<Rules> =
    column_rules<plain<decltype(canonical<Rules.base>)>, typename decltype(Rules)::reader>{
        canonical<Rules.base>};

} // namespace foregone::detail
