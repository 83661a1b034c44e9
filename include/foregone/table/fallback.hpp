// One answer at run time, from the table where it reaches and from what made it beyond.
#pragma once

#include <foregone/engine/run_time.hpp>
#include <foregone/table/reaching.hpp>
#include <foregone/table/solvers.hpp>

namespace foregone {
namespace detail {

template <table_rules Rules>
constexpr auto answer_solver(const Rules& rules, integer auto n) {
    return solvers<root_type<Rules>>::answer(root_of(rules), static_cast<uint64_t>(n));
}

template <class Table>
concept table_with_rules = lookup_table<Table> && stateless<Table> && table_rules<decltype(Table::rules())>;

template <table_rules Rules>
FOREGONE_DETAIL_INLINE constexpr result<typename Rules::value_type>
answer_by(auto running, const Rules& rules, integer auto n) {
    if (const refusal problem = validate(rules, n, stage::one_answer); problem.refused()) {
        return problem.cause;
    }
    const auto solved = running.run(answer_solver(rules, n));
    if (running.problem.refused()) {
        return running.problem.cause;
    }
    return reader_for<Rules>::read(root_of(rules), solver_values{&solved.work, &solved.memory},
                                   static_cast<uint64_t>(n));
}

/// At least 1 if a solver runs, even one with no memory, so that the figure can size an array.
constexpr size_t bytes_to_answer(const table_rules auto& rules, integer auto n) {
    if (validate(rules, n, stage::one_answer).refused()) {
        return 0;
    }
    const auto solver = answer_solver(rules, n);
    return buffer_size(larger<uint64_t>(bytes_for(solver), solver.done() ? 0 : 1));
}

/// How a static table goes on past its end: `needs_memory`, and for such an n, `bytes(n)` and `answer(driver,
/// n)`.
template <class Table>
struct beyond;

template <table_with_rules Table>
struct beyond<Table> {
    /// A job says that it never needs memory by a static `cells()` of 0.
    static constexpr bool needs_memory =
        !requires { requires decltype(answer_solver(Table::rules(), 0))::cells() == 0; };

    static constexpr size_t bytes(integer auto n) { return bytes_to_answer(Table::rules(), n); }

    FOREGONE_DETAIL_INLINE static constexpr result<typename Table::value_type> answer(auto running,
                                                                                      integer auto n) {
        const auto found = answer_by(running, Table::rules(), n);
        return {static_cast<typename Table::value_type>(found.value_or({})), found.error()};
    }
};

/// A recurrence carries on from the table's own entries, so its memory holds only those past the end.
template <has_rising_range Table>
    requires our_table<Table>
struct beyond<Table> {
    using value = typename Table::value_type;
    using tail = reaching<Table, Table{}.size()>;
    static constexpr bool needs_memory = Table::rule_type::reads_earlier;

    static constexpr auto continuation(const typename tail::domain& indices) {
        static_assert(choice_of<typename Table::layout_type>::goal.tolerance == 0,
                      "foregone: a recurrence cannot carry on from entries that are only within a tolerance");
        const auto rule = Table::rule().template over<typename tail::domain, Table>();
        return filling<typename tail::domain, unqualified<decltype(rule)>, value, value>(indices, rule);
    }

    static constexpr size_t bytes([[maybe_unused]] integer auto n) {
        if constexpr (needs_memory) {
            const tail rest(n);
            return rest.problem.refused() ? 0 : buffer_size(bytes_for(continuation(rest.indices)));
        }
        return 0;
    }

    static constexpr result<value> answer([[maybe_unused]] auto running, integer auto n) {
        const tail rest(n, needs_memory ? most_solved_entries : uint32_t{1} << 31U);
        if (rest.problem.refused()) {
            return rest.problem.cause;
        }
        if constexpr (needs_memory) {
            const auto solved = running.run(continuation(rest.indices));
            return running.problem.refused() ? result<value>(running.problem.cause)
                                             : solved.memory[rest.indices.count() - 1];
        } else {
            const auto index = rest.indices.index_at(rest.indices.span);
            return call_with(*Table::rule(), index);
        }
    }
};

template <class Table>
concept goes_on = requires { beyond<Table>::needs_memory; };

template <goes_on Table, class Space>
struct fallback {
    using value_type = typename Table::value_type;

    FOREGONE_DETAIL_EMPTY_MEMBER Space space;

    [[nodiscard]] constexpr result<value_type> operator()(integer_argument auto n) const {
        return is_less(Table{}.last(), n) ? beyond<Table>::answer(driver<Space, ignore_all>{space, {}}, n)
                                          : Table{}.at(n);
    }
};

} // namespace detail

/// The value of `rules` at n, solved now.
template <detail::table_rules Rules, detail::integer Index>
[[nodiscard]] result<typename Rules::value_type> answer(const Rules& rules, Index n, workspace auto&& buffer,
                                                        progress_callback auto... progress) {
    return detail::answer_by(detail::driver_for(buffer, progress...), rules, n);
}

/// A function of n that reads `table` if it can, and otherwise solves in `buffer`, which must outlive it.
template <detail::goes_on Table, workspace Buffer>
constexpr detail::fallback<Table, detail::space_of<Buffer>> with_fallback(Table /*table*/, Buffer&& buffer) {
    return {detail::workspace_from(buffer)};
}

/// The same where the solver needs no memory. The function is empty, and works in constants too.
template <detail::goes_on Table>
constexpr auto with_fallback(Table /*table*/) {
    constexpr bool needs_none = !detail::beyond<Table>::needs_memory;
    static_assert(needs_none, "foregone: past this table its solver needs memory, so give with_fallback a "
                              "workspace: a named buffer, a span or allocating");
    return detail::conditional<needs_none, detail::fallback<Table, detail::no_workspace>, detail::stand_in>{};
}

/// Why `answer` would refuse these rules or this n, with the numbers.
constexpr refusal diagnose(const detail::table_rules auto& rules, detail::integer auto n) {
    return detail::validate(rules, n, detail::stage::one_answer);
}

/// The buffer that `answer` needs for n, and for anything smaller. It is 0 where no solver runs, which
/// includes an n that is refused, and SIZE_MAX where this target cannot address enough.
template <detail::table_rules Rules, detail::integer Index>
constexpr size_t answer_bytes(const Rules& rules, Index n) {
    return detail::bytes_to_answer(rules, n);
}

/// The same for `with_fallback(table, buffer)(n)`.
template <detail::goes_on Table, detail::integer Index>
constexpr size_t answer_bytes(Table table, Index n) {
    return detail::is_less(table.last(), n) ? detail::beyond<Table>::bytes(n) : 0;
}

FOREGONE_DETAIL_USAGE(answer, "rules, an integer and a workspace: a named buffer, a span or allocating")
FOREGONE_DETAIL_USAGE(with_fallback, "a static table that has rules or is over a rising range, then perhaps "
                                     "a workspace: a named buffer, a span or allocating")
FOREGONE_DETAIL_USAGE(answer_bytes, "rules or a static table, and an integer")
FOREGONE_DETAIL_USAGE(diagnose, "rules and an integer, a search, or a game and a workspace")

} // namespace foregone
