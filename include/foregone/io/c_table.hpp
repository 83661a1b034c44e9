// Puts any lookup table into a C header, in any layout.
#pragma once

#include <foregone/io/c_header.hpp>
#include <foregone/layout/table.hpp>

#include <string>

namespace foregone::detail {

inline constexpr uint64_t most_exported = 10'000'000;

/// The layout that the table has itself.
struct own_layout {};

template <class Table>
concept periodic_table = lookup_table<Table> && requires(const Table table) { table.period(); };

template <class Layout, class Table>
concept exported_as_pieces =
    same_as<Layout, pieces> || (same_as<Layout, own_layout> && same_as<typename Table::layout_type, pieces>);

/// The narrowest C type for these values.
inline std::string c_value_type(const stored_values& values) {
    if (values.lowest == 0) {
        return c_unsigned_type(bit_width(values.highest));
    }
    return c_unsigned_type(1 + bit_width(values.highest | ~static_cast<uint64_t>(values.lowest))).substr(1);
}

/// Adds `<name>_cell(i)` as a search over linear pieces.
template <class Memory>
void add_pieces(c_header& header, const std::string& name, const Memory& memory,
                const stored_values& values) {
    using search = piece_search<Memory>;
    const auto found = run_on_heap(search(&memory, values), header.problem());
    if (header.problem() != error::none) {
        return;
    }
    header.add_cells(name + "_start", found.memory(), found.work().stored(search::starts), true);
    header.add_cells(name + "_value", found.memory(), found.work().stored(search::values), true);
    header.add_cells(name + "_slope", found.memory(), found.work().stored(search::slopes), true);
    const std::string index = c_arithmetic_type(values.count);
    const std::string type = c_arithmetic_type(values.lowest == 0 ? values.highest : UINT64_MAX);
    header.add_code("static inline " + type + ' ' + name + "_cell(" + index + " i) {\n    " + index +
                    " low = 0, high = " + c_constant(found.work().stored(search::starts).count) +
                    ";\n    while (high - low > 1U) {\n        const " + index +
                    " middle = (low + high) / 2U;\n        if (" + name + "_start_cell(middle) <= i) {\n" +
                    "            low = middle;\n        } else {\n            high = middle;\n        }\n    "
                    "}\n    return (" +
                    type + ')' + name + "_value_cell(low) + (" + type + ')' + name +
                    "_slope_cell(low) * (i - " + name + "_start_cell(low));\n}\n\n");
}

template <lookup_table Table>
struct table_reader {
    const Table* table;

    typename Table::value_type operator()(uint64_t n) const { return (*table)[n]; }
};

struct c_accessor {
    std::string index_type;
    std::string value_type;
};

/// Adds the data and `<name>_get(n)`, which does not check n. `name` starts with `$`.
template <class Layout = own_layout, lookup_table Table>
c_accessor add_table(c_header& header, const std::string& name, const Table& table) {
    uint64_t count = uint64_t{table.last()} - table.first() + 1;
    std::string offset = table.first() == 0 ? "n" : "n - " + c_constant(table.first());
    if constexpr (periodic_table<Table>) {
        const std::string start = c_constant(table.preperiod());
        const std::string length = c_constant(table.period());
        count = uint64_t{table.preperiod()} + table.period();
        offset = table.preperiod() == 0
                     ? "n % " + length
                     : "n < " + start + " ? n : " + start + " + (n - " + start + ") % " + length;
    }
    if (count == 0 || count > most_exported) {
        header.problem() = error::past_limit;
    }
    using reading = evaluation<table_reader<Table>, typename Table::value_type, false>;
    const auto values =
        run_on_heap(reading({&table}, table.first(), static_cast<uint32_t>(count), 1), header.problem());
    if (header.problem() != error::none) {
        return {};
    }
    const stored_values stored = values.work().stored();
    if constexpr (exported_as_pieces<Layout, Table>) {
        add_pieces(header, name, values.memory(), stored);
    } else {
        header.add_cells(name, values.memory(), stored, false);
    }
    c_accessor types{c_unsigned_type(larger(16U, bit_width(table.last()))), c_value_type(stored)};
    header.add_code("static inline " + types.value_type + ' ' + name + "_get(" + types.index_type +
                    " n) {\n    return (" + types.value_type + ')' + name + "_cell((" +
                    c_arithmetic_type(count) + ")(" + offset + "));\n}\n\n");
    return types;
}

/// A table on its own also gets its bounds and `$_at(n, &value)`, which checks n before narrowing it.
template <class Layout, lookup_table Table>
void describe_in_c(c_header& header, const Table& table, Layout /*layout*/) {
    if constexpr (same_as<typename Table::value_type, outcome>) {
        header.add_code("/* For the player to move: 0 is a loss, 1 a win, 2 a draw. */\n");
    }
    header.add_code("#define $_FIRST " + c_constant(table.first()) + "\n#define $_LAST " +
                    c_constant(table.last()) + "\n\n");
    const c_accessor types = add_table<Layout>(header, "$", table);
    const std::string below = table.first() == 0 ? "" : "n < $_FIRST || ";
    header.add_code(
        "/* $_get does not check n. This returns 0 if n is outside the table. */\n"
        "static inline int $_at(uint64_t n, " +
        types.value_type + " *value) {\n" +
        (periodic_table<Table> ? "" : "    if (" + below + "n > $_LAST) {\n        return 0;\n    }\n") +
        "    *value = $_get((" + types.index_type + ")n);\n    return 1;\n}\n\n");
}

} // namespace foregone::detail
