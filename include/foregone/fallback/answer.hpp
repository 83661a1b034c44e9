// One answer at run time, from the table where it reaches and from the same solver beyond.
#pragma once

#include <foregone/core/lookup_table.hpp>
#include <foregone/core/rules.hpp>
#include <foregone/fallback/run.hpp>

namespace foregone {
namespace detail {

template <game_rules Rules>
constexpr auto answer_job(const Rules& rules, uint64_t n) {
    if constexpr (requires { root_of(rules).answer_solver(n); }) {
        return root_of(rules).answer_solver(n);
    } else {
        return rules.solver(static_cast<uint32_t>(n));
    }
}

template <game_rules Rules, integer Index, class Space, class Progress>
result<typename Rules::value_type> answer_in(const Rules& rules, Index n, const Space& space,
                                             Progress& progress) {
    if (const refusal problem = validate(rules, n, stage::one_answer); problem.refused()) {
        return problem.cause;
    }
    const auto start = answer_job(rules, static_cast<uint64_t>(n));
    job_run<plain<decltype(start)>, Space> solving;
    if (const refusal problem = solving.run(start, space, progress); problem.refused()) {
        return problem.cause;
    }
    return value_of(rules, solving.work(), solving.memory(), static_cast<uint64_t>(n));
}

template <class Table>
concept table_with_rules = lookup_table<Table> && stateless<Table> && game_rules<decltype(Table::rules())>;

template <table_with_rules Table, class Space>
struct fallback {
    using value_type = typename Table::value_type;

    [[no_unique_address]] Space space;

    template <integer Index>
    [[nodiscard]] constexpr result<value_type> operator()(Index n) const {
        if (!exceeds(n, Table::last())) {
            return Table{}.at(n);
        }
        no_progress progress;
        const auto beyond = answer_in(Table::rules(), n, space, progress);
        return beyond.has_value() ? result<value_type>(static_cast<value_type>(beyond.value()))
                                  : beyond.error();
    }
};

} // namespace detail

/// The value of `rules` at n, solved now.
template <detail::game_rules Rules, detail::integer Index, workspace Workspace,
          progress_callback Progress = detail::no_progress>
[[nodiscard]] result<typename Rules::value_type> answer(const Rules& rules, Index n, Workspace&& buffer,
                                                        Progress progress = {}) {
    return detail::answer_in(rules, n, detail::workspace_from(buffer), progress);
}

/// A function of n that reads `table` where it can and solves in `buffer` where it cannot.
/// The buffer must outlive it and serves one call at a time.
template <detail::table_with_rules Table, workspace Workspace>
constexpr detail::fallback<Table, detail::space_of<Workspace>> with_fallback(Table /*table*/,
                                                                             Workspace&& buffer) {
    return {detail::workspace_from(buffer)};
}

/// The buffer that `answer` needs for n, and for anything smaller. It is 0 where no solver runs, which
/// includes an n that is refused, and SIZE_MAX where this target cannot address enough.
template <detail::game_rules Rules, detail::integer Index>
constexpr size_t workspace_bytes(const Rules& rules, Index n) {
    if (detail::validate(rules, n, detail::stage::one_answer).refused()) {
        return 0;
    }
    return detail::buffer_size_for(detail::answer_job(rules, static_cast<uint64_t>(n)));
}

/// The same for `with_fallback(table, buffer)(n)`.
template <detail::table_with_rules Table, detail::integer Index>
constexpr size_t workspace_bytes(Table /*table*/, Index n) {
    return detail::exceeds(n, Table::last()) ? workspace_bytes(Table::rules(), n) : 0;
}

} // namespace foregone
