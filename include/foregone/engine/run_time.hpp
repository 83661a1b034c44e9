// The run-time driver: it gives a job its memory, with progress and cancellation between slices.
#pragma once

#include <foregone/engine/workspace.hpp>

namespace foregone {

/// Called with (done, total) between slices. If it returns false, the work ends with error::cancelled.
template <class Progress>
concept progress_callback = requires(Progress progress, uint64_t count) { progress(count, count); };

namespace detail {

struct no_progress {
    constexpr void operator()(uint64_t /*done*/, uint64_t /*total*/) const {}
};

/// About a millisecond or two of work on a desktop processor.
inline constexpr uint32_t run_time_budget = uint32_t{1} << 22U;

/// A job together with its memory. It is empty until it has run.
template <job Job, class Space>
class job_run {
public:
    using cell = typename Job::cell;

    typename Space::block block;

    job_run() = default;
    job_run(const Job& ended, typename Space::block memory) : block(moved(memory)), ended_{.work = ended} {}

    refusal run(const Job& start, Space& space, progress_callback auto&& progress) {
        if (start.cells() != 0 && (block = space.take(bytes_for(start), alignof(cell))).address == nullptr) {
            return {Space::shortage, saturated(bytes_for(start))};
        }
        // A local copy lets the optimiser keep the job's state in registers.
        Job work = start;
        for (flat_memory<cell> cells = memory(); !work.done();) {
            work.advance(cells, run_time_budget);
            const work_done so_far = work.progress();
            if constexpr (same_as<decltype(progress(so_far.done, so_far.total)), void>) {
                progress(so_far.done, so_far.total);
            } else if (!progress(so_far.done, so_far.total)) {
                return {error::cancelled};
            }
        }
        ended_ = {.work = work};
        return problem_of(work);
    }

    [[nodiscard]] const Job& work() const { return ended_.work; }
    [[nodiscard]] flat_memory<cell> memory() const { return {static_cast<cell*>(block.address)}; }

private:
    // Jobs have no empty state of their own.
    union {
        char nothing;
        Job work;
    } ended_{.nothing = 0};
};

} // namespace detail
} // namespace foregone
