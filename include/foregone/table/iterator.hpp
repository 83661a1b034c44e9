// Goes through a table's slots.
#pragma once

#include <foregone/base/standard_names.hpp>
#include <foregone/base/traits.hpp>

namespace foregone::detail {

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

    constexpr value_type operator*() const { return table->entry(static_cast<uint32_t>(index)); }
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

} // namespace foregone::detail
