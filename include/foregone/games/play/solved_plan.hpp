// From the rules of any search to its plan, at run time.
#pragma once

#include <foregone/engine/run_time.hpp>
#include <foregone/games/play/plan.hpp>

namespace foregone {
namespace detail {

/// A plan with its memory, into which cursors point: it may be moved, but must outlive them.
template <class Plan, class Block>
struct solved_plan : Plan {
    Block block;

    [[nodiscard]] auto start() const& { return Plan::start(); }

    /// The cursor of a temporary takes the memory with it.
    [[nodiscard]] auto start() && { return cursor<solved_plan, Plan::is_threshold>(moved(*this)); }
};

template <search_rules Rules>
struct every_size : Rules {
    void problem() = delete; ///< so that it is no priced search itself
};

template <class Rules>
struct planning<every_size<Rules>> {
    static constexpr refusal problem(const Rules& rules, stage /*when*/) {
        return planning<Rules>::problem(rules, stage::run_time_table);
    }
    static constexpr auto solver(const Rules& rules, stage /*when*/) {
        return planning<Rules>::solver(rules, stage::run_time_table);
    }
};

template <job Job>
struct openings {
    union {
        char unsolved = 0;
        Job work;
    };
    flat_memory<typename Job::cell> memory;

    [[nodiscard]] result<opening> at(integer_argument auto count) const {
        const error cause = range_error(count, 1, work.shape().count);
        return {work.opening_for(memory, cause == error::none ? static_cast<uint32_t>(count) : 1), cause};
    }
};

template <class Rules, job Job>
openings<Job> reading_of(const every_size<Rules>& /*rules*/, const Job& work, auto memory) {
    return {{.work = work}, memory};
}

auto reading_of(const auto& /*rules*/, const auto& work, auto memory) {
    return plan_in(work, memory);
}

} // namespace detail

/// A subject for `solve`, whose result has `at(count)`: the `opening` if the search had only its first
/// `count` numbers or levels.
template <detail::search_rules Rules>
constexpr auto each_size(const Rules& rules) {
    static_assert(
        !requires { requires decltype(rules.weighed)::is_least_mean; },
        "foregone: each_size gives least worst cases; for the least mean, solve each size by itself");
    return detail::every_size<Rules>{rules};
}

/// Why `solve` would refuse this search before it reads any price, with the numbers.
template <detail::search_rules Rules>
constexpr refusal diagnose(const Rules& rules) {
    return detail::planning<Rules>::problem(rules, detail::stage::one_answer);
}

/// The run-time twin of `plan<rules>`, as a `result` that lives in `buffer`.
template <detail::search_rules Rules>
[[nodiscard]] auto solve(const Rules& rules, workspace auto&& buffer, progress_callback auto... progress) {
    using namespace detail;
    auto running = driver_for(buffer, progress...);
    using run = decltype(running.run(planning<Rules>::solver(rules, stage::one_answer)));
    using solved_type = solved_plan<decltype(reading_of(rules, declared<run>().work, declared<run>().memory)),
                                    decltype(run::block)>;
    if ((running.problem = diagnose(rules)).refused()) {
        return result<solved_type>(running.problem.cause);
    }
    run solved = running.run(planning<Rules>::solver(rules, stage::one_answer));
    if (running.problem.refused()) {
        return result<solved_type>(running.problem.cause);
    }
    return result<solved_type>({reading_of(rules, solved.work, solved.memory), moved(solved.block)});
}

/// The buffer that `solve` needs; 0 if it would refuse.
template <detail::search_rules Rules>
constexpr size_t workspace_bytes(const Rules& rules) {
    using namespace detail;
    const bool refused = diagnose(rules).refused();
    return refused ? 0 : buffer_size(bytes_for(planning<Rules>::solver(rules, stage::one_answer)));
}

FOREGONE_DETAIL_USAGE(each_size, "the rules of a search")

} // namespace foregone
