// Puts any lookup table into a C header, in any layout.
#pragma once

#include <foregone/io/c_values.hpp>
#include <foregone/table/lookup_table.hpp>

namespace foregone::detail {

/// The layout that the subject has itself.
struct own_layout {};

template <class Layout, class Own>
using layout_or = conditional<same_as<Layout, own_layout>, Own, Layout>;

/// A periodic table's one period is packed.
template <class Table>
packed layout_of(const Table& table);

template <class Table>
    requires(!Table::layout_type::traits.endless)
typename Table::layout_type layout_of(const Table& table);

/// A periodic table stores its first period, and folds n into it.
template <class Layout, lookup_table Table>
std::string add_table(c_header& header, const std::string& name, const Table& table) {
    uint64_t count = uint64_t{table.last()} - table.first() + 1;
    std::string offset = "n - " + c_constant(table.first());
    if constexpr (periodic_table<Table>) {
        count = uint64_t{table.preperiod()} + table.period();
        const c_fields fields{{"end", count}, {"start", table.preperiod()}, {"period", table.period()}};
        offset = header.fill(fields, "n < @end@ ? n : @start@ + (n - @start@) % @period@");
    }
    const auto read = [&table](uint64_t i) { return table[table.first() + i]; };
    return add_values<Layout>(header, name, count, read, table.last(), offset);
}

/// A table on its own also gets its bounds and `$_at(n, &value)`, which checks n before narrowing it.
template <class Layout, lookup_table Table>
void describe_in_c(c_header& header, const Table& table, Layout /*layout*/) {
    c_fields fields{{"first", table.first()}, {"last", table.last()}, {"n", c_index_type(table.last())}};
    fields["value"] = add_table<layout_or<Layout, decltype(layout_of(table))>>(header, "$", table);
    if constexpr (same_as<typename Table::value_type, outcome>) {
        header.add_code("\n/* For the player to move: 0 is a loss, 1 a win, 2 a draw. */");
    }
    header.add_code(fields, R"(
#define $_FIRST @first@
#define $_LAST @last@

/* $_get does not check n. This returns 0 if n is outside the table. */
static inline int $_at(uint64_t n, @value@ *value) {
    if (n - $_FIRST > $_LAST - $_FIRST) return 0;
    *value = $_get((@n@)n);
    return 1;
}
)");
}

} // namespace foregone::detail
