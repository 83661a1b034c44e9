// The older spelling of solve(guess::up_to(n), workspace).
#pragma once

#include <foregone/guess/plan.hpp>
#include <foregone/play/solved_plan.hpp>

namespace foregone::guess {

template <workspace Workspace, progress_callback Progress = detail::no_progress>
[[nodiscard]] auto solve_plan(detail::integer auto n, Workspace&& buffer, Progress progress = {}) {
    return solve(up_to(n), buffer, progress);
}

} // namespace foregone::guess
