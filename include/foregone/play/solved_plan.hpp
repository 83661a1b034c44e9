// From the rules of any search to its plan, at run time.
#pragma once

#include <foregone/engine/run_time.hpp>
#include <foregone/play/plan.hpp>

namespace foregone {
namespace detail {

template <search_rules Rules>
using plan_solver = decltype(planning<Rules>::solver(declared<Rules>(), stage::one_answer));

template <search_rules Rules>
using plan_reading = decltype(planning<Rules>::plan_in(declared<plan_solver<Rules>>(), {}));

/// A plan with its memory, into which cursors point: it may be moved, but must outlive them.
template <search_rules Rules, class Space>
struct solved_plan : plan_reading<Rules> {
    typename Space::block block;

    [[nodiscard]] auto start() const& { return plan_reading<Rules>::start(); }

    /// The cursor of a temporary takes the memory with it.
    [[nodiscard]] auto start() && { return cursor<solved_plan, Rules::is_threshold>(moved(*this)); }
};

template <search_rules Rules>
struct every_size : Rules {
    void problem() = delete; ///< so that it is no priced search itself
};

template <class Rules>
struct planning<every_size<Rules>> {
    struct openings {
        union {
            char unsolved = 0;
            plan_solver<Rules> work;
        };
        flat_memory<typename plan_solver<Rules>::cell> memory;

        [[nodiscard]] result<opening> at(integer_argument auto count) const {
            const error cause = range_error(count, 1, work.shape().count);
            return {work.opening_for(memory, cause == error::none ? static_cast<uint32_t>(count) : 1), cause};
        }
    };

    static constexpr refusal problem(const auto& each, stage /*when*/) {
        return planning<Rules>::problem(each, stage::run_time_table);
    }
    static constexpr auto solver(const auto& each, stage /*when*/) {
        return planning<Rules>::solver(each, stage::run_time_table);
    }
    static openings plan_in(const auto& work, decltype(openings::memory) memory) {
        return {{.work = work}, memory};
    }
};

} // namespace detail

/// A subject for `solve`, whose result has `at(count)`: the `opening` if the search had only its first
/// `count` numbers or levels.
template <detail::search_rules Rules>
constexpr detail::every_size<Rules> each_size(const Rules& rules) {
    return {rules};
}

/// Why `solve` would refuse this search before it reads any price, with the numbers.
template <detail::search_rules Rules>
constexpr refusal diagnose(const Rules& rules) {
    return detail::planning<Rules>::problem(rules, detail::stage::one_answer);
}

/// The run-time twin of `plan<rules>`. It lives in `buffer`, or owns its memory if that is `allocating`.
template <detail::search_rules Rules, workspace Workspace>
[[nodiscard]] result<detail::solved_plan<Rules, detail::space_of<Workspace>>>
solve(const Rules& rules, Workspace&& buffer, progress_callback auto... progress) {
    using planning = detail::planning<Rules>;
    if (const refusal problem = diagnose(rules); problem.refused()) {
        return problem.cause;
    }
    auto running = detail::driver_for(buffer, progress...);
    auto solved = running.run(planning::solver(rules, detail::stage::one_answer));
    if (running.problem.refused()) {
        return running.problem.cause;
    }
    return {{planning::plan_in(solved.work, solved.memory), detail::moved(solved.block)}};
}

/// The buffer that `solve` needs; 0 if it would refuse.
template <detail::search_rules Rules>
constexpr size_t workspace_bytes(const Rules& rules) {
    using namespace detail;
    return diagnose(rules).refused()
               ? 0
               : buffer_size(bytes_for(planning<Rules>::solver(rules, stage::one_answer)));
}

[[nodiscard]] auto solve_plan(const detail::search_rules auto& rules, workspace auto&& buffer,
                              progress_callback auto... progress) {
    return solve(rules, buffer, progress...);
}

constexpr size_t solve_bytes(const detail::search_rules auto& rules) {
    return workspace_bytes(rules);
}

} // namespace foregone
