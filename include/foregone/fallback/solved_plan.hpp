// The guess plan for an n that is known only at run time.
#pragma once

#include <foregone/fallback/solved_table.hpp>
#include <foregone/guess/plan.hpp>

namespace foregone {
namespace detail {

template <class Space>
class solved_guess_plan {
public:
    using costs_type = solved_table<guess::rules, linear_guess_solver, Space>;

    solved_guess_plan() = default;
    explicit solved_guess_plan(costs_type&& costs) : costs_(static_cast<costs_type&&>(costs)) {}

    [[nodiscard]] uint32_t last() const { return costs_.horizon(); }
    [[nodiscard]] uint32_t cost() const { return costs_[last()]; }
    [[nodiscard]] uint64_t bytes() const { return costs_.bytes(); }
    [[nodiscard]] solved_column<costs_type, above_first_reader> above_first() const {
        return column<above_first_reader>();
    }
    [[nodiscard]] solved_column<costs_type, above_rest_reader> above_rest() const {
        return column<above_rest_reader>();
    }

    /// The plan must outlive the cursor, and stay where it is.
    [[nodiscard]] auto start() const { return reference{{}, this}.start(); }

private:
    struct reference : guess_plan_interface<reference, uint32_t> {
        const solved_guess_plan* plan;

        [[nodiscard]] uint32_t last() const { return plan->last(); }
        [[nodiscard]] auto above_first() const { return plan->above_first(); }
        [[nodiscard]] auto above_rest() const { return plan->above_rest(); }
    };

    template <class Reader>
    [[nodiscard]] solved_column<costs_type, Reader> column() const {
        return solved_column<costs_type, Reader>(costs_);
    }

    costs_type costs_; ///< only the last costs are held
};

} // namespace detail

namespace guess {

/// The run-time twin of `plan<n>`. It needs `workspace_bytes(rules{}, n)`.
template <detail::integer Size, workspace Workspace, progress_callback Progress = detail::no_progress>
[[nodiscard]] result<detail::solved_guess_plan<detail::space_of<Workspace>>>
solve_plan(Size n, Workspace&& buffer, Progress progress = {}) {
    using plan_type = detail::solved_guess_plan<detail::space_of<Workspace>>;
    if (const detail::refusal problem = detail::validate(rules{}, n, detail::stage::one_answer);
        problem.refused()) {
        return problem.cause;
    }
    const auto last = static_cast<uint32_t>(n);
    auto costs = plan_type::costs_type::make({}, last, rules::answer_solver(last),
                                             detail::workspace_from(buffer), progress);
    if (!costs.has_value()) {
        return costs.error();
    }
    return plan_type(static_cast<decltype(costs)&&>(costs).value());
}

} // namespace guess
} // namespace foregone
