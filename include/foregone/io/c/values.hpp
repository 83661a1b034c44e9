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

template <class... Layouts>
constexpr bool all_have_c_text(type_list<Layouts...> /*layouts*/) {
    return (requires { c_text<Layouts>::reader; } && ...);
}

template <class Layout>
concept c_layout = table_layout<Layout> && all_have_c_text(typename candidates_of<Layout>::type{});

inline std::string c_index_type(uint64_t last) {
    return c_unsigned_type(larger(16U, bit_width(last)));
}

/// Adds the very bytes of a `solved_data` or `flash_data`, and `<name>_get(n)`, which does not check n. Where
/// n is not the offset i, `last` is the largest n and `offset` gives its i, in C. Returns the narrowest C
/// type for the values.
std::string add_stored(c_header& header, const std::string& name, const auto& data, uint64_t last = 0,
                       const std::string& offset = "n") {
    const stored_values stored = data.values;
    header.problem() = stored.count > most_exported ? error::past_limit : header.problem();
    if (header.problem() != error::none) {
        return {};
    }
    const unsigned bits = value_bits(stored);
    c_fields fields{{"name", name}, {"index", c_arithmetic_type(stored.count)}, {"offset", offset}};
    data.visit([&]<class Layout>(Layout, const auto& shape, const auto&... arrays) {
        fields["type"] = c_arithmetic_type(low_bits(stored.negative && !Layout::traits.plans ? 64 : bits));
        if constexpr (Layout::traits.plans) {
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
    fields["value"] = c_unsigned_type(bits).substr(stored.negative ? 1 : 0);
    fields["n"] = c_index_type(larger<uint64_t>(last, stored.count - 1));
    header.add_code(fields, R"(
static inline @value@ @name@_get(@n@ n) { return (@value@)@name@_cell((@index@)(@offset@)); }
)");
    return fields["value"];
}

/// The same for `read(i)`, for i below `count`.
template <class Layout, class Read>
std::string add_values(c_header& header, const std::string& name, uint64_t count, Read read,
                       uint64_t last = 0, const std::string& offset = "n") {
    header.problem() = count == 0 || count > most_exported ? error::past_limit : header.problem();
    auto running = driver_for(allocating);
    running.problem = {header.problem()};
    solved_data<Layout, heap_workspace> data;
    data.store(running.run(evaluation<decltype(read(0))>(std::ref(read), 0,
                                                         {.count = static_cast<uint32_t>(count)}, 1)),
               running);
    header.problem() = running.problem.cause;
    return add_stored(header, name, data, last, offset);
}

} // namespace detail
} // namespace foregone
