// A table of any constexpr function.
#pragma once

#include <foregone/base/parameters.hpp>
#include <foregone/table/filling.hpp>
#include <foregone/table/static_table.hpp>

namespace foregone {
namespace detail {

template <class Function>
struct function_rules {
    using value_type = value_made_by<Function>;
    using tabulated_function = Function;

    struct call {
        constexpr value_type operator()(uint64_t n) const { return call_with_index(Function{}, n); }
    };

    static constexpr uint32_t first() { return 0; }
    static constexpr refusal problem() { return {}; }
    static constexpr uint64_t largest(stage when) { return limit_at(when, 200'000, 100'000'000, INT32_MAX); }
};

template <class Function>
inline constexpr uint64_t largest_index<function_rules<Function>> = largest_argument<Function>;

template <class Function>
struct solvers<function_rules<Function>> {
    using call = typename function_rules<Function>::call;

    static constexpr closed_form<call> answer(auto /*rules*/, uint64_t /*n*/) { return {}; }
    static constexpr filling<counted_indices, each_by_itself<Function>, value_made_by<Function>>
    table(auto /*rules*/, uint32_t last) {
        return {{last + 1}, {}};
    }
};

} // namespace detail

/// A `lookup_table` of `function(0)` to `function(N)`, for a constexpr lambda with no captures.
template <int64_t N, class Layout = packed, class Function>
constexpr auto tabulate([[maybe_unused]] Function function) {
    using namespace detail;
    if constexpr (!stateless<Function> || !index_function<Function>) {
        static_assert(never<Function>,
                      "foregone: tabulate needs a lambda with no captures that takes an integer; "
                      "wrap a function as [](auto n) { return f(n); }");
        return stand_in{};
    } else if constexpr (!storable<value_made_by<Function>>) {
        return general_tables<Layout>::template make<N>(function);
    } else {
        return table_for<function_rules<Function>{}, N, Layout>();
    }
}

} // namespace foregone
