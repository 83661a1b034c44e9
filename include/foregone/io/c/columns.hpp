// Puts a table over a domain into a C header: each number of its value is a column with its own functions.
#pragma once

#include <foregone/io/c/domain.hpp>
#include <foregone/io/c/table.hpp>
#include <foregone/table/solvers.hpp>

#include <set>

namespace foregone::detail {

inline constexpr const char* c_float_reader = R"(
static inline @value@ @name@_get(@parameters@) {
    union { @bits@ bits; @value@ value; } both;
    both.bits = (@bits@)@name@_stored_get((@stored@)(@slot@));
    return both.value;
}
)";

inline constexpr const char* c_integer_reader = R"(
static inline @value@ @name@_get(@parameters@) { return @name@_stored_get((@stored@)(@slot@)); }
)";

inline constexpr const char* c_double_guard = R"(
#if defined(__SIZEOF_DOUBLE__) && __SIZEOF_DOUBLE__ != 8
#error "foregone: this table holds 64-bit doubles, which this target lacks; make it a table of floats"
#endif
)";

inline constexpr const char* c_checked_reader = R"(
/* @name@_get does not check its index. This returns 0 if the table lacks it. */
static inline int @name@_at(@wide_parameters@, @value@ *value) {
    if (!(@inside@)) return 0;
    *value = @name@_get(@arguments@);
    return 1;
}
)";

/// The bits of one field of every entry.
template <class Cell>
std::vector<cell_for<Cell>> cells_in(const auto& table, size_t column) {
    std::vector<cell_for<Cell>> cells;
    for (const auto& value : table) {
        size_t place = 0;
        for_each_leaf(value, [&]<class Leaf>(const Leaf& leaf) {
            if constexpr (same_as<Leaf, Cell>) {
                if (place == column) {
                    cells.push_back(FOREGONE_DETAIL_BIT_CAST(cell_for<Cell>, leaf));
                }
            }
            ++place;
        });
    }
    return cells;
}

template <class Layout, class Cell, class Table>
void add_column(c_header& header, const std::string& name, const c_index& index, const Table& table,
                size_t column) {
    c_fields fields{{"name", name},
                    {"parameters", index.parameters},
                    {"wide_parameters", index.wide_parameters},
                    {"arguments", index.arguments},
                    {"inside", index.inside},
                    {"slot", index.slot},
                    {"stored", c_index_type(table.size() - 1)},
                    {"bits", c_unsigned_type(8 * sizeof(Cell))}};
    if constexpr (approximates_in<Table, Layout>) {
        fields["value"] = add_stored(header, name + "_stored", table.stored_data());
    } else {
        const std::vector<cell_for<Cell>> cells = cells_in<Cell>(table, column);
        fields["value"] =
            add_numbers<Layout>(header, name + "_stored", cells.size(), [&](uint64_t i) { return cells[i]; });
    }
    if constexpr (floating<Cell>) {
        fields["value"] = same_as<Cell, float> ? "float" : "double";
    }
    header.add_code(same_as<Cell, double> ? c_double_guard : "");
    header.add_code(fields, floating<Cell> ? c_float_reader : c_integer_reader);
    header.add_code(fields, c_checked_reader);
}

template <class Layout, table_over_domain Table>
    requires(!counts_from_0_up<Table>)
void describe_in_c(c_header& header, const Table& table, Layout /*layout*/) {
    using value = typename Table::value_type;
    using layout = layout_or<Layout, decltype(layout_of(table))>;
    if (!layout_holds<value, layout>() || table.size() > most_exported) {
        header.problem() = error::past_limit;
        return;
    }
    const c_index index = add_domain(header, table.domain(), coordinate_names<Table>());
    header.add_code({{"count", table.size()}}, "#define $_COUNT @count@\n");
    // A field's name must not make another's functions, or the domain's.
    std::set<std::string> taken{"$_sorted_n", "$_sorted_i", "$_sorted_j", "$_sorted_k", "$_sorted_l"};
    size_t column = 0;
    for_each_cell(value{}, "$", [&]<class Cell>(const std::string& name, const Cell& /*first*/) {
        static_assert(!text_like<Cell>, "foregone: write_c takes numbers, and a field of this table is text");
        if constexpr (!text_like<Cell>) {
            if (!taken.insert(name).second || !taken.insert(name + "_stored").second) {
                header.problem() = error::bad_name;
            }
            add_column<layout, Cell>(header, name, index, table, column);
        }
        ++column;
    });
}

} // namespace foregone::detail
