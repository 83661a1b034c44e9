// Checks in constant evaluation: `check` gives a report, `verified` raises it as a compile error.
#pragma once

#include <foregone/core/held.hpp>
#include <foregone/core/slicing.hpp>
#include <foregone/verify/guess_rules.hpp>
#include <foregone/verify/win_rules.hpp>

namespace foregone {
namespace detail {

template <class Subject, class Oracle, class Range>
struct check_start {
    static constexpr auto job() { return checker(probe_for(instance<Subject>, instance<Oracle>, Range{})); }
};

// These only label values in the compiler's message.
template <uint64_t Index>
struct at_index {};

template <auto Value>
struct got {};

template <auto Value>
struct expected {};

/// Compilers print narrow integers as characters.
template <storable Value>
constexpr auto printable(Value value) {
    if constexpr (integer<Value>) {
        return static_cast<conditional<signed_integer<Value>, long long, unsigned long long>>(value);
    } else {
        return value;
    }
}

} // namespace detail

/// Compares a table with an oracle while compiling, in slices. The oracle is a lambda with no captures,
/// another table, `known`, `known_sum` or `by_rules`; with none, the table's own rules.
template <detail::checkable Subject, class Oracle = detail::own_rules, class Range = detail::whole_table>
constexpr detail::any_report auto check(const Subject& /*table*/, const Oracle& /*oracle*/ = {},
                                        Range /*range*/ = {}) {
    if constexpr (!detail::stateless<Subject> || !detail::stateless<Oracle>) {
        static_assert(
            detail::never<Oracle>,
            "foregone: a check at compile time needs a static table, and an oracle with no captures; "
            "wrap a function as [](auto n) { return f(n); } and rules as by_rules<rules>");
        return report<bool, bool>{};
    } else {
        constexpr auto findings =
            detail::finished<detail::check_start<Subject, Oracle, Range>>::state.work.findings();
        return findings;
    }
}

/// True, or a compile error that shows the first index that differs and both values.
template <detail::checkable Subject, class Oracle = detail::own_rules, class Range = detail::whole_table>
constexpr bool verified(const Subject& table, const Oracle& oracle = {}, Range range = {}) {
    using namespace detail;
    if constexpr (stateless<Subject> && stateless<Oracle>) {
        constexpr auto found = check(Subject{}, Oracle{}, Range{});
        if constexpr (found.cause == error::wrong_value || found.cause == error::wrong_remoteness) {
            return sizeof(refuse<found.cause, at_index<found.index>, got<printable(found.got)>,
                                 expected<printable(found.expected)>>) != 0;
        } else if constexpr (!found.ok) {
            return sizeof(refuse<found.cause, at_index<found.index>>) != 0;
        }
        return found.ok;
    } else {
        return check(table, oracle, range).ok;
    }
}

} // namespace foregone
