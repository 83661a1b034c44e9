// Runs a job in constant evaluation with no compiler flags. Compilers cap each evaluation and not
// their sum, so every slice is its own constexpr variable, made from the one before.
//
// `Task` is a type whose static `job()` returns the job; `finished<Task>` is its last slice.
#pragma once

#include <foregone/engine/metering.hpp>

namespace foregone::detail {

inline constexpr uint32_t most_slices = 65'536;

/// About the square root of the size balances copying pages against copying their directory.
template <job Job, uint64_t Cells,
          unsigned Shift =
              Job::traits.page_shift != 0 ? Job::traits.page_shift : larger(bit_width(Cells) / 2 + 1, 6U)>
struct slice_state {
    Job work;
    paged_memory<typename Job::cell, static_cast<uint32_t>(Cells >> Shift) + 1, Shift> memory;
    work_meter meter;

    constexpr explicit slice_state(const Job& start) : work(start), meter{.budget = 1} {}

    constexpr slice_state(const slice_state* previous, uint32_t budget)
        : work(previous->work), memory(&previous->memory) {
        if (budget != 0) {
            Job::traits.samples_calls
                ? foregone_if_this_passes_a_limit_give_the_game_static_constexpr_bool_costly_true(budget)
                : work.advance(memory, budget);
        }
    }

    constexpr slice_state(const slice_state* previous, const metered_run<Job, decltype(memory)>& run)
        : work(run.work), memory(&previous->memory), meter(run.meter) {
        const uint64_t from = previous->work.progress().done;
        const uint64_t to = work.progress().done;
        for (uint64_t page = from >> Shift; work.cells() != 0 && from != to && page <= (to - 1) >> Shift;
             ++page) {
            memory.replace_page(static_cast<uint32_t>(page), run.pages[static_cast<uint32_t>(page)]);
        }
    }

    template <auto Outcome>
    constexpr slice_state(const slice_state* previous, constant<Outcome> /*trial*/)
        : work(previous->work), memory(&previous->memory) {
        work.resume(memory, Outcome);
    }

    constexpr auto outcome() const {
        if constexpr (Job::traits.keeps_trials) {
            return work.outcome(memory);
        } else {
            return work.done();
        }
    }

    /// A slice that was not tried fails in the compiler's words, with this name among them.
    constexpr void
    foregone_if_this_passes_a_limit_give_the_game_static_constexpr_bool_costly_true(uint32_t budget) {
        work.advance(memory, budget);
    }
};

template <class Task>
using job_of = decltype(Task::job());

template <class Task>
using state_of = slice_state<job_of<Task>, Task::job().cells()>;

template <uint32_t Budget, class Outcome>
struct trial {
    static constexpr uint32_t budget = Budget;
    using outcome = Outcome;
};

template <class Task, uint32_t Number>
struct slice;

/// The largest budget, from `Budget` down, with which the slice after `Previous` stays inside the compiler's
/// limits, or 0; and its outcome, which as a default template argument is worked out once.
template <class Task, class Previous, uint32_t Budget,
          auto Outcome = state_of<Task>(&Previous::state, Budget).outcome()>
trial<Budget, constant<Outcome>> try_slice(int);

template <class Task, class Previous, uint32_t Budget>
constexpr auto try_slice(long /*worse_match*/) {
    if constexpr (Budget > 1) {
        return decltype(try_slice<Task, Previous, (Budget + 7) / 8>(0)){};
    } else {
        return trial<0, uint32_t>{};
    }
}

template <class Task, class Previous>
using trial_after = decltype(try_slice<Task, Previous, Previous::budget>(0));

/// A trial that is not kept repeats the slice, so only user code takes one.
template <class Task, uint32_t Number, class Previous = slice<Task, Number - 1>>
constexpr uint32_t next_budget() {
    if constexpr (job_of<Task>::traits.runs_user_code) {
        // A job that samples is tried early in each phase, now and then later, and always after a failure.
        constexpr user_call next = Previous::state.work.next_call(Previous::state.memory);
        if constexpr (next.in_next_slice &&
                      (Number % 32 == 0 || Previous::budget != slice_budget || next.made < 512)) {
            return trial_after<Task, Previous>::budget;
        }
    }
    return slice_budget;
}

template <class Task, uint32_t Number, class Previous = slice<Task, Number - 1>>
struct next_slice {
    static constexpr uint32_t budget = next_budget<Task, Number>();
    static constexpr state_of<Task> state{&Previous::state, budget};
};

/// Clang repeats a trial wherever it is named.
template <class Task, class Previous, class Trial = trial_after<Task, Previous>>
struct kept_slice {
    static constexpr uint32_t budget = Trial::budget;
    static constexpr state_of<Task> state{&Previous::state, typename Trial::outcome{}};
};

template <class Task, uint32_t Number, class Previous>
    requires(job_of<Task>::traits.keeps_trials && !can_meter_after<Previous>)
struct next_slice<Task, Number, Previous> : kept_slice<Task, Previous> {};

template <class Task, uint32_t Number, can_meter_after Previous>
struct next_slice<Task, Number, Previous> {
    static constexpr auto run = run_metered<Previous>();
    static constexpr uint32_t budget = run.meter.budget == 0 ? 0 : slice_budget;
    static constexpr state_of<Task> state{&Previous::state, run};
};

template <class Task, uint32_t Number>
struct slice : next_slice<Task, Number> {};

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
