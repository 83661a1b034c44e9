// Puts any lookup table into a C header, in any layout.
#pragma once

#include <foregone/io/c_layouts.hpp>

#include <functional>

namespace foregone {

/// The most entries or positions that `write_c` takes.
inline constexpr uint64_t most_exported = 10'000'000;

namespace detail {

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

inline std::string c_index_type(uint64_t last) {
    return c_unsigned_type(larger(16U, bit_width(last)));
}

/// Stores `read(i)` for i below `count`, and adds `<name>_get(n)`, which does not check n. Where n is not i,
/// `last` is the largest n and `offset` gives its i, in C. Returns the narrowest C type for the values.
template <class Layout, class Read>
std::string add_values(c_header& header, const std::string& name, uint64_t count, Read read,
                       uint64_t last = 0, const std::string& offset = "n") {
    header.problem() = count == 0 || count > most_exported ? error::past_limit : header.problem();
    using reading = evaluation<std::reference_wrapper<Read>, decltype(read(0))>;
    auto running = driver_for(allocating);
    running.problem = {header.problem()};
    solved_data<Layout, heap_workspace> data;
    data.store(running.run(reading(read, 0, {.count = static_cast<uint32_t>(count)}, 1)), running);
    if ((header.problem() = running.problem.cause) != error::none) {
        return {};
    }
    const stored_values stored = data.values;
    c_fields fields{{"name", name}, {"index", c_arithmetic_type(count)}, {"offset", offset}};
    fields["type"] = c_arithmetic_type(stored.negative ? UINT64_MAX : stored.highest);
    for (unsigned which = 0; const char* const each : c_text<Layout>::arrays) {
        const std::string suffix = each;
        fields["count" + suffix] = data.arrays[which].size();
        add_cells(header, name + suffix, data.arrays[which++]);
    }
    header.add_code(fields, c_text<Layout>::reader);
    const unsigned sign = stored.negative ? 1 : 0;
    const uint64_t positive =
        stored.negative && static_cast<int64_t>(stored.highest) < 0 ? 0 : stored.highest;
    const uint64_t magnitudes = positive | (stored.negative ? ~stored.lowest : 0);
    fields["value"] = c_unsigned_type(bit_width(magnitudes) + sign).substr(sign);
    fields["n"] = c_index_type(larger(last, count - 1));
    header.add_code(fields, R"(
static inline @value@ @name@_get(@n@ n) { return (@value@)@name@_cell((@index@)(@offset@)); }
)");
    return fields["value"];
}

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

} // namespace detail
} // namespace foregone
