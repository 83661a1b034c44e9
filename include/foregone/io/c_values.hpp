// Stores a run of numbers in a layout, and adds its arrays and its reader to a C header.
#pragma once

#include <foregone/io/c_layouts.hpp>

#include <functional>

namespace foregone {

/// The most entries or positions that `write_c` takes.
inline constexpr uint64_t most_exported = 10'000'000;

namespace detail {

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

} // namespace detail
} // namespace foregone
