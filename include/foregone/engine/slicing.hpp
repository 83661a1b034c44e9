// Runs a job in constant evaluation with no compiler flags. Compilers cap each evaluation and not
// their sum, so every slice is its own constexpr variable, made from the one before.
//
// `Task` is a type whose static `job()` returns the job; `finished<Task>` is its last slice.
#pragma once

#include <foregone/engine/job.hpp>

namespace foregone::detail {

/// A quarter of Clang's default step limit, which leaves room for compilers that count differently.
inline constexpr uint32_t slice_budget = 262'144;
inline constexpr uint32_t most_slices = 65'536;

/// About the square root of the size balances copying pages against copying their directory.
template <job Job, uint64_t Cells,
          unsigned Shift =
              Job::traits.page_shift != 0 ? Job::traits.page_shift : larger(bit_width(Cells) / 2 + 1, 6U)>
struct slice_state {
    Job work;
    paged_memory<typename Job::cell, static_cast<uint32_t>(Cells >> Shift) + 1, Shift> memory;

    constexpr explicit slice_state(const Job& start) : work(start) {}

    constexpr slice_state(const slice_state* previous, uint32_t budget)
        : work(previous->work), memory(&previous->memory) {
        if (budget != 0) {
            Job::traits.samples_calls
                ? foregone_if_this_passes_a_limit_give_the_game_static_constexpr_bool_costly_true(budget)
                : work.advance(memory, budget);
        }
    }

    template <auto Outcome>
    constexpr slice_state(const slice_state* previous, constant<Outcome> /*trial*/)
        : work(previous->work), memory(&previous->memory) {
        work.resume(memory, Outcome);
    }

    constexpr auto outcome() const { return work.outcome(memory); }

    /// A slice that was not tried fails in the compiler's words, with this name among them.
    constexpr void
    foregone_if_this_passes_a_limit_give_the_game_static_constexpr_bool_costly_true(uint32_t budget) {
        work.advance(memory, budget);
    }
};

template <class Task>
using state_of = slice_state<decltype(Task::job()), Task::job().cells()>;

template <class Task, uint32_t Number>
struct slice;

/// The largest budget, from `Budget` down, with which the slice after `Previous` stays inside the
/// compiler's limits; 0 if there is none. The trial repeats the slice, so only user code takes it.
template <class Task, class Previous, uint32_t Budget>
constexpr uint32_t fitting_budget() {
    if constexpr (requires { typename constant<state_of<Task>(&Previous::state, Budget).work.done()>; }) {
        return Budget;
    } else if constexpr (Budget > 1) {
        return fitting_budget<Task, Previous, (Budget + 7) / 8>();
    } else {
        return 0;
    }
}

template <class Task, uint32_t Number, class Previous = slice<Task, Number - 1>>
constexpr uint32_t next_budget() {
    if constexpr (decltype(Task::job())::traits.runs_user_code) {
        // A job that samples is tried early in each phase, now and then later, and always after a failure.
        constexpr user_call next = Previous::state.work.next_call(Previous::state.memory);
        if constexpr (next.in_next_slice &&
                      (Number % 32 == 0 || Previous::budget != slice_budget || next.made < 512)) {
            return fitting_budget<Task, Previous, Previous::budget>();
        }
    }
    return slice_budget;
}

template <class Task, uint32_t Number>
struct slice {
    static constexpr uint32_t budget = next_budget<Task, Number>();
    static constexpr state_of<Task> state{&slice<Task, Number - 1>::state, budget};
};

/// As `fitting_budget`, but the trial's result is a default template argument, so it is worked out once.
template <class Task, class Previous, uint32_t Budget,
          auto Outcome = state_of<Task>(&Previous::state, Budget).outcome()>
type_list<constant<Budget>, constant<Outcome>> kept_trial(int);

template <class Task, class Previous, uint32_t Budget>
constexpr auto kept_trial(long /*worse_match*/) {
    if constexpr (Budget > 1) {
        return decltype(kept_trial<Task, Previous, (Budget + 7) / 8>(0)){};
    } else {
        return type_list<constant<uint32_t{0}>, uint32_t>{};
    }
}

template <class Task, class Previous, class = decltype(kept_trial<Task, Previous, Previous::budget>(0))>
struct kept_slice;

template <class Task, class Previous, uint32_t Budget, class Trial>
struct kept_slice<Task, Previous, type_list<constant<Budget>, Trial>> {
    static constexpr uint32_t budget = Budget;
    static constexpr state_of<Task> state{&Previous::state, Trial{}};
};

template <class Task, uint32_t Number>
    requires(Number != 0 && decltype(Task::job())::traits.keeps_trials)
struct slice<Task, Number> : kept_slice<Task, slice<Task, Number - 1>> {};

template <class Task>
struct slice<Task, 0> {
    static constexpr uint32_t budget = slice_budget;
    static constexpr state_of<Task> state{Task::job()};
};

/// The first slice of From..From+Count-1 that is done or stuck, or From+Count. Halving instantiates the
/// slices in order at logarithmic template depth.
template <class Task, uint32_t From, uint32_t Count>
constexpr uint32_t first_done() {
    if constexpr (Count == 1) {
        using each = slice<Task, From>;
        return requires { requires(each::budget != 0 && !each::state.work.done()); } ? From + 1 : From;
    } else if constexpr (constexpr uint32_t found = first_done<Task, From, Count / 2>();
                         found < From + Count / 2) {
        return found;
    } else {
        return first_done<Task, From + Count / 2, Count - Count / 2>();
    }
}

/// Doubles the span each time, so that short jobs instantiate little.
template <class Task, uint32_t Span = 1>
constexpr uint32_t last_slice() {
    if constexpr (constexpr uint32_t found = first_done<Task, Span - 1, Span>();
                  found < 2 * Span - 1 || 2 * Span >= most_slices) {
        return smaller(found, most_slices - 2);
    } else {
        return last_slice<Task, 2 * Span>();
    }
}

template <class Task>
using finished = slice<Task, last_slice<Task>()>;

} // namespace foregone::detail
