// The one form of plan for priced searches: an empty handle to a tree in flash.
#pragma once

#include <foregone/guess/planner.hpp>

namespace foregone {
namespace detail {

/// What a plan derives from `shape()` and `offset(node)`. A cursor holds a `Handle`, which is the plan
/// itself if that is empty.
template <class Plan, class Index, bool IsThreshold, class Handle = Plan>
class search_interface {
public:
    using index_type = Index;
    using cursor = conditional<IsThreshold, threshold_cursor<Handle>, guess_cursor<Handle>>;
    static constexpr bool is_threshold = IsThreshold;

    /// The lowest and highest number or level.
    [[nodiscard]] constexpr uint32_t first() const { return self().shape().first; }
    [[nodiscard]] constexpr uint32_t last() const { return first() + (self().shape().count - 1); }
    [[nodiscard]] constexpr bool mirrored() const { return self().shape().mirrored; }

    [[nodiscard]] constexpr Index split(candidates<Index> left) const {
        return static_cast<Index>(left.low + self().offset(left.node));
    }

    [[nodiscard]] constexpr cursor start() const {
        return {Handle(self()), 1, static_cast<Index>(self().shape().count + (IsThreshold ? 1 : 0))};
    }

private:
    [[nodiscard]] constexpr const Plan& self() const { return static_cast<const Plan&>(*this); }
};

template <class Plan>
concept tree_plan = requires(const Plan plan) {
    plan.shape();
    plan.offset(0);
};

// These only label numbers in the compiler's message.
template <uint32_t Limit>
struct max_fails {};

template <uint32_t Limit>
struct max_probes {};

template <class Fails, class Probes>
struct would_suffice {};

template <auto Rules>
constexpr bool valid_search() {
    if constexpr (constexpr refusal problem = Rules.problem(stage::compiled_table);
                  problem.cause == error::no_plan) {
        using more_probes = would_suffice<max_fails<Rules.enough_by_probes().fails>,
                                          max_probes<Rules.enough_by_probes().probes>>;
        using more_fails = would_suffice<max_fails<Rules.enough_by_fails().fails>,
                                         max_probes<Rules.enough_by_fails().probes>>;
        return sizeof(refuse<error::no_plan, more_probes, more_fails>) == 0;
    } else {
        return require<problem>();
    }
}

template <auto Rules>
struct plan_start {
    static constexpr auto costs = Rules.costs(stage::compiled_table);
    static constexpr auto job() { return planner<plain<decltype(Rules)>, costs.page_shift()>(&Rules, costs); }
};

/// The solved tree, as values for `flash_cells`.
template <auto Rules>
struct planned_values : compiled_values<plan_start<Rules>> {
    static constexpr uint64_t cost = finished<plan_start<Rules>>::state.work.cost();
};

struct no_planned_values : no_values {
    static constexpr uint64_t cost = 0;
};

template <auto Rules>
constexpr bool plans_cleanly() {
    if constexpr (valid_search<Rules>()) {
        return require<finished<plan_start<Rules>>::state.work.problem()>();
    } else {
        return false;
    }
}

template <auto Rules>
using plan_values = conditional<plans_cleanly<Rules>(), planned_values<Rules>, no_planned_values>;

template <auto Rules>
inline constexpr search_shape shape_of = valid_search<Rules>() ? Rules.shape() : search_shape{};

/// Naming this type validates the rules; only the bodies of its members solve them.
template <auto Rules>
class search_plan : public search_interface<search_plan<Rules>,
                                            unsigned_with<bit_width(uint64_t{shape_of<Rules>.count} + 1)>,
                                            decltype(Rules)::is_threshold> {
    // Scalars, since an object that is read at run time would take RAM on AVR.
    static constexpr uint32_t first_number = shape_of<Rules>.first;
    static constexpr uint32_t count = shape_of<Rules>.count;
    static constexpr bool is_mirrored = shape_of<Rules>.mirrored;

public:
    static constexpr const auto& rules() { return Rules; }
    static constexpr search_shape shape() {
        search_shape made;
        made.first = first_number;
        made.count = count;
        made.mirrored = is_mirrored;
        return made;
    }

    /// The most that following the plan can cost. No plan within the limits has a lower worst case.
    static constexpr uint64_t cost() { return plan_values<Rules>::cost; }
    static constexpr uint32_t bytes() { return flash_cells<plan_values<Rules>>::bytes; }

    static constexpr uint32_t offset(uint32_t node) {
        using cells = flash_cells<plan_values<Rules>>;
        return cells::read(static_cast<typename cells::index_type>(node));
    }
};

} // namespace detail

/// The best plan for `guess::between`, `guess::priced`, `threshold::levels` or `threshold::priced`.
template <detail::search_rules auto Rules>
FOREGONE_DETAIL_FLASH inline constexpr detail::search_plan<Rules> plan{};

} // namespace foregone
