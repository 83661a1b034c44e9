// From the rules of any search to its plan, while compiling.
#pragma once

#include <foregone/base/refuse.hpp>
#include <foregone/games/play/cursor.hpp>
#include <foregone/table/rules.hpp>

namespace foregone {

/// A best first guess or probe, counting from 1, and the cost of the search.
struct opening {
    uint32_t first_try = 0;
    uint64_t cost = 0;
};

namespace detail {

inline constexpr uint32_t unlimited = UINT32_MAX;

struct search_limits {
    uint32_t fails = unlimited;
    uint32_t probes = unlimited;
    bool pays_last = false;
};

/// What one try costs if the answer keeps the candidates below it, or those above.
struct try_prices {
    uint64_t below = 0;
    uint64_t above = 0;
    bool negative = false;
};

/// `prices(index)` are those of the try at `index`, counting from 1.
template <class Rules>
concept search_rules = requires(const Rules rules) {
    Rules::is_threshold;
    { rules.shape() } -> same_as<search_shape>;
    { rules.limits() } -> same_as<search_limits>;
    { rules.prices(1) } -> same_as<try_prices>;
};

/// Each kind of search specialises this, with:
///   compiled<Rules>                     an empty handle to the static plan
///   problem(rules, stage)               a refusal, read before anything else
///   solver(rules, stage)                the job that finds it at run time; the rules must outlive the work
/// `plan_in(job, memory)` gives a small value that reads that job's memory as a plan.
/// For a run_time_table, the job's `opening_for(memory, count)` is for the first `count` numbers alone.
template <class Rules>
struct planning;

template <auto Rules>
constexpr auto plan_for() {
    using rules = unqualified<decltype(Rules)>;
    if constexpr (!search_rules<rules>) {
        static_assert(same_as<rules, stand_in>, "foregone: plan takes the rules of a search, such as "
                                                "guess::between(1, 9) or threshold::levels(9)");
        return stand_in{};
    } else if constexpr (require<planning<rules>::problem(Rules, stage::compiled_table), constant<Rules>>()) {
        return typename planning<rules>::template compiled<Rules>{};
    } else {
        return stand_in{};
    }
}

} // namespace detail

/// The best plan for a search. Naming it validates the rules, and using it solves them.
template <auto Rules>
FOREGONE_DETAIL_FLASH inline constexpr auto plan = detail::plan_for<Rules>();

} // namespace foregone
