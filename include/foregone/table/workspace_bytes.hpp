// The buffer that is enough for any call about a table at run time. Each is 0 if the call would be refused.
#pragma once

#include <foregone/store/solved_size.hpp>
#include <foregone/table/fallback.hpp>

namespace foregone {
namespace detail {

template <class Layout, class Rules>
concept layout_for = table_layout<Layout> && table_rules<Rules> && suits_layout<Rules, Layout>();

template <has_rule Subject>
constexpr auto takes_a_size() {
    constexpr bool rises = has_rising_range<Subject>;
    static_assert(rises, "foregone: only a rising range of integers takes a size; leave it out");
    return rises;
}

template <has_rule Subject>
constexpr size_t bytes_to_solve(const Subject& subject, const auto& indices) {
    return buffer_size(bytes_to_store<typename Subject::value_type, typename Subject::layout_type>(
        filling_over(subject, indices)));
}

} // namespace detail

/// For `solve<Layout>(rules, last, buffer)`.
template <class Layout, class Rules, detail::integer Size>
    requires detail::layout_for<Layout, Rules>
constexpr size_t workspace_bytes(const Rules& rules, Size last) {
    using namespace detail;
    using value = typename Rules::value_type;
    constexpr bool endless = same_as<Layout, periodic>;
    if (validate(rules, last, stage::run_time_table).refused()) {
        return 0;
    }
    const auto solver = table_solver<endless>(rules, static_cast<uint32_t>(last));
    if constexpr (needs_reading<Rules, Layout>) {
        const flat_memory<typename decltype(solver)::cell> memory;
        const auto read = reading<endless>(rules, static_cast<uint32_t>(last), solver, memory);
        return buffer_size(bytes_for(solver) +
                           bytes_to_store<value, conditional<endless, packed, Layout>>(read));
    } else {
        return buffer_size(bytes_to_store<value, Layout>(solver));
    }
}

/// For `solve(rules, n, buffer)` and for `answer`.
template <detail::table_rules Rules, detail::integer Size>
constexpr size_t workspace_bytes(const Rules& rules, Size n) {
    return detail::larger(workspace_bytes<packed>(rules, n), answer_bytes(rules, n));
}

/// For `solve(subject, buffer)`.
template <detail::has_rule Subject>
constexpr size_t workspace_bytes(const Subject& subject) {
    return detail::bytes_to_solve(subject, typename Subject::solved_domain{});
}

/// For `solve(subject, last, buffer)` and for its fallback, which never needs more. `Layout` can only be its
/// own.
template <class... Layout, detail::has_rule Subject, detail::integer Size>
    requires(detail::same_as<Layout, typename Subject::layout_type> && ...)
constexpr size_t workspace_bytes(const Subject& subject, Size last) {
    if constexpr (detail::takes_a_size<Subject>()) {
        const detail::reaching<Subject> whole(last);
        return whole.problem.refused() ? 0 : detail::bytes_to_solve(subject, whole.indices);
    }
    return 1;
}

/// A game's table has only its fallback.
template <detail::table_with_rules Table, detail::integer Size>
constexpr size_t workspace_bytes(Table table, Size n) {
    return answer_bytes(table, n);
}

FOREGONE_DETAIL_USAGE(workspace_bytes,
                      "rules or a static table with an integer; or a recurrence, a search or a game alone")

} // namespace foregone
