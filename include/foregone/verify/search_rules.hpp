// Checks the plan of a priced search: every hidden number or level is found within the limits, none costs
// more than promised, and one costs exactly that. That no other plan costs less is not shown here.
#pragma once

#include <foregone/verify/oracles.hpp>
#include <foregone/verify/plan_walk.hpp>

namespace foregone::detail {

/// A report's index is the hidden number or level; "no level" is n + 1, or 0 if mirrored.
template <tree_plan Plan, search_rules Rules>
class search_probe {
public:
    using report_type = report<uint64_t, uint64_t>;
    static constexpr bool runs_user_code = Rules::runs_user_code;

    constexpr search_probe(const Plan& plan, const Rules& rules)
        : plan_(&plan), rules_(&rules), walk_(&plan, &rules) {}

    [[nodiscard]] constexpr uint64_t cells() const { return walk_.cells(); }
    [[nodiscard]] constexpr uint64_t steps() const { return walk_.steps(); }
    static constexpr uint32_t cost() { return 512; }

    [[nodiscard]] constexpr refusal problem() const {
        if (Plan::is_threshold != Rules::is_threshold || plan_->shape() != rules_->shape()) {
            return {error::other_search};
        }
        return rules_->problem(stage::one_answer);
    }

    template <class Memory>
    constexpr bool holds(Memory& memory, uint64_t step, report_type& found) {
        const event seen = walk_.step(memory);
        const line_of_play& line = walk_.line();
        const uint64_t hidden = uint64_t{plan_->first()} + line.hidden - (plan_->mirrored() ? 2 : 1);
        if (const error cause = walk_.fault(seen); cause != error::none) {
            found = {.ok = false, .index = hidden, .cause = cause};
            return false;
        }
        if (seen == event::found && line.paid >= worst_) {
            worst_ = line.paid;
            worst_hidden_ = hidden;
        }
        const bool as_promised = step + 1 == steps() ? worst_ == plan_->cost() : worst_ <= plan_->cost();
        return as_promised || found.differs(worst_hidden_, worst_, plan_->cost());
    }

private:
    using event = typename plan_walk<Plan, Rules>::event;

    const Plan* plan_;
    const Rules* rules_;
    plan_walk<Plan, Rules> walk_;
    uint64_t worst_ = 0;
    uint64_t worst_hidden_ = 0;
};

template <tree_plan Plan, search_rules Rules>
constexpr search_probe<Plan, Rules> make_probe(const Plan& plan, const Rules& rules, whole_table /*range*/) {
    return {plan, rules};
}

template <tree_plan Plan>
struct own_probe<Plan> {
    static_assert(
        requires { Plan::rules(); },
        "foregone: a solved plan keeps no prices; write check_now(plan, rules, buffer)");

    static constexpr auto make(const Plan& plan) { return make_probe(plan, Plan::rules(), whole_table{}); }
};

} // namespace foregone::detail
