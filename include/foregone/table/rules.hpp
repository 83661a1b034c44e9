// Rules say what a table's values are, and nothing of how to find them. They are structural values, so the
// same one is a template argument or a run-time argument.
#pragma once

#include <foregone/base/error.hpp>

namespace foregone::detail {

enum class stage : uint8_t { compiled_table, run_time_table, one_answer };

/// In place of rules: those that a table, plan or solution has itself.
struct own_rules {};

/// The limit that applies `when`.
constexpr uint64_t limit_at(stage when, uint64_t compiled, uint64_t solved, uint64_t answered = UINT64_MAX) {
    return when == stage::compiled_table ? compiled : when == stage::run_time_table ? solved : answered;
}

/// `largest` is the stated limit on N, and `problem` refuses rules that were built from bad input.
template <class Rules>
concept table_rules = requires(const Rules rules) {
    typename Rules::value_type;
    rules.first();
    rules.largest(stage::compiled_table);
    { rules.problem() } -> same_as<refusal>;
};

/// Values that repeat with this preperiod and period, and are right up to `last_to_check`, are right for
/// ever. No value looks further back than `lookback()`, where the rules have columns.
template <class Rules>
concept repeating_rules = requires(const Rules rules, uint32_t size) { rules.last_to_check(size, size); };

/// What a parameter of the user's function can hold, for rules that have one.
template <class Rules>
inline constexpr uint64_t largest_index = UINT64_MAX;

/// Checks the rules and the size before any solving.
template <table_rules Rules>
constexpr refusal validate(const Rules& rules, integer auto last, stage when) {
    const error cause = range_error(last, rules.first(), rules.largest(when));
    const int64_t size = saturated(last);
    const refusal outside = cause == error::past_last
                                ? refusal{error::past_limit, size, saturated(rules.largest(when))}
                                : refusal{cause, size, rules.first()};
    const refusal narrow{error::narrow_parameter, size, saturated(largest_index<Rules>)};
    return either(either(rules.problem(), outside), exceeds(last, largest_index<Rules>) ? narrow : refusal{});
}

/// Another column of the same solution, such as its moves. Reading it costs more than solving does.
template <class Base, class Name, uint32_t LargestCompiled = 20'000>
struct column_rules {
    using value_type = uint32_t;
    using column_name = Name;

    Base base;

    constexpr uint32_t first() const { return base.first(); }
    constexpr refusal problem() const { return base.problem(); }
    constexpr uint64_t largest(stage when) const {
        return smaller(base.largest(when), limit_at(when, LargestCompiled, UINT64_MAX));
    }

    /// The same column of other rules.
    constexpr auto of(auto other) const {
        return column_rules<decltype(other), Name, LargestCompiled>{other};
    }
};

template <class Rules>
concept is_column = requires { typename Rules::column_name; };

/// The rules whose solver does the work.
template <table_rules Rules>
constexpr auto root_of(const Rules& rules) {
    if constexpr (is_column<Rules>) {
        return rules.base;
    } else {
        return rules;
    }
}

template <class Rules>
using root_type = decltype(root_of(declared<Rules>()));

/// Rules whose type depends on how they were written specialise this, so that equal rules share a table.
template <auto Rules>
inline constexpr auto normal_form = Rules;

template <auto Rules>
    requires is_column<unqualified<decltype(Rules)>>
inline constexpr auto normal_form<Rules> = Rules.of(normal_form<Rules.base>);

} // namespace foregone::detail
