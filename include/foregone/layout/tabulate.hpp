// Tables of things that are not games: any constexpr function, or data from elsewhere.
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

template <class Array>
constexpr uint32_t length_of(const Array& array) {
    if constexpr (requires { array.size(); }) {
        return static_cast<uint32_t>(array.size());
    } else {
        return static_cast<uint32_t>(sizeof(array) / sizeof(array[0]));
    }
}

template <const auto& Array, uint32_t First>
class adopted_array : public table_interface<adopted_array<Array, First>, plain<decltype(Array[0])>> {
    static_assert(length_of(Array) > 0, "foregone: adopt needs an array with at least one element");

public:
    static constexpr uint32_t first() { return First; }
    static constexpr uint32_t last() { return First + length_of(Array) - 1; }
    static constexpr uint32_t bytes() { return static_cast<uint32_t>(length_of(Array) * sizeof(Array[0])); }

    template <integer Index>
    constexpr plain<decltype(Array[0])> operator[](Index index) const {
        if (__builtin_is_constant_evaluated() && range_error(index, first(), last()) != error::none) {
            foregone_index_is_outside_the_table();
        }
        return Array[static_cast<size_t>(static_cast<uint32_t>(index) - First)];
    }
};

} // namespace detail

/// A table of `function(0)` to `function(N)`, for a constexpr lambda with no captures.
template <int64_t N, table_layout Layout = packed, class Function>
constexpr lookup_table auto tabulate(Function /*function*/) {
    return table<detail::rules_of_function<Function>(), N, Layout>;
}

/// A static array (built-in or std::array) seen as a table whose first index is `First`. The data stays
/// where it is; `tabulate` over it makes a packed copy in flash.
template <const auto& Array, uint32_t First = 0>
    requires detail::storable<detail::plain<decltype(Array[0])>>
inline constexpr detail::adopted_array<Array, First> adopt{};

} // namespace foregone
