// The same checks at run time, for tables and oracles that the compiler cannot see.
#pragma once

#include <foregone/check/verified.hpp>
#include <foregone/engine/run_time.hpp>

namespace foregone {

/// Like `check`, now, and gives a `report`. The oracle may capture, and rules may be passed as they are. A
/// shortage of workspace or a cancellation is the report's cause.
template <class Subject, class Oracle = detail::own_rules, class Range>
[[nodiscard]] auto check_now(const Subject& subject, const Oracle& oracle, Range /*range*/,
                             workspace auto&& buffer, progress_callback auto... progress) {
    if constexpr (detail::makes_a_check<Subject, Oracle, Range>()) {
        auto running = detail::driver_for(buffer, progress...);
        auto found = running.run(detail::checker_for<Range>(subject, oracle)).work.findings();
        return running.problem.refused() ? decltype(found){false, {}, {}, {}, running.problem.cause} : found;
    } else {
        return report<detail::stand_in, detail::stand_in>{};
    }
}

template <class Subject, class Oracle = detail::own_rules>
[[nodiscard]] auto check_now(const Subject& subject, const Oracle& oracle, workspace auto&& buffer,
                             progress_callback auto... progress) {
    return check_now(subject, oracle, detail::whole_table{}, buffer, progress...);
}

template <class Subject>
[[nodiscard]] auto check_now(const Subject& subject, workspace auto&& buffer,
                             progress_callback auto... progress) {
    return check_now(subject, detail::own_rules{}, detail::whole_table{}, buffer, progress...);
}

/// The buffer that `check_now` needs for these arguments.
template <class Subject, class Oracle = detail::own_rules, class Range = detail::whole_table>
constexpr size_t check_bytes(const Subject& subject, const Oracle& oracle = {}, Range /*range*/ = {}) {
    if constexpr (detail::makes_a_check<Subject, Oracle, Range>()) {
        return detail::buffer_size(detail::bytes_for(detail::checker_for<Range>(subject, oracle)));
    }
    return 0;
}

FOREGONE_DETAIL_USAGE(check_now,
                      "the arguments of check, then a workspace: a named buffer, a span or allocating")

} // namespace foregone
