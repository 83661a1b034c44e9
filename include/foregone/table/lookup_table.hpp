// The one concept that verification, fallback, export and the catalogue use, and the members that
// every table derives from `first()`, `last()` and `[]`.
#pragma once

#include <foregone/base/refuse.hpp>
#include <foregone/base/result.hpp>
#include <foregone/base/standard_names.hpp>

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

/// Its indices are a `domain()`, whose entries lie in slots from 0: `entry(slot)` reads one.
template <class Table>
concept table_over_domain = requires { typename Table::domain_type; };

template <class Table>
concept any_table = table_over_domain<Table> || lookup_table<Table>;

/// A function or a recurrence over a domain, which can be solved at run time too.
template <class Subject>
concept has_rule = requires { typename Subject::solved_domain; };

// Not constexpr, so that a constant evaluation stops with this name in the message.
inline void foregone_index_is_outside_the_table() {}

/// An index outside the table does not compile as a constant.
FOREGONE_DETAIL_INLINE constexpr void require_inside(integer auto index, uint64_t first, uint64_t last) {
    if (FOREGONE_DETAIL_COMPILING && range_error(index, first, last) != error::none) {
        foregone_index_is_outside_the_table();
    }
}

template <class Table>
concept periodic_table =
    lookup_table<Table> && requires(const Table table) { table.preperiod() + table.period(); };

/// The last index that iteration, checks and export cover: `last()`, unless the table has no end.
template <class Table>
constexpr uint64_t last_listed(const Table& table) {
    if constexpr (requires { table.horizon(); }) {
        return table.horizon();
    } else {
        return is_negative(table.last()) ? 0 : static_cast<uint64_t>(table.last());
    }
}

/// The statements of one lookup.
template <class Table>
inline constexpr uint32_t lookup_cost = [] {
    if constexpr (requires { Table::read_cost; }) {
        return Table::read_cost;
    } else if constexpr (requires { typename Table::layout_type; }) {
        return Table::layout_type::traits.read_cost;
    } else {
        return uint32_t{400};
    }
}();

template <any_table Table>
constexpr typename Table::value_type look_up(const Table& table, auto... index) {
    if constexpr (table_over_domain<Table>) {
        return table(index...);
    } else {
        return table.operator[](index...);
    }
}

/// Random access; yields values, since packed cells have no address.
template <class Table>
struct table_iterator {
    using value_type = typename Table::value_type;
    using difference_type = int64_t;
    using reference = value_type;
    using pointer = void;
    using iterator_category = std::random_access_iterator_tag;

    const Table* table = nullptr;
    int64_t index = 0;

    constexpr value_type operator*() const {
        if constexpr (table_over_domain<Table>) {
            return table->entry(static_cast<uint32_t>(index));
        } else {
            return (*table)[index];
        }
    }

    constexpr value_type operator[](int64_t offset) const { return *(*this + offset); }

    constexpr table_iterator operator+(int64_t offset) const { return {table, index + offset}; }
    constexpr table_iterator operator-(int64_t offset) const { return {table, index - offset}; }
    constexpr int64_t operator-(table_iterator other) const { return index - other.index; }
    friend constexpr table_iterator operator+(int64_t offset, table_iterator at) { return at + offset; }

    constexpr table_iterator& operator+=(int64_t offset) { return *this = *this + offset; }
    constexpr table_iterator& operator-=(int64_t offset) { return *this = *this - offset; }
    constexpr table_iterator& operator++() { return *this += 1; }
    constexpr table_iterator& operator--() { return *this -= 1; }
    constexpr table_iterator operator++(int) { return {table, index++}; }
    constexpr table_iterator operator--(int) { return {table, index--}; }

    constexpr bool operator==(table_iterator other) const { return index == other.index; }
    constexpr bool operator<(table_iterator other) const { return index < other.index; }
    constexpr bool operator>(table_iterator other) const { return index > other.index; }
    constexpr bool operator<=(table_iterator other) const { return index <= other.index; }
    constexpr bool operator>=(table_iterator other) const { return index >= other.index; }
};

/// `Base` is there because the Microsoft ABI makes room for each empty base after the first.
template <class Table, class Value, class Base = type_list<>>
class table_interface : public Base {
public:
    using value_type = Value;

    [[nodiscard]] constexpr result<Value> at(integer_argument auto index) const {
        if (const error cause = range_error(index, self().first(), self().last()); cause != error::none) {
            return cause;
        }
        return self()[index];
    }

    [[nodiscard]] constexpr uint32_t size() const {
        return static_cast<uint32_t>(last_listed(self()) - self().first() + 1);
    }

    [[nodiscard]] constexpr table_iterator<Table> begin() const {
        return {&self(), static_cast<int64_t>(self().first())};
    }

    [[nodiscard]] constexpr table_iterator<Table> end() const {
        return {&self(), static_cast<int64_t>(last_listed(self())) + 1};
    }

private:
    [[nodiscard]] constexpr const Table& self() const { return static_cast<const Table&>(*this); }
};

/// More members for the tables of some rules, such as the moves of a game.
template <class Table, class Rules>
class members_from {};

} // namespace detail
} // namespace foregone
