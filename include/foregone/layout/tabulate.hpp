// A table of any constexpr function.
#pragma once

#include <foregone/layout/table.hpp>

namespace foregone {
namespace detail {

// The index is passed as uint64_t; a function that takes a narrower type should not draw a warning here.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wsign-conversion"
template <class Function>
constexpr auto call_with_index(const Function& function, uint64_t index) {
    return function(index);
}
#pragma GCC diagnostic pop

template <class Function>
using value_made_by = decltype(call_with_index(some<Function>(), 0));

template <class Function>
struct function_rules {
    using value_type = value_made_by<Function>;

    constexpr value_type operator()(uint64_t n) const { return call_with_index(Function{}, n); }

    static constexpr uint32_t first() { return 0; }

    /// One answer stops at 2^31 - 1 so that a function of `int` is never given a truncated index.
    static constexpr uint64_t largest(stage when) {
        return when == stage::compiled_table   ? 200'000
               : when == stage::run_time_table ? 100'000'000
                                               : INT32_MAX;
    }

    static constexpr evaluation<function_rules, value_type, true> solver(uint32_t last) {
        return {{}, 0, last + 1, 32};
    }

    static constexpr closed_form<function_rules> answer_solver(uint64_t /*n*/) { return {}; }
};

template <class Function>
constexpr auto rules_of_function() {
    if constexpr (!stateless<Function>) {
        static_assert(never<Function>,
                      "foregone: tabulate needs a lambda with no captures; wrap a function as "
                      "[](auto n) { return f(n); }");
        return function_rules<decltype([](uint64_t) { return 0; })>{};
    } else if constexpr (!storable<value_made_by<Function>>) {
        static_assert(never<Function>, "foregone: a table holds integers, enums or bools of at most 64 bits; "
                                       "scale fractions to integers");
        return function_rules<decltype([](uint64_t) { return 0; })>{};
    } else {
        return function_rules<Function>{};
    }
}

} // namespace detail

/// A table of `function(0)` to `function(N)`, for a constexpr lambda with no captures.
template <int64_t N, table_layout Layout = packed, class Function>
constexpr lookup_table auto tabulate(Function /*function*/) {
    return table<detail::rules_of_function<Function>(), N, Layout>;
}

} // namespace foregone
