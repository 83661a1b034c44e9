// A job is work that advances in bounded slices, at compile time or at run time.
#pragma once

#include <foregone/base/refuse.hpp>
#include <foregone/engine/memory.hpp>

namespace foregone::detail {

/// A quarter of Clang's default step limit, which leaves room for compilers that count differently.
inline constexpr uint32_t slice_budget = 262'144;

struct work_done {
    uint64_t done = 0;
    uint64_t total = 0;
};

/// The next call to a user's code, whose cost a job cannot know.
struct user_call {
    int64_t index = 0; ///< what it is asked about
    uint64_t made = 0; ///< calls so far in this phase, if trying a sample of slices is enough
    bool in_next_slice = true;
};

/// Each optional hook is announced here, so one that is misspelt is an error and not a silent default.
struct job_traits {
    bool can_fail = false;       ///< it has `problem()`, which is read once it is done
    bool stores_values = false;  ///< it has `stored()`, which says where its results lie
    bool never_groups = false;   ///< and those have a cell each
    bool runs_user_code = false; ///< it has `next_call(memory)`
    bool samples_calls = false;  ///< that gives a count of calls made
    bool locates_calls = false;  ///< its `index_at(index)` turns that of `next_call` into the user's own
    /// A slice writes one page, and `outcome(memory)` is all that it did, as a template argument, which
    /// `resume(memory, outcome)` takes up. So a trial of the slice need not be repeated.
    bool keeps_trials = false;
    unsigned page_shift = 0; ///< log2 of the cells in a page at compile time; 0 chooses by the size
    bool grows = false;      ///< at run time, its memory is extended if `cells()` has risen in a slice
};

/// `advance` does about `budget` statements of work, and always some.
template <class Job>
concept job = requires(Job work, flat_memory<typename Job::cell> memory, uint32_t budget) {
    static_cast<uint64_t>(work.cells());
    static_cast<bool>(work.done());
    { work.progress() } -> same_as<work_done>;
    work.advance(memory, budget);
    requires Job::traits.can_fail == requires { work.problem(); };
    requires Job::traits.stores_values == requires { work.stored(); };
    requires Job::traits.locates_calls == requires { work.index_at(0); };
    requires Job::traits.runs_user_code == requires { work.next_call(memory); };
};

/// A base for jobs that have nothing to solve.
struct no_work {
    using cell = uint64_t;
    static constexpr job_traits traits{};

    static constexpr uint64_t cells() { return 0; }
    static constexpr bool done() { return true; }
    static constexpr work_done progress() { return {}; }
    static constexpr void advance(auto& /*memory*/, uint32_t /*budget*/) {}
};

template <class Job>
constexpr refusal problem_of(const Job& work) {
    if constexpr (Job::traits.can_fail) {
        return work.problem();
    } else {
        return {};
    }
}

/// How many of `count` items to do next, if each costs `cost` statements.
constexpr uint32_t affordable(uint32_t budget, uint32_t cost, uint32_t count) {
    return smaller(budget / cost + 1, count);
}

/// A statement budget that runs down without wrapping.
constexpr void spend(uint32_t& budget, uint32_t cost) {
    budget = budget > cost ? budget - cost : 0;
}

} // namespace foregone::detail
