// The plan of a priced search whose rules are known only at run time.
#pragma once

#include <foregone/fallback/run.hpp>
#include <foregone/guess/search_plan.hpp>

namespace foregone {
namespace detail {

/// What a cursor holds of a solved plan. It points into the workspace, so the plan may be moved.
template <bool IsThreshold>
class solved_tree : public search_interface<solved_tree<IsThreshold>, uint32_t, IsThreshold> {
public:
    template <class Plan>
    explicit solved_tree(const Plan& plan) : nodes_(plan.nodes()), shape_(plan.shape()) {}

    [[nodiscard]] search_shape shape() const { return shape_; }
    [[nodiscard]] uint32_t offset(uint32_t node) const { return low_half(nodes_[node]); }

private:
    const uint64_t* nodes_;
    search_shape shape_;
};

template <search_rules Rules, class Space>
class solved_search : public search_interface<solved_search<Rules, Space>, uint32_t, Rules::is_threshold,
                                              solved_tree<Rules::is_threshold>> {
public:
    /// With `stage::run_time_table`, `best_for` answers for every smaller size too.
    template <class Progress>
    static result<solved_search> make(const Rules& rules, stage when, const Space& space,
                                      Progress& progress) {
        solved_search made;
        refusal problem = rules.problem(when);
        if (!problem.refused()) {
            problem = made.solving_.run(planner<Rules>(&rules, rules.costs(when)), space, progress);
        }
        if (problem.refused()) {
            return problem.cause;
        }
        return made;
    }

    [[nodiscard]] uint64_t cost() const { return solving_.work().cost(); }
    [[nodiscard]] uint64_t bytes() const { return bytes_for(solving_.work()); }
    [[nodiscard]] search_shape shape() const { return solving_.work().shape(); }
    [[nodiscard]] const uint64_t* nodes() const {
        return solving_.memory().read(solving_.work().stored().offset);
    }
    [[nodiscard]] uint32_t offset(uint32_t node) const { return low_half(nodes()[node]); }
    [[nodiscard]] best_try best_for(uint32_t count) const {
        return solving_.work().best_for(solving_.memory(), count);
    }

private:
    job_run<planner<Rules>, Space> solving_;
};

} // namespace detail

/// The run-time twin of `plan<rules>`. It lives in `buffer`, or owns its memory if that is `allocating`,
/// and must outlive its cursors. The prices are not needed afterwards.
template <detail::search_rules Rules, workspace Workspace, progress_callback Progress = detail::no_progress>
[[nodiscard]] result<detail::solved_search<Rules, detail::space_of<Workspace>>>
solve_plan(const Rules& rules, Workspace&& buffer, Progress progress = {}) {
    return detail::solved_search<Rules, detail::space_of<Workspace>>::make(
        rules, detail::stage::one_answer, detail::workspace_from(buffer), progress);
}

/// The buffer that `solve_plan` needs; 0 if it would refuse the size or the limits, and SIZE_MAX if this
/// target cannot address enough.
template <detail::search_rules Rules>
constexpr size_t solve_bytes(const Rules& rules) {
    constexpr auto when = detail::stage::one_answer;
    if (rules.problem(when).refused()) {
        return 0;
    }
    return detail::buffer_size_for(detail::planner<Rules>(&rules, rules.costs(when)));
}

} // namespace foregone
