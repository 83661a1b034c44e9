// GCC frees nothing while it works out a table, and a user's function may leave 500 MB in the most that one
// evaluation may do. So there a slice runs until that limit stops it, and the slices count the work.
#pragma once

#include <foregone/engine/job.hpp>

namespace foregone::detail {

/// Work is counted in the megabytes that it may leave.
struct work_meter {
    static constexpr uint64_t allowance = 2'000;
    /// Just enough for a page of a plain function, so that nearly all of a recurrence's reads are counted.
    static constexpr uint32_t most_budget = 16'384;

    uint32_t budget = 0;   ///< of the next advance; 0 if a call failed, or if no more is to be metered
    uint32_t spent = 0;    ///< by the slices that were stopped
    uint32_t advances = 0; ///< in this slice
    uint32_t own_work = 0; ///< their statements that are the library's, such as reads of earlier entries
    bool overspent = false;

    /// Measured on g++ 12, where 5.5 million of our statements can fill an evaluation. They leave up to 24
    /// bytes each in a recurrence, and half of that in a check. If the first advance fails, the budget
    /// shrinks until one call is left.
    constexpr void note_stop(bool fills) {
        spent +=
            larger(500 - smaller<uint32_t>(own_work / 11'000, 500), own_work / (fills ? 42'000 : 84'000));
        if (advances == 0) {
            budget = budget == 1 ? 0 : (budget + 7) / 8;
        }
    }
};

/// What a slice did. An advance of `Job` writes at most the page that its progress has reached.
template <job Job, class Memory>
struct metered_run {
    Job work;
    work_meter meter;
    typename Memory::every_page pages{};

    constexpr uint32_t page_reached() const {
        return static_cast<uint32_t>(work.progress().done >> Memory::shift);
    }

    /// Each advance is made on a copy. They start small, so that little is lost with the one that fails.
    constexpr bool advance_to_the_end(const work_meter& previous, Memory memory) {
        const bool fills = work.cells() != 0;
        while (!work.done() && !meter.overspent) {
            const uint32_t page = page_reached();
            Job next = work;
            Memory scratch(&memory);
            next.advance(scratch, meter.budget);
            if (fills) {
                memory.replace_page(page, pages[page] = scratch.page_at(page));
            }
            work = next;
            // An advance that ends with its page has used an unknown part of its budget.
            meter.own_work += !fills || page_reached() == page ? meter.budget : 0;
            // The last slice met the limit, and not a fault, if its failed advance passes now.
            if (meter.advances++ == 0 && previous.advances != 0 && !work.done()) {
                // From half of the allowance, the pace so far decides.
                const auto [done, total] = work.progress();
                meter.overspent =
                    2 * meter.spent >= meter.allowance && meter.spent * total > meter.allowance * done;
            }
            meter.budget =
                meter.overspent ? 0 : smaller(meter.budget + meter.budget / 4 + 16, meter.most_budget);
        }
        return true;
    }
};

/// The slice after `Previous`. GCC remembers the result, so a trial of this is not repeated.
template <class Previous>
constexpr auto run_metered() {
    constexpr const auto& last = Previous::state;
    using memory = decltype(last.memory);
    metered_run<decltype(last.work), memory> run{last.work, {last.meter.budget, last.meter.spent}};
    if (!FOREGONE_DETAIL_ATTEMPT(run.advance_to_the_end(last.meter, memory(&last.memory)))) {
        run.meter.note_stop(last.work.cells() != 0);
    }
    return run;
}

/// A call that is stopped while it holds allocated memory spoils the evaluation; plain slices then take over.
template <class Previous, class Job = decltype(Previous::state.work)>
concept can_meter_after = can_attempt && Job::traits.runs_user_code && Job::traits.locates_calls &&
                          Previous::state.meter.budget != 0 &&
                          requires { typename constant<run_metered<Previous>().meter.budget>; };

} // namespace foregone::detail
