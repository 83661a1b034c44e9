// What checks, views and writers ask of a table, which may be a class of the user's own.
#pragma once

#include <foregone/base/result.hpp>
#include <foregone/domain/range.hpp>

namespace foregone {

template <class Table>
concept lookup_table = requires(const Table table, uint32_t index) {
    { table.first() } -> detail::integer;
    requires detail::same_as<detail::unqualified<decltype(table[index])>, typename Table::value_type>;
    { table.at(index) } -> detail::same_as<result<typename Table::value_type>>;
    { table.last() } -> detail::integer;
    { table.bytes() } -> detail::integer;
    table.begin() != table.end();
};

namespace detail {

template <class Table>
concept our_table = requires { typename Table::domain_type; };

template <class Table>
concept any_table = our_table<Table> || lookup_table<Table>;

/// A function or a recurrence over a domain, which can be solved at run time too.
template <class Subject>
concept has_rule = requires { typename Subject::solved_domain; };

template <class Table>
concept periodic_table = requires(const Table table) { table.preperiod() + table.period(); };

/// A table that is not ours is over the range from its `first()` to its `last()`.
template <any_table Table>
constexpr auto domain_in(const Table& table) {
    if constexpr (our_table<Table>) {
        return table.domain();
    } else {
        using index = widened<decltype(table.first())>;
        const auto first = static_cast<index>(table.first()), last = static_cast<index>(table.last());
        const uint64_t span =
            last < first ? UINT64_MAX : static_cast<uint64_t>(last) - static_cast<uint64_t>(first);
        return range_domain<given_bounds<index, index, uint64_t>, index>{{first, last, span}};
    }
}

template <any_table Table>
using domain_type_of = decltype(domain_in(declared<Table>()));

/// The statements of one lookup.
template <class Table>
inline constexpr uint32_t lookup_cost = 400;

template <our_table Table>
inline constexpr uint32_t lookup_cost<Table> = Table::domain_type::cost + Table::read_cost;

template <any_table Table>
constexpr typename Table::value_type look_up(const Table& table, auto... index) {
    if constexpr (sizeof...(index) == 1) {
        return table.operator[](index...);
    } else {
        return table(index...);
    }
}

} // namespace detail
} // namespace foregone
