// The compile-time driver. Every table, plan, solution and check is a chain of tasks: the first failure is
// reported, and nothing after it runs.
#pragma once

#include <foregone/base/coordinates.hpp>
#include <foregone/engine/slicing.hpp>

namespace foregone::detail {

/// A task has a static `job()`, which may read the finished state of its `after`: another task, or void.
template <class Task>
constexpr auto run_task();

template <class Task>
inline constexpr bool succeeds = run_task<Task>();

template <>
inline constexpr bool succeeds<void> = true;

template <class Task, class Stuck>
constexpr auto reason_that_the_call_fails() {
    static_assert((state_of<Task>(&Stuck::state, 1), true));
    return true;
}

/// No budget let the next call to a user's code finish.
template <class Task, class Stuck>
constexpr auto refuse_call() {
    constexpr int64_t index = Stuck::state.work.next_call(Stuck::state.memory).index;
    if constexpr (Stuck::state.meter.overspent) {
        static_assert(
            accepted<never<Task>, typename index_label<Stuck::state.work.index_at(index)>::type>,
            "foregone: by this index, your function is on course to do more work than GCC has memory "
            "for; do it at run time, use Clang, or raise -fconstexpr-ops-limit");
    } else if constexpr (job_of<Task>::traits.locates_calls) {
        static_assert(accepted<never<Task>, typename index_label<Stuck::state.work.index_at(index)>::type>,
                      "foregone: your function is not a constant expression at this index, or one call to it "
                      "passes the compiler's step limit; the next error is the compiler's reason");
        static_cast<void>(reason_that_the_call_fails<Task, Stuck>());
    } else {
        static_assert(accepted<never<Task>, offending_number<index>>,
                      "foregone: your function is not a constant expression at this index, or one call to it "
                      "passes the compiler's step limit; call it in a static_assert to see which");
    }
    return false;
}

template <class Task>
constexpr auto run_task() {
    if constexpr (!succeeds<typename Task::after>) {
        return false;
    } else if constexpr (finished<Task>::budget == 0) {
        return refuse_call<Task, finished<Task>>();
    } else if constexpr (!finished<Task>::state.work.done()) {
        static_assert(never<Task>, "foregone: this takes over 65,535 slices; solve it at run time");
        return false;
    } else {
        return require<problem_of(finished<Task>::state.work), Task>();
    }
}

/// `Read` of the finished job, or a zero after a compile error.
template <class Task, auto Read>
inline constexpr auto result_of = [] {
    if constexpr (succeeds<Task>) {
        return (finished<Task>::state.work.*Read)();
    } else {
        return decltype((Task::job().*Read)()){};
    }
}();

/// Whether a static subject was refused, which has been reported then. It solves the subject.
template <class Subject>
inline constexpr bool was_refused = same_as<Subject, stand_in>;

template <class Subject>
    requires requires { typename Subject::solved_by; }
inline constexpr bool was_refused<Subject> = !succeeds<typename Subject::solved_by>;

} // namespace foregone::detail
