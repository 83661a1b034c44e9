// The same checker at run time, for tables and oracles that the compiler cannot see.
#pragma once

#include <foregone/fallback/run.hpp>
#include <foregone/verify/verified.hpp>

namespace foregone {

/// Like `check`, now. The oracle may capture, and rules are passed as they are. A shortage of workspace
/// or a cancellation is the report's cause.
template <detail::checkable Subject, class Oracle, workspace Workspace,
          progress_callback Progress = detail::no_progress>
[[nodiscard]] detail::any_report auto check_now(const Subject& table, const Oracle& oracle,
                                                Workspace&& buffer, Progress progress = {}) {
    const detail::checker start(detail::probe_for(table, oracle, detail::whole_table{}));
    detail::job_run<detail::plain<decltype(start)>, detail::space_of<Workspace>> checking;
    const detail::refusal problem = checking.run(start, detail::workspace_from(buffer), progress);
    return problem.refused() ? decltype(start.findings()){.ok = false, .cause = problem.cause}
                             : checking.work().findings();
}

/// Against the table's own rules.
template <detail::checkable Subject, workspace Workspace>
[[nodiscard]] detail::any_report auto check_now(const Subject& table, Workspace&& buffer) {
    return check_now(table, detail::own_rules{}, buffer);
}

} // namespace foregone
