// Finds the proof for a subject and an oracle, and runs it while compiling.
#pragma once

#include <foregone/base/held.hpp>
#include <foregone/check/oracles.hpp>
#include <foregone/engine/compile_time.hpp>

namespace foregone {
namespace detail {

template <uint64_t First, uint64_t Last, bool Whole = false>
struct index_range {
    static constexpr index_span span{First, Last, {}, Whole};
};

using whole_table = index_range<0, UINT64_MAX, true>;

template <class Range>
concept check_range = same_as<decltype(Range::span), const index_span>;

/// What the subject is really compared with.
constexpr auto& oracle_for(const auto& /*subject*/, const auto& oracle) {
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
    proof<Subject, unqualified<decltype(oracle_for(declared<const Subject>(), declared<Oracle>()))>>;

/// Whether these arguments make a check, with our message if not. A refused subject has had its own.
template <class Subject, class Oracle, class Range>
constexpr auto makes_a_check() {
    constexpr bool quiet = same_as<Subject, stand_in> || same_as<Oracle, stand_in>;
    constexpr bool in_order = !check_range<Oracle> && check_range<Range>;
    static_assert(in_order, "foregone: a check takes a subject, an oracle and then range<First, Last>; "
                            "for part of a table by its own rules, write {} as the oracle");
    if constexpr (quiet || !in_order) {
        return false;
    } else if constexpr (requires { proof_for<Subject, Oracle>::traits; }) {
        constexpr bool uses_all = proof_for<Subject, Oracle>::traits.takes_range || Range::span.whole;
        static_assert(uses_all, "foregone: known values, plans and solutions take no range");
        return uses_all;
    } else {
        static_assert(!same_as<Oracle, own_rules>,
                      "foregone: this has no rules of its own that can check it; give an oracle, "
                      "such as by_rules<rules>, or for a solved plan the rules of its search");
        static_assert(same_as<Oracle, own_rules>,
                      "foregone: this oracle cannot check this subject; a table takes its rules, another "
                      "table, known, known_sum, or a function that gives an integer, enum or bool");
        return false;
    }
}

/// The job that makes a check. Rules that are made here are copied by their proof.
template <class Range, class Subject, class Oracle>
constexpr auto checker_for(const Subject& subject, const Oracle& oracle, bool compiling = false) {
    constexpr index_span span = Range::span;
    return checker(proof_for<Subject, Oracle>(subject, oracle_for(subject, oracle), span), compiling);
}

template <class Subject, class Oracle, class Range>
struct check_task {
    using after = void;
    static constexpr auto job() { return checker_for<Range>(instance<Subject>, instance<Oracle>, true); }
};

// These only label values in the compiler's message, which would print narrow integers as characters.
template <uint64_t Index>
struct at_index;

template <auto Value>
struct got;

template <auto Value>
struct expected;

template <auto Value, class Type = decltype(Value)>
inline constexpr conditional<integer<Type>, widened<Type>, Type> printable = Value;

template <class Subject, class Oracle, class Range>
constexpr auto findings_of() {
    // A constraint, unlike an expression, does not look past its first true part, and so solves nothing more.
    if constexpr (!makes_a_check<Subject, Oracle, Range>()) {
        return report<stand_in, stand_in>{};
    } else if constexpr (requires { requires was_refused<Oracle> || was_refused<Subject>; }) {
        return report<stand_in, stand_in>{};
    } else if constexpr (stateless<Subject> && stateless<Oracle>) {
        using task = check_task<Subject, Oracle, Range>;
        constexpr auto found = result_of<task, &decltype(task::job())::findings>;
        return found;
    } else {
        static_assert(
            never<Subject>,
            "foregone: a check at compile time needs a static table, and an oracle with no "
            "captures; wrap a function as [](auto n) { return f(n); } and rules as by_rules<rules>");
        return report<stand_in, stand_in>{};
    }
}

template <class Subject, class Oracle, class Range>
constexpr auto is_verified() {
    constexpr auto found = findings_of<Subject, Oracle, Range>();
    constexpr error why = found.cause;
    if constexpr (why == error::wrong_value || why == error::wrong_remoteness || why == error::not_least) {
        refuse<why, at_index<found.index>, got<printable<found.got>>, expected<printable<found.expected>>>();
    } else if constexpr (!found.ok) {
        refuse<why, at_index<found.index>>();
    }
    return true;
}

} // namespace detail

/// The indices First to Last, both included.
template <uint64_t First, uint64_t Last>
inline constexpr detail::index_range<First, Last> range{};

/// Compares a table, plan or solution with an oracle while compiling, in slices, and gives a `report`.
template <class Subject, class Oracle = detail::own_rules, class Range = detail::whole_table>
constexpr auto check(const Subject& /*subject*/, const Oracle& /*oracle*/ = {}, Range /*range*/ = {}) {
    return detail::findings_of<Subject, Oracle, Range>();
}

/// True, or a compile error that shows the first index that differs and both values.
template <class Subject, class Oracle = detail::own_rules, class Range = detail::whole_table>
constexpr auto verified(const Subject& /*subject*/, const Oracle& /*oracle*/ = {}, Range /*range*/ = {}) {
    return detail::is_verified<Subject, Oracle, Range>();
}

} // namespace foregone
