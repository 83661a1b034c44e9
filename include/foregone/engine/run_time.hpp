// The run-time driver: it gives each job of a chain its memory, with progress and cancellation between
// slices. As at compile time, nothing runs after the first failure.
#pragma once

#include <foregone/engine/workspace.hpp>

namespace foregone {

/// Called with (done, total) between slices. If it returns false, the work ends with error::cancelled.
template <class Progress>
concept progress_callback = requires(Progress progress, uint64_t count) { progress(count, count); };

namespace detail {

/// About a millisecond or two of work on a desktop processor.
inline constexpr uint32_t run_time_budget = uint32_t{1} << 22U;

/// The space of a job that has no cells, which can then run in a constant too.
struct no_workspace {
    static constexpr error shortage = error::workspace_too_small;
    using block = buffer_workspace::block;

    static constexpr block take(uint64_t /*bytes*/, size_t /*alignment*/) { return {}; }
};

template <job Job, class Space>
struct job_run {
    Job work;
    typename Space::block block{};
    flat_memory<typename Job::cell> memory{};
};

template <class Space, progress_callback Progress>
struct driver {
    Space space;
    Progress progress;
    refusal problem{};

    /// `scale` turns the job's progress into that of the whole chain. After a failure the job is not done.
    template <job Job>
    FOREGONE_DETAIL_INLINE constexpr job_run<Job, Space> run(const Job& start, const auto&... scale) {
        job_run<Job, Space> ran{start};
        if (!problem.refused() && start.cells() != 0) {
            ran.block = space.take(bytes_for(start), alignof(typename Job::cell));
            ran.memory = {static_cast<typename Job::cell*>(ran.block.address)};
            problem = {ran.block.address == nullptr ? Space::shortage : error::none,
                       saturated(bytes_for(start))};
        }
        // A local copy lets the optimiser keep the job's state in registers.
        Job work = start;
        for (auto cells = ran.memory; !problem.refused() && !work.done();) {
            [[maybe_unused]] const uint64_t had = Job::traits.grows ? bytes_for(work) : 0;
            work.advance(cells, run_time_budget);
            if constexpr (Job::traits.grows) {
                if (bytes_for(work) > had && !space.extend(ran.block, had, bytes_for(work))) {
                    problem = {Space::shortage, saturated(bytes_for(work))};
                }
                cells = ran.memory = {static_cast<typename Job::cell*>(ran.block.address)};
            }
            if (!goes_on(work.progress(), scale...)) {
                problem = {error::cancelled};
            }
        }
        problem = either(problem, problem_of(ran.work = work));
        return ran;
    }

    FOREGONE_DETAIL_INLINE constexpr bool goes_on(work_done so_far, const auto&... scale) {
        ((so_far = scale(so_far)), ...);
        if constexpr (same_as<decltype(progress(so_far.done, so_far.total)), void>) {
            return progress(so_far.done, so_far.total), true;
        } else {
            return static_cast<bool>(progress(so_far.done, so_far.total));
        }
    }
};

/// Points to a callback of any type.
struct any_progress {
    const void* callback;
    bool (*call)(const void*, work_done);

    template <class Callback>
    static any_progress to(const Callback& given) {
        return {&given, [](const void* kept, work_done so_far) {
                    return (*static_cast<const Callback*>(kept))(so_far);
                }};
    }

    bool operator()(uint64_t done, uint64_t total) const { return call(callback, {done, total}); }
};

template <class Progress = const ignore_all>
auto driver_for(auto& buffer, Progress& progress = instance<ignore_all>) {
    return driver<decltype(workspace_from(buffer)), Progress&>{workspace_from(buffer), progress};
}

} // namespace detail
} // namespace foregone
