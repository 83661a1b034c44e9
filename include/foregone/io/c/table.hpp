// Puts any lookup table into a C header, in any layout.
#pragma once

#include <foregone/io/c/values.hpp>
#include <foregone/layout/unpacked.hpp>
#include <foregone/table/lookup_table.hpp>

#include <vector>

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

/// As `add_values`, for `unpacked` too: that is `<name>_data`, with the values' own width and no bias.
template <class Layout, class Read>
std::string add_numbers(c_header& header, const std::string& name, uint64_t count, Read read,
                        uint64_t last = 0, const std::string& offset = "n") {
    if constexpr (Layout::traits.native) {
        using value = decltype(read(0));
        constexpr unsigned width = 8 * sizeof(value);
        if (count > most_exported) {
            header.problem() = error::past_limit;
            return {};
        }
        std::vector<uint64_t> words(count * width / 64 + 2);
        for (uint64_t i = 0; i != count; ++i) {
            words[i * width / 64] |= (static_cast<uint64_t>(read(i)) & low_bits(width)) << i * width % 64;
        }
        add_cells(header, name, {words.data(), {static_cast<uint32_t>(count), width}});
        const std::string type = c_unsigned_type(width).substr(has_sign<value>() ? 1 : 0);
        header.add_code({{"name", name},
                         {"value", type},
                         {"n", c_index_type(larger(last, count - 1))},
                         {"offset", offset},
                         {"index", c_arithmetic_type(count * width)}},
                        R"(
static inline @value@ @name@_get(@n@ n) { return (@value@)@name@_cell((@index@)(@offset@)); }
)");
        return type;
    } else {
        return add_values<Layout>(header, name, count, read, last, offset);
    }
}

/// Integers at unsigned indices need nothing of a domain.
template <class Table>
concept counts_from_0_up =
    lookup_table<Table> && storable<typename Table::value_type> &&
    (!table_over_domain<Table> ||
     (same_as<decltype(declared<Table>().first()), uint32_t> && !Table::domain_type::descends));

/// Its own bytes are written, since storing its values again would add a second error to the first.
template <class Table, class Layout>
concept approximates_in =
    (Layout::traits.tolerance != 0 || Table::may_approximate) && same_as<typename Table::layout_type, Layout>;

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
    if constexpr (approximates_in<Table, Layout>) {
        return add_stored(header, name, table.stored_data(), table.last(), offset);
    } else {
        const auto read = [&table](uint64_t i) { return table[table.first() + i]; };
        return add_numbers<Layout>(header, name, count, read, table.last(), offset);
    }
}

/// A table on its own also gets its bounds and `$_at(n, &value)`, which checks n before narrowing it.
template <class Layout, counts_from_0_up Table>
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
