// Stores a run of numbers in a layout, and adds its arrays and its reader to a C header.
#pragma once

#include <foregone/io/c/curves.hpp>
#include <foregone/io/c/layouts.hpp>
#include <foregone/io/c/lines.hpp>
#include <foregone/io/c/shared_blocks.hpp>
#include <foregone/table/filling.hpp>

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

/// A signed constant.
inline std::string c_signed(int64_t number) {
    const auto size = static_cast<uint64_t>(number < 0 ? ~number : number);
    const std::string suffix = size > INT32_MAX ? "LL" : size > INT16_MAX ? "L" : "";
    return number >= 0                ? std::to_string(size) + suffix
           : (size & (size + 1)) == 0 ? "(-" + std::to_string(size) + suffix + " - 1)"
                                      : "(-" + std::to_string(size + 1) + suffix + ")";
}

/// What C calls to read a stored number: `function((index)offset)` can be cast to `value`, the narrowest type
/// that holds them all.
struct c_reader {
    std::string function;
    std::string index;
    std::string value;

    [[nodiscard]] std::string at(const std::string& offset) const {
        return function + "((" + index + ")(" + offset + "))";
    }
};

/// Adds the very bytes of a `solved_data` or `flash_data`.
c_reader add_stored(c_header& header, std::string name, const auto& data) {
    const stored_values stored = data.values;
    header.problem() = stored.count > most_exported ? error::past_limit : header.problem();
    if (header.problem() != error::none) {
        return {};
    }
    const unsigned bits = value_bits(stored);
    c_fields fields{{"index", c_arithmetic_type(stored.count)},
                    {"value", c_unsigned_type(bits).substr(stored.negative ? 1 : 0)}};
    data.visit([&]<class Layout>(Layout, const auto& shape, const auto&... arrays) {
        // Otherwise the names of its arrays could be those of another table.
        fields["name"] = name += sizeof...(arrays) > 1 ? "_stored" : "";
        fields["type"] = c_arithmetic_type(low_bits(bits));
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
    if constexpr (requires { data.ends; }) {
        if (const exact_ends ends = data.ends; ends.mends_first || ends.mends_last) {
            const auto instead = [&](uint32_t offset, uint64_t value) {
                return "i == " + c_constant(offset) + " ? (" + fields["value"] + ')' +
                       (stored.negative ? c_signed(static_cast<int64_t>(value)) : c_constant(value)) + " : ";
            };
            fields["ends"] = (ends.mends_first ? instead(0, ends.first) : "") +
                             (ends.mends_last ? instead(stored.count - 1, ends.last) : "");
            header.add_code(fields, R"(
/* The first and last values are exact. */
static inline @value@ @name@_ends(@index@ i) { return (@value@)(@ends@(@value@)@name@_cell(i)); }
)");
            return {name + "_ends", fields["index"], fields["value"]};
        }
    }
    return {name + "_cell", fields["index"], fields["value"]};
}

/// Stores `read(i)`, for i below `count`. As `unpacked` that is `<name>_data`, in the values' own width.
template <class Layout, class Read>
c_reader add_numbers(c_header& header, const std::string& name, uint64_t count, Read read) {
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
        data.store(evaluated(value{}), running);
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
