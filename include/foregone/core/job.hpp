// A job is work that advances in bounded slices, at compile time or at run time. It has:
//   cell, cells()             its working memory (see memory.hpp)
//   done()
//   advance(memory, budget)   does about `budget` statements of work, and always some
// and may have:
//   problem()                 a refusal, read once it is done
//   progress()                how far it is
//   runs_user_code()          true if the next slice may cost more than the job can tell
//   calls_made()              to user code in this phase, if trying a sample of such slices is enough
//   next_index(memory)        what user code is asked about next, if that is not progress().done
//   page_shift                log2 of the cells in a page at compile time
#pragma once

#include <foregone/core/error.hpp>
#include <foregone/core/memory.hpp>

namespace foregone::detail {

struct work_done {
    uint64_t done = 0;
    uint64_t total = 0;
};

template <class Job>
concept job = requires(Job work, flat_memory<typename Job::cell> memory, uint32_t budget) {
    static_cast<uint64_t>(work.cells());
    static_cast<bool>(work.done());
    work.advance(memory, budget);
};

/// A job that wraps other work keeps the page size that the work asks for.
template <class Work>
struct same_pages_as {};

template <class Work>
    requires requires { Work::page_shift; }
struct same_pages_as<Work> {
    static constexpr unsigned page_shift = Work::page_shift;
};

/// The refusal of a job or of rules; none if they have no way to fail.
template <class Subject>
constexpr refusal problem_of(const Subject& subject) {
    if constexpr (requires { subject.problem(); }) {
        return subject.problem();
    } else {
        return {};
    }
}

/// The end of the next stretch of at most `count` items, each costing `cost` statements.
constexpr uint32_t affordable(uint32_t budget, uint32_t cost, uint32_t count) {
    const uint32_t within_budget = budget / cost + 1;
    return within_budget < count ? within_budget : count;
}

/// A statement budget that runs down without wrapping.
constexpr void spend(uint32_t& budget, uint32_t cost) {
    budget = budget > cost ? budget - cost : 0;
}

} // namespace foregone::detail
