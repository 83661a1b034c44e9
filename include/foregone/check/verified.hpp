// Finds the proof for a subject and an oracle, and runs it while compiling.
#pragma once

#include <foregone/base/held.hpp>
#include <foregone/check/oracles.hpp>
#include <foregone/engine/compile_time.hpp>

namespace foregone {
namespace detail {

struct own_rules {};

struct whole_table {
    static constexpr index_span span{0, UINT64_MAX};
};

template <uint64_t First, uint64_t Last>
struct index_range {
    static constexpr index_span span{First, Last, {}, false};
};

template <class Range>
concept check_range = same_as<decltype(Range::span), const index_span>;

/// What the subject is really compared with.
constexpr const auto& oracle_for(const auto& /*subject*/, const auto& oracle) {
    return oracle;
}

template <auto Rules>
constexpr const auto& oracle_for(const auto& /*subject*/, const constant<Rules>& /*oracle*/) {
    return Rules;
}

template <class Subject>
    requires requires(const Subject subject) { subject.rules(); }
constexpr decltype(auto) oracle_for(const Subject& subject, const own_rules& /*oracle*/) {
    return subject.rules();
}

template <class Subject, class Oracle>
using proof_for =
    proof<Subject, unqualified<decltype(oracle_for(declared<const Subject>(), declared<const Oracle>()))>>;

/// Whether these arguments make a check, with our message if not.
template <class Subject, class Oracle, class Range>
constexpr auto makes_a_check() {
    if constexpr (same_as<Subject, stand_in> || same_as<Oracle, stand_in>) {
        return false;
    } else if constexpr (check_range<Oracle> || !check_range<Range>) {
        static_assert(never<Range>,
                      "foregone: a check takes a subject, an oracle and then range<First, Last>; "
                      "for part of a table by its own rules, write {} as the oracle");
        return false;
    } else if constexpr (requires { proof_for<Subject, Oracle>::traits; }) {
        constexpr bool uses_all = proof_for<Subject, Oracle>::traits.takes_range || Range::span.whole;
        static_assert(uses_all,
                      "foregone: known values, plans and solutions are checked whole, and take no range");
        return uses_all;
    } else if constexpr (same_as<Oracle, own_rules>) {
        static_assert(never<Subject>,
                      "foregone: this has no rules of its own that can check it; give an oracle, "
                      "such as by_rules<rules>, or for a solved plan the rules of its search");
        return false;
    } else {
        static_assert(never<Oracle>,
                      "foregone: this oracle cannot check this subject; a table takes its rules, another "
                      "table, known, known_sum, or a function that gives an integer, enum or bool");
        return false;
    }
}

/// The job that makes a check. Rules that are made here are copied by their proof.
template <class Subject, class Oracle, class Range>
constexpr auto checker_for(const Subject& subject, const Oracle& oracle, Range /*range*/,
                           bool compiling = false) {
    constexpr index_span span = Range::span;
    return checker(proof_for<Subject, Oracle>(subject, oracle_for(subject, oracle), span), compiling);
}

template <class Subject, class Oracle, class Range>
struct check_task {
    using after = void;
    static constexpr auto job() { return checker_for(instance<Subject>, instance<Oracle>, Range{}, true); }
};

// These only label values in the compiler's message, which would print narrow integers as characters.
template <uint64_t Index>
struct at_index;

template <auto Value>
struct got;

template <auto Value>
struct expected;

template <storable Value>
constexpr conditional<integer<Value>, widened<Value>, Value> printable(Value value) {
    return value;
}

template <class Subject, class Oracle, class Range>
constexpr auto findings_of() {
    if constexpr (!makes_a_check<Subject, Oracle, Range>()) {
        return report<stand_in, stand_in>{};
    } else if constexpr (!stateless<Subject> || !stateless<Oracle>) {
        static_assert(
            never<Oracle>,
            "foregone: a check at compile time needs a static table, and an oracle with no captures; "
            "wrap a function as [](auto n) { return f(n); } and rules as by_rules<rules>");
        return report<stand_in, stand_in>{};
    } else if constexpr (was_refused<Subject> || was_refused<Oracle>) {
        return report<stand_in, stand_in>{};
    } else {
        using task = check_task<Subject, Oracle, Range>;
        constexpr auto found = result_of<task, &decltype(task::job())::findings>;
        return found;
    }
}

} // namespace detail

/// The indices First to Last, both included.
template <uint64_t First, uint64_t Last>
inline constexpr detail::index_range<First, Last> range{};

/// Compares a table, plan or solution with an oracle while compiling, in slices, and gives a `report`. The
/// oracle is a lambda with no captures, another table, `known`, `known_sum` or `by_rules`; with none, its own
/// rules.
template <class Subject, class Oracle = detail::own_rules, class Range = detail::whole_table>
constexpr auto check(const Subject& /*subject*/, const Oracle& /*oracle*/ = {}, Range /*range*/ = {}) {
    return detail::findings_of<Subject, Oracle, Range>();
}

/// True, or a compile error that shows the first index that differs and both values.
template <class Subject, class Oracle = detail::own_rules, class Range = detail::whole_table>
constexpr detail::same_as<bool> auto verified(const Subject& /*subject*/, const Oracle& /*oracle*/ = {},
                                              Range /*range*/ = {}) {
    using namespace detail;
    constexpr auto found = findings_of<Subject, Oracle, Range>();
    if constexpr (found.cause == error::wrong_value || found.cause == error::wrong_remoteness ||
                  found.cause == error::not_least) {
        refuse<found.cause, at_index<found.index>, got<printable(found.got)>,
               expected<printable(found.expected)>>();
    } else if constexpr (!found.ok) {
        refuse<found.cause, at_index<found.index>>();
    }
    return true;
}

} // namespace foregone
