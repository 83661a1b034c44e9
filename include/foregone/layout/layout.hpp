// A layout turns values into arrays of equal-width cells, and reads a value back from them. It has `traits`
// and:
//   planner(&memory, values, goal)         a job that finds how to store the values
//   read<Number>(offset, shape, cells...)  the value, which Number holds; each array has size() and
//   read(index)
// The finished planner has:
//   array(which)       the count and range of that array's numbers, and so its size
//   shape()            any numbers that the reader needs. It is given them as `shape.value`, a constant if
//   static builder(&memory)   the job that works the arrays out, in at most `most_built` cells; it has
//   array(which) too
// A planner that is `in_one_pass` has left the arrays in its own memory, and needs only the first.
#pragma once

#include <foregone/layout/values.hpp>

namespace foregone {
namespace detail {

struct layout_traits {
    const char* name = "custom";
    unsigned arrays = 1;
    uint32_t read_cost = 400; ///< the statements of one read
};

struct layout_goal {
    uint64_t tolerance = 0;              ///< how far a value that is read may be from the one that was given
    bool monotonic = false;              ///< the values only rise or only fall, and must be read back so
    uint64_t bytes_to_beat = UINT64_MAX; ///< a planner may stop once its arrays are this large
};

struct in_one_pass {
    static constexpr in_one_pass shape() { return {}; }
};

template <class Layout>
using shape_for = decltype(Layout::planner(&declared<const flat_memory<uint64_t>>(), {}, {}).shape());

constexpr uint64_t most_built(uint32_t count) {
    return uint64_t{3} * count + 8;
}

template <class Layout>
constexpr uint64_t planned_bytes(const auto& planner) {
    uint64_t bytes = 0;
    for (unsigned which = 0; which != Layout::traits.arrays; ++which) {
        bytes += bytes_of(planner.array(which));
    }
    return bytes;
}

/// A name such as `smallest` stands for whichever of its `candidates` meets its `goal` in the fewest bytes.
template <class Layout>
struct choice_of {
    using candidates = type_list<Layout>;
    static constexpr layout_goal goal{};
};

template <class Layout>
    requires requires { typename Layout::candidates; }
struct choice_of<Layout> : Layout {};

} // namespace detail

template <class Layout>
concept table_layout = detail::same_as<decltype(Layout::traits), const detail::layout_traits>;

} // namespace foregone
