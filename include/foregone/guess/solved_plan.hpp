// The older spelling of solve(guess::up_to(n), workspace).
#pragma once

#include <foregone/guess/plan.hpp>
#include <foregone/play/solved_plan.hpp>

namespace foregone::guess {

[[nodiscard]] auto solve_plan(detail::integer auto n, workspace auto&& buffer,
                              progress_callback auto... progress) {
    return solve(up_to(n), buffer, progress...);
}

} // namespace foregone::guess
