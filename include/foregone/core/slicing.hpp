// Runs a job in constant evaluation with no compiler flags. Compilers cap each evaluation and not
// their sum, so every slice is its own constexpr variable, made from the one before.
//
// `Start` is a type whose static `job()` returns the job; `finished<Start>` is its last slice.
#pragma once

#include <foregone/core/job.hpp>

namespace foregone::detail {

/// A quarter of Clang's default step limit, which leaves room for compilers that count differently.
inline constexpr uint32_t slice_budget = 262'144;
inline constexpr uint32_t most_slices = 65'536;

template <class Job>
constexpr unsigned page_shift_for(uint64_t cells) {
    if constexpr (requires { Job::page_shift; }) {
        return Job::page_shift;
    } else {
        // About the square root of the size balances copying pages against copying their directory.
        return larger(bit_width(cells) / 2 + 1, 6U);
    }
}

template <job Job, uint64_t Cells, unsigned Shift = page_shift_for<Job>(Cells)>
struct slice_state {
    Job work;
    paged_memory<typename Job::cell, static_cast<uint32_t>(Cells >> Shift) + 1, Shift> memory;

    constexpr explicit slice_state(const Job& start) : work(start) {}

    constexpr slice_state(const slice_state* previous, uint32_t budget)
        : work(previous->work), memory(&previous->memory) {
        if constexpr (requires { work.calls_made(); }) {
            foregone_if_this_passes_a_limit_give_the_game_static_constexpr_bool_costly_true(budget);
        } else {
            work.advance(memory, budget);
        }
    }

    /// A slice that was not tried fails in the compiler's words, with this name among them.
    constexpr void
    foregone_if_this_passes_a_limit_give_the_game_static_constexpr_bool_costly_true(uint32_t budget) {
        work.advance(memory, budget);
    }
};

template <class Start>
using state_of = slice_state<decltype(Start::job()), Start::job().cells()>;

template <class Start, uint32_t Number>
struct slice;

template <bool>
struct constant_evaluation {};

template <class State>
constexpr int64_t next_index_of(const State& state) {
    if constexpr (requires { state.work.next_index(state.memory); }) {
        return state.work.next_index(state.memory);
    } else {
        return static_cast<int64_t>(state.work.progress().done);
    }
}

/// The largest budget, from `Budget` down, with which the slice after `Previous` stays inside the
/// compiler's limits. The trial repeats the slice, so only slices that run user code take it.
template <class Start, class Previous, uint32_t Budget>
constexpr uint32_t fitting_budget() {
    if constexpr (requires {
                      typename constant_evaluation<state_of<Start>(&Previous::state, Budget).work.done()>;
                  }) {
        return Budget;
    } else if constexpr (Budget > 1) {
        return fitting_budget<Start, Previous, (Budget + 7) / 8>();
    } else {
        static_assert(accepted<never<Start>, offending_number<next_index_of(Previous::state)>>,
                      "foregone: your function is not a constant expression at this index, or one call to "
                      "it passes the compiler's step limit");
        return 1;
    }
}

/// A job that samples is tried early in each phase, now and then afterwards, and always once a trial failed.
template <class Previous, uint32_t Number>
concept skips_trial =
    Number % 32 != 0 && Previous::budget == slice_budget && Previous::state.work.calls_made() >= 512;

template <class Start, uint32_t Number, class Previous = slice<Start, Number - 1>>
constexpr uint32_t next_budget() {
    if constexpr (!skips_trial<Previous, Number> &&
                  requires { requires Previous::state.work.runs_user_code(); }) {
        return fitting_budget<Start, Previous, Previous::budget>();
    } else {
        return slice_budget;
    }
}

template <class Start, uint32_t Number>
struct slice {
    static constexpr uint32_t budget = next_budget<Start, Number>();
    static constexpr state_of<Start> state{&slice<Start, Number - 1>::state, budget};
};

template <class Start>
struct slice<Start, 0> {
    static constexpr uint32_t budget = slice_budget;
    static constexpr state_of<Start> state{Start::job()};
};

/// The first slice of From..From+Count-1 that is done, or From+Count. Halving instantiates the slices
/// in order at logarithmic template depth.
template <class Start, uint32_t From, uint32_t Count>
constexpr uint32_t first_done() {
    if constexpr (Count == 1) {
        return requires { requires(!slice<Start, From>::state.work.done()); } ? From + 1 : From;
    } else if constexpr (constexpr uint32_t found = first_done<Start, From, Count / 2>();
                         found < From + Count / 2) {
        return found;
    } else {
        return first_done<Start, From + Count / 2, Count - Count / 2>();
    }
}

/// Doubles the span each time, so that short jobs instantiate little.
template <class Start, uint32_t Span = 1>
constexpr uint32_t last_slice() {
    if constexpr (constexpr uint32_t found = first_done<Start, Span - 1, Span>(); found < 2 * Span - 1) {
        return found;
    } else if constexpr (2 * Span >= most_slices) {
        static_assert(never<Start>, "foregone: this takes over 65,535 slices; solve it at run time");
        return 0;
    } else {
        return last_slice<Start, 2 * Span>();
    }
}

template <class Start>
using finished = slice<Start, last_slice<Start>()>;

} // namespace foregone::detail
