// Stores a run of numbers in a layout, and adds its arrays and its reader to a C header.
#pragma once

#include <foregone/io/c/arrangement.hpp>
#include <foregone/io/c/curves.hpp>
#include <foregone/io/c/layouts.hpp>
#include <foregone/io/c/lines.hpp>
#include <foregone/io/c/shared_blocks.hpp>
#include <foregone/table/filling.hpp>

#include <algorithm>
#include <functional>

namespace foregone {

/// The most entries or positions that `write_c` takes.
inline constexpr uint64_t most_exported = 10'000'000;

namespace detail {

/// The layout that the subject has itself.
struct own_layout {};

template <class Layout, class Own>
using layout_or = conditional<same_as<Layout, own_layout>, Own, Layout>;

template <class... Layouts>
constexpr bool all_have_c_text(type_list<Layouts...> /*layouts*/) {
    return (requires { c_text<Layouts>::reader; } && ...);
}

template <class Layout>
concept c_layout = table_layout<Layout> && all_have_c_text(typename choice_of<Layout>::candidates{});

inline std::string c_index_type(uint64_t last) {
    return c_unsigned_type(larger(16U, bit_width(last)));
}

/// What C calls to read a stored number: `function((index)offset)` can be cast to `value`, the narrowest type
/// that holds them all.
struct c_reader {
    std::string function;
    std::string index;
    std::string value;
    arrangement order{};

    /// For a grid, `along` has the offset along each axis, from the first.
    [[nodiscard]] std::string at(const std::string& offset,
                                 const std::vector<std::string>& along = {}) const {
        const auto argument = [&](const std::string& number) { return '(' + index + ")(" + number + ')'; };
        std::string row = "0U";
        for (unsigned axis = 0; order.is_grid && axis != order.rank; ++axis) {
            row += " + " + argument(along[order.rank - 1 - axis]) + " * " + c_constant(order.row_steps[axis]);
        }
        return function + '(' + argument(offset) +
               (order.is_grid ? ", " + argument(row) + ", " + argument(along[order.rank - 1 - order.along])
                              : "") +
               ')';
    }
};

inline c_fields c_fields_for(const stored_values& values, const std::string& name, uint64_t last) {
    const unsigned bits = value_bits(values);
    return {{"name", name},
            {"index", c_arithmetic_type(last)},
            {"type", c_arithmetic_type(low_bits(bits))},
            {"value", c_unsigned_type(bits).substr(values.negative ? 1 : 0)}};
}

/// Adds the arrays of a layout, and its reader.
c_reader add_layout(c_header& header, const std::string& name, const stored_values& stored,
                    const auto& data) {
    c_fields fields = c_fields_for(stored, name, stored.count);
    data.visit([&]<class Layout>(Layout, const auto& shape, const auto&... arrays) {
        if constexpr (requires { c_text<Layout>::describe(shape.value, fields); }) {
            c_text<Layout>::describe(shape.value, fields);
        }
        const auto add = [&](const std::string& suffix, const auto& cells) {
            fields["count" + suffix] = cells.size();
            add_cells(header, name + suffix, cells, suffix.empty() ? "" : fields["type" + suffix]);
        };
        const char* const* suffix = c_text<Layout>::arrays;
        (add(*suffix++, arrays), ...);
        header.add_code(fields, c_text<Layout>::reader);
    });
    return {name + "_cell", fields["index"], fields["value"]};
}

/// Adds the very bytes of a `solved_data` or `flash_data`.
c_reader add_stored(c_header& header, std::string name, const auto& data) {
    const stored_values stored = data.values;
    header.problem() = stored.count > most_exported ? error::past_limit : header.problem();
    if (header.problem() != error::none) {
        return {};
    }
    stored_values inner = stored;
    arrangement order = arrangement::none(stored.count);
    if constexpr (requires { data.order; }) {
        inner = data.inner_values, order = data.order;
    }
    // Otherwise the names of its arrays could be those of another table.
    name += data.visit([](auto, const auto&, const auto&... arrays) { return sizeof...(arrays) > 1; })
                ? "_stored"
                : "";
    c_reader reader = add_layout(header, name, inner, data);
    c_fields fields = c_fields_for(stored, name, larger(stored.count, inner.count));
    fields["parameters"] =
        header.fill(fields, order.is_grid ? "@index@ slot, @index@ row, @index@ i" : "@index@ slot");
    if (!order.changes_nothing()) {
        fields["read"] = '(' + reader.value + ')' + reader.at("place");
        add_arrangement(header, fields, order);
        reader = {name + "_arranged", fields["index"], fields["value"], order};
    }
    if constexpr (requires { data.ends; }) {
        if (const exact_ends ends = data.ends; ends.mends_first || ends.mends_last) {
            const auto instead = [&](uint32_t offset, uint64_t value) {
                return "slot == " + c_constant(offset) + " ? (" + fields["value"] + ')' +
                       (stored.negative ? c_signed(static_cast<int64_t>(value)) : c_constant(value)) + " : ";
            };
            fields["ends"] = (ends.mends_first ? instead(0, ends.first) : "") +
                             (ends.mends_last ? instead(stored.count - 1, ends.last) : "");
            fields["read"] = reader.function + (order.is_grid ? "(slot, row, i)" : "(slot)");
            header.add_code(fields, R"(
/* The first and last values are exact. */
static inline @value@ @name@_ends(@parameters@) { return (@value@)(@ends@(@value@)@read@); }
)");
            reader.function = name + "_ends";
        }
    }
    return reader;
}

/// Stores `read(i)`, for i below `count`. As `unpacked` that is `<name>_data`, in the values' own width.
/// `grid` has the lengths of any axes.
template <class Layout, class Read>
c_reader add_numbers(c_header& header, const std::string& name, uint64_t count, Read read,
                     const stored_values& grid = {}) {
    using value = decltype(read(0));
    header.problem() = count == 0 || count > most_exported ? error::past_limit : header.problem();
    auto running = driver_for(allocating);
    running.problem = {header.problem()};
    const auto evaluated = [&]<class Cell>(Cell /*type*/) {
        return running.run(evaluation<Cell>(std::ref(read), 0, {.count = static_cast<uint32_t>(count)}, 1));
    };
    if constexpr (same_as<Layout, unpacked>) {
        const auto given = evaluated(unsigned_with<8 * sizeof(value)>{});
        const cell_format format{static_cast<uint32_t>(count), 8 * sizeof(value)};
        const auto words = running.run(packing(&given.memory, given.work.stored(), format));
        if ((header.problem() = running.problem.cause) == error::none) {
            add_cells(header, name, {words.memory.cells, format});
        }
        return {name + "_cell", c_arithmetic_type(count * format.width),
                c_unsigned_type(format.width).substr(has_sign<value>() ? 1 : 0)};
    } else {
        solved_data<Layout, heap_workspace> data;
        const auto given = evaluated(value{});
        stored_values where = given.work.stored();
        std::copy_n(grid.axes, arrangement::most_axes, where.axes);
        layout_goal goal = choice_of<Layout>::goal;
        goal.target = header.target();
        data.store(where, given.memory, goal, running);
        header.problem() = running.problem.cause;
        return add_stored(header, name, data);
    }
}

/// The same with `<name>_get(n)`, which does not check n. Where n is not the offset i, `last` is the largest
/// n and `offset` gives its i, in C. Returns the C type of the values.
template <class Layout, class Read>
std::string add_values(c_header& header, const std::string& name, uint64_t count, Read read,
                       uint64_t last = 0, const std::string& offset = "n") {
    const c_reader reader = add_numbers<Layout>(header, name, count, read);
    header.add_code({{"name", name},
                     {"value", reader.value},
                     {"n", c_index_type(larger(last, count - 1))},
                     {"read", reader.at(offset)}},
                    R"(
static inline @value@ @name@_get(@n@ n) { return (@value@)@read@; }
)");
    return reader.value;
}

} // namespace detail
} // namespace foregone
