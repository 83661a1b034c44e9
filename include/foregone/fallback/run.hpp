// Drives a job at run time, with progress and cancellation between slices.
#pragma once

#include <foregone/fallback/workspace.hpp>

namespace foregone {
namespace detail {

struct no_progress {
    constexpr void operator()(uint64_t /*done*/, uint64_t /*total*/) const {}
};

/// About a millisecond or two of work on a desktop processor.
inline constexpr uint32_t run_time_budget = uint32_t{1} << 22U;

template <job Job, class Progress>
bool report_progress(const Job& work, Progress& progress) {
    work_done so_far;
    if constexpr (requires { work.progress(); }) {
        so_far = work.progress();
    }
    if constexpr (same_as<decltype(progress(so_far.done, so_far.total)), void>) {
        progress(so_far.done, so_far.total);
        return true;
    } else {
        return progress(so_far.done, so_far.total);
    }
}

/// A job together with its memory. It is empty until it has run without error.
template <job Job, class Space>
class job_run {
public:
    using memory_type = flat_memory<typename Job::cell>;

    template <class Progress>
    refusal run(const Job& start, const Space& space, Progress& progress) {
        cells_ = space.take(start);
        if (cells_.get() == nullptr && start.cells() != 0) {
            return {Space::shortage, shown(bytes_for(start))};
        }
        // A local copy lets the optimiser keep the job's state in registers.
        Job work = start;
        memory_ = {cells_.get()};
        for (memory_type cells = memory_; !work.done();) {
            work.advance(cells, run_time_budget);
            if (!report_progress(work, progress)) {
                return {error::cancelled};
            }
        }
        held_ = {.work = work};
        return problem_of(work);
    }

    [[nodiscard]] const Job& work() const { return held_.work; }
    [[nodiscard]] const memory_type& memory() const { return memory_; }

private:
    // Jobs have no empty state of their own.
    union {
        char nothing;
        Job work;
    } held_{.nothing = 0};
    decltype(some<Space>().take(some<Job>())) cells_;
    memory_type memory_;
};

template <class Workspace>
using space_of = decltype(workspace_from(some<Workspace>()));

} // namespace detail

/// Called with (done, total) between slices. If it returns false, the work ends with error::cancelled.
template <class Progress>
concept progress_callback = requires(Progress progress, uint64_t count) { progress(count, count); };

} // namespace foregone
