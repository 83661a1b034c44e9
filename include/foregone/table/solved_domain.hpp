// A function's or a recurrence's whole table, solved at run time.
#pragma once

#include <foregone/store/solved_store.hpp>
#include <foregone/table/basic_table.hpp>
#include <foregone/table/workspace_bytes.hpp>

namespace foregone {
namespace detail {

template <class Rule, class Value, class Layout, class Space>
struct solved_rule : solved_store<Value, Layout, Space> {
    using rule_type = Rule;
};

template <class Subject, class Domain, class Workspace,
          class Store =
              solved_rule<decltype(declared<Subject>().rule().template over<Domain>()),
                          typename Subject::value_type, typename Subject::layout_type, space_of<Workspace>>>
result<basic_table<Domain, Store>> solve_over(const Subject& subject, const Domain& indices,
                                              const refusal& problem, Workspace& buffer, auto&... progress) {
    auto running = driver_for(buffer, progress...);
    running.problem = problem;
    const auto finished = [&](work_done /*storing*/) { return work_done{indices.count(), indices.count()}; };
    Store store;
    store.store(running.run(filling_over(subject, indices)), running, finished);
    return {{indices, moved(store)}, running.problem.cause};
}

} // namespace detail

/// The run-time twin of a recurrence, or of a table over a domain. It lives in `buffer`.
template <detail::has_rule Subject, workspace Workspace>
[[nodiscard]] auto solve(const Subject& subject, Workspace&& buffer, progress_callback auto... progress) {
    return detail::solve_over(subject, typename Subject::solved_domain{}, {}, buffer, progress...);
}

/// The same for a rising range, from its first index to `last`.
template <detail::has_rule Subject, detail::integer Size, workspace Workspace>
[[nodiscard]] auto solve(const Subject& subject, Size last, Workspace&& buffer,
                         progress_callback auto... progress) {
    if constexpr (detail::takes_a_size<Subject>()) {
        const detail::reaching<Subject> whole(last);
        return detail::solve_over(subject, whole.indices, whole.problem, buffer, progress...);
    } else {
        return detail::stand_in{};
    }
}

FOREGONE_DETAIL_USAGE(
    solve,
    "(rules, n, workspace), or a recurrence, samples, a search or a game and a workspace, then perhaps "
    "progress(done, total); a workspace is a named buffer, a span or allocating")

} // namespace foregone
