// The one form of plan for priced searches: the tree that the planner writes.
#pragma once

#include <foregone/games/play/solved_plan.hpp>
#include <foregone/games/search/guess_solver.hpp>
#include <foregone/games/search/threshold_solver.hpp>
#include <foregone/store/flash_data.hpp>

namespace foregone::detail {

template <auto Rules>
struct plan_task {
    using after = void;
    using ranges = decltype(range_solver(Rules, stage::compiled_table));
    static constexpr ranges costs = range_solver(Rules, stage::compiled_table);
    using planning_job = planner<unqualified<decltype(Rules)>, ranges, costs.page_shift()>;
    static constexpr planning_job job() { return {&Rules, costs}; }
};

/// Only the bodies of its members solve the rules.
template <auto Rules, class Index = unsigned_with<bit_width(uint64_t{Rules.shape().count} + 1)>>
class tree_plan : public plan_interface<tree_plan<Rules>, Index, decltype(Rules)::is_threshold> {
    // Scalars, since an object that is read at run time would take RAM on AVR.
    static constexpr uint32_t first_number = Rules.shape().first;
    static constexpr uint32_t count = Rules.shape().count;
    static constexpr bool mirrored = Rules.shape().mirrored;

public:
    using solved_by = plan_task<Rules>;
    static constexpr bool is_tree = true;
    static constexpr bool has_mean = weighting_of<decltype(Rules)>::has_mean;

    static constexpr const auto& rules() { return Rules; }
    static constexpr search_shape shape() {
        search_shape made;
        made.first = first_number;
        made.count = count;
        made.mirrored = mirrored;
        return made;
    }

    /// The most that following the plan can cost.
    static constexpr uint64_t cost() { return result_of<solved_by, &decltype(solved_by::job())::cost>; }
    static constexpr weighted_mean mean_cost() {
        require_mean<has_mean>();
        constexpr weighted_mean mean = result_of<solved_by, &decltype(solved_by::job())::mean_cost>;
        return {mean.total, mean.weight};
    }
    static constexpr uint32_t bytes() { return flash_cells<solved_by>::bytes; }
    static constexpr Index split(candidates<Index> left) {
        return static_cast<Index>(left.low + flash_cells<solved_by>::read(left.node));
    }
};

/// At run time it reads the planner's own memory.
template <bool IsThreshold, bool HasMean>
struct solved_tree : plan_interface<solved_tree<IsThreshold, HasMean>, uint32_t, IsThreshold> {
    static constexpr bool is_tree = true;
    static constexpr bool has_mean = HasMean;

    const uint64_t* nodes = nullptr;
    search_shape numbers;
    uint64_t worst = 0;
    uint64_t packed_bytes = 0;
    weighted_mean mean;

    search_shape shape() const { return numbers; }
    uint64_t cost() const { return worst; }
    weighted_mean mean_cost() const {
        require_mean<has_mean>();
        return mean;
    }
    uint64_t bytes() const { return packed_bytes; }
    uint32_t split(candidates<uint32_t> left) const {
        return left.low + static_cast<uint32_t>(nodes[left.node]);
    }
};

template <priced_search Rules>
struct planning<Rules> {
    template <auto Given>
    using compiled = tree_plan<Given>;

    static constexpr refusal problem(const Rules& rules, stage when) {
        return rules.problem(when).refused() ? rules.problem(when) : range_solver(rules, when).excess(when);
    }

    static constexpr auto solver(const Rules& rules, stage when) {
        return planner(&rules, range_solver(rules, when));
    }
};

template <class Rules, class Costs>
solved_tree<Rules::is_threshold, weighting_of<Rules>::has_mean> plan_in(const planner<Rules, Costs>& work,
                                                                        flat_memory<uint64_t> memory) {
    const stored_values tree = work.stored();
    return {{},          memory.read(tree.offset),           work.shape(),
            work.cost(), cell_format::fitting(tree).bytes(), work.mean_cost()};
}

// These only label numbers in the compiler's message.
template <uint32_t Limit>
struct max_fails;

template <uint32_t Limit>
struct max_probes;

template <class Fails, class Probes>
struct would_suffice;

template <refusal Problem, auto Rules>
    requires(Problem.cause == error::no_plan)
inline constexpr type_list<
    would_suffice<max_fails<Rules.enough_by_probes().fails>, max_probes<Rules.enough_by_probes().probes>>,
    would_suffice<max_fails<Rules.enough_by_fails().fails>, max_probes<Rules.enough_by_fails().probes>>>
    labels_of<Problem, constant<Rules>>{};

} // namespace foregone::detail
