// Puts any table into a C header, in any layout. Each number or text of its value is a column with its own
// functions.
#pragma once

#include <foregone/base/outcome.hpp>
#include <foregone/io/c/domain.hpp>
#include <foregone/store/store.hpp>

#include <set>

namespace foregone::detail {

inline constexpr const char* c_float_reader = R"(
static inline @value@ @get@(@parameters@) {
    union { @bits@ bits; @value@ value; } both;
    both.bits = (@bits@)@read@;
    return both.value;
}
)";

inline constexpr const char* c_integer_reader = R"(
static inline @value@ @get@(@parameters@) { return (@value@)@read@; }
)";

inline constexpr const char* c_double_guard = R"(
#include <float.h>
#if DBL_MANT_DIG != 53
#error "foregone: this table holds 64-bit doubles, which this target lacks; make it a table of floats"
#endif
)";

inline constexpr const char* c_checked_reader = R"(
/* @get@ does not check its index. This returns 0 if the table lacks it. */
#define @name@_at(@names@, value) @name@_at_any(@any_arguments@, value)
static inline int @name@_at_any(@any_parameters@, @value@ *value) {
    if (!(@inside@)) return 0;
    *value = @get@(@arguments@);
    return 1;
}
)";

inline constexpr const char* c_word_reader = R"(
/* This returns 0 if the table lacks the word, which need not end in a zero. */
static inline int @name@_at(const char *text, size_t length, @value@ *value) {
    const unsigned slot = $_words_find(text, length);
    if (slot == $_COUNT) return 0;
    *value = @get@(slot);
    return 1;
}
)";

inline constexpr const char* c_clamped_reader = R"(
/* An index that is past an end reads that end. */
#define @name@_clamped(@names@) @name@_clamped_any(@any_arguments@)
static inline @value@ @name@_clamped_any(@any_parameters@) {
    return @get@(@clamped@);
}
)";

/// A periodic table's one period is packed.
template <class Table>
packed layout_of(const Table& table);

template <class Table>
    requires(!same_as<typename Table::layout_type, periodic>)
typename Table::layout_type layout_of(const Table& table);

/// Its own bytes are written, since storing its values again would add a second error to the first.
template <class Table, class Layout>
concept approximates_in = (choice_of<Layout>::goal.tolerance != 0 || Table::may_approximate) &&
                          same_as<typename Table::layout_type, Layout>;

/// A store that works its values out has an overload of `add_own_reader`, which gives its `c_reader`.
template <class Table>
concept has_own_reader =
    requires(c_header header, const Table table) { add_own_reader(header, std::string(), table); };

/// Calls `use(cell)` for one field of the first `count` entries.
template <class Cell>
void for_each_in_column(const auto& table, size_t column, uint64_t count, const auto& use) {
    for (auto value = table.begin(); count-- != 0; ++value) {
        size_t place = 0;
        for_each_cell(*value, {}, [&]<class Each>(const std::string& /*name*/, const Each& cell) {
            if constexpr (same_as<Each, Cell>) {
                if (place == column) {
                    use(cell);
                }
            }
            ++place;
        });
    }
}

/// Each distinct string is stored once, and an entry is its number.
template <text_like Cell>
c_reader add_text(c_header& header, const std::string& name, const auto& table, size_t column,
                  uint64_t count) {
    std::map<std::string, uint32_t> numbered;
    std::vector<std::string> strings;
    std::vector<uint32_t> entries;
    for_each_in_column<Cell>(table, column, count, [&](const Cell& cell) {
        const auto [met, is_new] = numbered.emplace(text_in(cell), static_cast<uint32_t>(strings.size()));
        strings.insert(strings.end(), is_new ? 1 : 0, met->first);
        entries.push_back(met->second);
    });
    add_strings(header, name, strings);
    c_reader reader{"", c_arithmetic_type(count), ""};
    if (strings.size() != count) {
        reader = add_numbers<packed>(header, name, count, [&](uint64_t i) { return entries[i]; });
    }
    reader.value = name + "_text";
    return reader;
}

template <class Layout, class Cell, class Table>
void add_column(c_header& header, const std::string& name, const c_index& index, const Table& table,
                size_t column, uint64_t count) {
    c_reader reader;
    constexpr bool always_clamps = requires { requires Table::always_clamps; };
    if constexpr (text_like<Cell>) {
        reader = add_text<Cell>(header, name, table, column, count);
    } else if constexpr (has_own_reader<Table>) {
        reader = add_own_reader(header, name, table);
    } else if constexpr (approximates_in<Table, Layout>) {
        reader = add_stored(header, name, table.stored_data());
    } else {
        std::vector<cell_for<Cell>> cells;
        for_each_in_column<Cell>(table, column, count, [&](Cell cell) {
            cells.push_back(FOREGONE_DETAIL_BIT_CAST(cell_for<Cell>, cell));
        });
        stored_values grid;
        if constexpr (requires { domain_type_of<Table>::list_lengths(grid.axes); }) {
            domain_type_of<Table>::list_lengths(grid.axes);
        }
        reader = add_numbers<Layout>(header, name, count, [&](uint64_t i) { return cells[i]; }, grid);
    }
    const auto list = [](const std::string& items) { return items.substr(0, items.size() - 2); };
    const c_fields fields{
        {"name", name},
        {"get", name + (has_words<Table> ? "_nth"
                        : always_clamps  ? "_inside"
                                         : "_get")},
        {"value", floating<Cell> ? std::string(same_as<Cell, float> ? "float" : "double") : reader.value},
        {"bits", c_unsigned_type(8 * sizeof(Cell))},
        {"read", reader.at(index.slot, index.along)},
        {"names", list(index.names)},
        {"parameters", list(index.parameters)},
        {"any_parameters", list(index.any_parameters)},
        {"any_arguments", list(index.any_arguments)},
        {"arguments", list(index.arguments)},
        {"clamped", list(index.clamped)},
        {"inside", index.inside}};
    header.add_code(same_as<Cell, double> ? c_double_guard : "");
    header.add_code(same_as<Cell, outcome> ? "\n/* For the player to move: 0 is a loss, 1 a win, 2 a draw. */"
                                           : "");
    header.add_code(fields, floating<Cell> ? c_float_reader : c_integer_reader);
    header.add_code(fields, has_words<Table> ? c_word_reader : c_checked_reader);
    header.add_code(fields, domain_type_of<Table>::clamps ? c_clamped_reader : "");
    header.add_code(fields, always_clamps ? "#define @name@_get(@names@) @name@_clamped(@names@)\n" : "");
}

template <class Layout, any_table Table>
void describe_in_c(c_header& header, const Table& table, Layout /*layout*/) {
    using value = typename Table::value_type;
    using layout = layout_or<Layout, decltype(layout_of(table))>;
    uint64_t count = domain_in(table).count();
    c_index index = add_domain(header, domain_in(table), coordinate_names<Table>());
    if constexpr (periodic_table<Table>) {
        count = uint64_t{table.preperiod()} + table.period();
        const c_fields fields{{"end", count}, {"start", table.preperiod()}, {"period", table.period()}};
        index.slot = header.fill(fields, "n < @end@ ? n : @start@ + (n - @start@) % @period@");
    } else {
        header.add_code({{"count", count}}, "\n#define $_COUNT @count@\n");
        // A view of a table with no end does not know its period.
        if constexpr (requires { table.horizon(); }) {
            count = table.last() == table.horizon() ? count : UINT64_MAX;
        }
    }
    if (!layout_holds<value, layout>() || (count > most_exported && !has_own_reader<Table>)) {
        header.problem() = error::past_limit;
        return;
    }
    // A field's name must not make another's functions, or the domain's.
    std::set<std::string> taken{"$_sorted_n", "$_sorted_i", "$_sorted_j", "$_sorted_k", "$_sorted_l"};
    if (has_words<Table>) {
        taken.insert({"$_words", "$_words_letters", "$_words_starts", "$_words_pilots"});
    }
    size_t column = 0;
    for_each_cell(value{}, "$", [&]<class Cell>(const std::string& name, const Cell& /*first*/) {
        if (!taken.insert(name).second || !taken.insert(name + "_stored").second ||
            (text_like<Cell> &&
             (!taken.insert(name + "_letters").second || !taken.insert(name + "_starts").second))) {
            header.problem() = error::bad_name;
        }
        add_column<layout, Cell>(header, name, index, table, column, count);
        ++column;
    });
}

} // namespace foregone::detail
