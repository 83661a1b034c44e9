// A layout turns values into arrays of equal-width cells, and reads a value back from them. It has `traits`,
// and these:
// - `planner(&memory, values, goal)`: a job that finds how to store the values.
// - `read<Number>(offset, shape, cells...)`: the value. Each array has `size()` and `read(index)`.
// - Perhaps `weigh(flash, shape, bits)`: adds the code of `read` for values of so many bits, cells apart.
// - Perhaps `looks_hopeless(&memory, values, goal)`: whether a sample says that planning would be wasted.
// The finished planner has:
// - `array(which)`: the count and range of that array's numbers, and so its size.
// - `shape()`: any numbers that `read` needs. It is given them as `shape.value`, a constant for a static
// table.
// - `builder(&memory)`: the job that works the arrays out, in at most `most_built` cells. It has `array` too.
// - Perhaps `missed_ends()`: how many of the goal's two ends it would not read back exactly.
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
    uint64_t tolerance = 0; ///< how far a value that is read may be from the one that was given
    bool monotonic = false; ///< the values only rise or only fall, and must be read back so
    chip target = this_chip;
    uint64_t flash_to_beat = UINT64_MAX; ///< a planner may stop once its data and code are this large
    uint32_t ends[2]{0, UINT32_MAX};     ///< where the table's first and last entries lie, at most

    constexpr uint32_t end(unsigned which, uint32_t count) const { return smaller(ends[which], count - 1); }
};

struct in_one_pass {
    static constexpr in_one_pass shape() { return {}; }
};

template <class Layout>
using shape_for = decltype(Layout::planner(&declared<const flat_memory<uint64_t>>(), {}, {}).shape());

template <class Layout>
concept plans_in_one_pass = requires(shape_for<Layout> shape) { shape.shape(); };

constexpr uint64_t most_built(uint32_t count) {
    return uint64_t{3} * count + 8;
}

template <class Layout>
constexpr void weigh_reader(flash_tally& flash, const auto& shape, unsigned bits) {
    if constexpr (requires { Layout::weigh(flash, shape, bits); }) {
        Layout::weigh(flash, shape, bits);
    } else {
        flash.add(prices::search);
    }
}

/// Adds what a planner has found so far.
template <class Layout>
constexpr void weigh_plan(flash_tally& flash, const auto& planner, unsigned bits) {
    for (unsigned which = 0; which != Layout::traits.arrays; ++which) {
        const cell_format format = cell_format::fitting(planner.array(which));
        flash.data += format.bytes();
        format.weigh(flash, true);
    }
    weigh_reader<Layout>(flash, planner.shape(), bits);
    if constexpr (requires { planner.missed_ends(); }) {
        flash.add(prices::exact_end, planner.missed_ends());
    }
}

/// A name such as `smallest` stands for whichever of its `candidates` meets its `goal` in the least flash.
template <class Layout>
struct choice_of {
    using candidates = type_list<Layout>;
    static constexpr bool arranges = false; ///< it looks for mirrors, series and the best order of axes too
    static constexpr layout_goal goal{};
};

template <class Layout>
    requires requires { typename Layout::candidates; }
struct choice_of<Layout> : Layout {};

} // namespace detail

template <class Layout>
concept table_layout = detail::same_as<decltype(Layout::traits), const detail::layout_traits>;

} // namespace foregone
