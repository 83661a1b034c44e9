// The workspace that storing a job's values takes at run time.
#pragma once

#include <foregone/engine/workspace.hpp>
#include <foregone/store/store.hpp>

namespace foregone::detail {

/// Room for values that are copied, and no work.
template <class Value>
struct spare_cells : no_work {
    using cell = Value;

    uint32_t count;

    constexpr uint64_t cells() const { return count; }
};

/// Packing never makes numbers larger.
template <class Layout, class Cell>
constexpr uint64_t bytes_to_lay_out(const stored_values& shape) {
    uint64_t bytes = shape.grouped ? shape.count / 8 : uint64_t{shape.count} * sizeof(Cell);
    if constexpr (!plain_layout<Layout>) {
        const flat_memory<Cell> memory;
        bytes = bytes_for(Layout::planner(&memory, shape, {}));
        bytes += plans_in_one_pass<Layout> ? bytes : 16 * most_built(shape.count);
    }
    return bytes + 32 * Layout::traits.arrays;
}

/// Candidates take turns, on a copy of the values and another that padding may double.
template <class Cell, class... Each>
constexpr uint64_t bytes_to_choose(const stored_values& shape, type_list<Each...> /*candidates*/) {
    if constexpr (sizeof...(Each) == 1) {
        return bytes_to_lay_out<Each..., Cell>(shape);
    } else {
        uint64_t most = 0;
        ((most = larger(most, bytes_to_lay_out<Each, uint64_t>({.count = 2 * shape.count}))), ...);
        return most + uint64_t{24} * shape.count + 16;
    }
}

/// The most that `source`, which has not run, and the storing of its values take.
template <class Value, class Layout, job Job, class Cell = typename Job::cell>
constexpr uint64_t bytes_to_store(const Job& source) {
    const stored_values shape = source.stored();
    if constexpr (same_as<Layout, unpacked> || record<Value>) {
        return bytes_for(source) +
               (same_as<Cell, Value> ? 0 : bytes_for(spare_cells<Value>{{}, shape.count}));
    } else {
        return bytes_for(source) + bytes_to_choose<Cell>(shape, typename choice_of<Layout>::candidates{});
    }
}

} // namespace foregone::detail
