// Finds the proof for a subject and an oracle, and runs it while compiling.
#pragma once

#include <foregone/base/held.hpp>
#include <foregone/check/oracles.hpp>
#include <foregone/domain/range.hpp>
#include <foregone/engine/compile_time.hpp>

namespace foregone {
namespace detail {

struct whole_table {};

constexpr index_span span_of(whole_table /*range*/) {
    return {0, UINT64_MAX};
}

template <auto First, auto Last>
constexpr index_span span_of(index_range<First, Last> /*range*/) {
    return {static_cast<uint64_t>(First), static_cast<uint64_t>(Last), false, First < decltype(First){},
            Last < decltype(Last){}};
}

template <class Range>
concept check_range = requires(Range indices) { span_of(indices); };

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

/// Asking raises its message, which is more to the point than the general one.
template <class Speaker, class Other>
concept says_what_it_needs = requires { Speaker::template say_what_it_needs<Other>(); };

/// The subject is asked first. Clang 14 stops at the first true part only within a concept.
template <class Subject, class Oracle>
concept either_says_what_it_needs =
    says_what_it_needs<Subject, Oracle> || says_what_it_needs<Oracle, Subject>;

/// In the same way this solves nothing more after a refusal.
template <class Subject, class Oracle>
concept either_was_refused = was_refused<Oracle> || was_refused<Subject>;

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
        constexpr bool has_rows =
            requires { requires class_type<typename domain_type_of<Subject>::index_type>; };
        constexpr bool uses_all =
            (proof_for<Subject, Oracle>::traits.takes_range && !has_rows) || same_as<Range, whole_table>;
        static_assert(
            uses_all,
            "foregone: known values, plans, solutions, steps and grids take no range, and nor do words");
        return uses_all;
    } else if constexpr (either_says_what_it_needs<Subject, Oracle>) {
        return false;
    } else {
        static_assert(!same_as<Oracle, own_rules>,
                      "foregone: this has no rules of its own that can check it; give an oracle, "
                      "such as by_rules<rules>, or for a solved plan the rules of its search");
        static_assert(same_as<Oracle, own_rules>,
                      "foregone: this oracle cannot check this subject; a table takes its rules, another "
                      "table, known, known_sum, a property such as holds or close_to, or a function of the "
                      "index that gives the same kind of value");
        return false;
    }
}

/// The job that makes a check. Rules that are made here are copied by their proof.
template <class Range, class Subject, class Oracle>
constexpr auto checker_for(const Subject& subject, const Oracle& oracle, bool compiling = false) {
    constexpr index_span span = span_of(Range{});
    return checker(proof_for<Subject, Oracle>(subject, oracle_for(subject, oracle), span), compiling);
}

template <class Subject, class Oracle, class Range>
struct check_task {
    using after = void;
    static constexpr auto job() { return checker_for<Range>(instance<Subject>, instance<Oracle>, true); }
};

// These only label values in the compiler's message, which would print narrow integers as characters.
template <auto... Value>
struct got;

template <auto... Value>
struct expected;

template <auto... Value>
struct before_it;

template <auto... Value>
struct comes_back_as;

/// `Source` has a static `value`. check/labels.hpp specialises this for floats and structs.
template <template <auto...> class Label, class Source, class Type = unqualified<decltype(Source::value)>>
struct value_label {
    using type = Label<static_cast<conditional<integer<Type>, widened<Type>, Type>>(Source::value)>;
};

template <class Subject, class Oracle, class Range>
constexpr auto findings_of() {
    if constexpr (!makes_a_check<Subject, Oracle, Range>()) {
        return report<stand_in, stand_in>{};
    } else if constexpr (either_was_refused<Subject, Oracle>) {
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

template <auto Member, class... Check>
struct finding {
    static constexpr auto value = findings_of<Check...>().*Member;
};

template <template <auto...> class Label, auto Member, class... Check>
using label_for = typename value_label<Label, finding<Member, Check...>>::type;

template <class... Check>
constexpr auto is_verified() {
    constexpr auto found = findings_of<Check...>();
    constexpr error why = found.cause;
    if constexpr (!found.ok) {
        using values = unqualified<decltype(found)>;
        using index = typename index_label<found.index>::type;
        if constexpr (why == error::wrong_value || why == error::wrong_remoteness ||
                      why == error::not_least || why == error::too_far) {
            refuse<why, index, label_for<got, &values::got, Check...>,
                   label_for<expected, &values::expected, Check...>>();
        } else if constexpr (why == error::out_of_order) {
            refuse<why, index, label_for<got, &values::got, Check...>,
                   label_for<before_it, &values::expected, Check...>>();
        } else if constexpr (why == error::not_inverse) {
            refuse<why, index, label_for<got, &values::got, Check...>,
                   label_for<comes_back_as, &values::expected, Check...>>();
        } else if constexpr (why == error::does_not_hold || why == error::not_a_permutation) {
            refuse<why, index, label_for<got, &values::got, Check...>>();
        } else {
            refuse<why, index>();
        }
    }
    return true;
}

} // namespace detail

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
