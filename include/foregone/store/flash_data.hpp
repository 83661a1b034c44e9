// The values that a task leaves, stored in a layout while compiling.
#pragma once

#include <foregone/layout/plain.hpp>
#include <foregone/store/flash_cells.hpp>

namespace foregone::detail {

template <class Task, class Layout, layout_goal Goal>
struct planner_task {
    using after = Task;
    static constexpr auto job() {
        return Layout::planner(&finished<Task>::state.memory, array_of<Task>, Goal);
    }
};

template <class Plan>
struct build_task {
    using after = Plan;
    static constexpr auto job() { return finished<Plan>::state.work.builder(&finished<Plan>::state.memory); }
};

/// Cells that fit one register are quicker to read from a constant than from flash.
template <class Cells>
struct immediate_cells {
    using cell_type = typename Cells::cell_type;

    static constexpr auto bits =
        static_cast<unsigned>(Cells::image.template bits_from<Cells::count * Cells::width>(0));

    static constexpr uint32_t size() { return Cells::count; }

    FOREGONE_DETAIL_INLINE static constexpr auto read(integer auto at) {
        constexpr auto mask = static_cast<unsigned>(low_bits(Cells::width));
        constexpr auto bias = static_cast<cell_type>(Cells::format.bias);
        const auto cell =
            static_cast<typename Cells::stored_type>(bits >> static_cast<unsigned>(at) * Cells::width & mask);
        return static_cast<cell_type>(static_cast<cell_type>(cell) + bias);
    }
};

template <class Cells>
using quickest_cells =
    conditional<Cells::format.fits_register(8 * sizeof(unsigned)), immediate_cells<Cells>, Cells>;

/// Only `bytes` and the reads build the arrays.
template <class Task, class Layout, layout_goal Goal = layout_goal{},
          class = typename counting<Layout::traits.arrays>::type>
struct flash_data;

template <class Task, class Layout, layout_goal Goal, unsigned... Which>
struct flash_data<Task, Layout, Goal, numbers<Which...>> {
    using plan = planner_task<Task, Layout, Goal>;
    using built = conditional<plans_in_one_pass<Layout>, plan, build_task<plan>>;

    struct shape {
        static constexpr shape_for<Layout> value = finished<plan>::state.work.shape();
    };

    static constexpr stored_values values = array_of<Task>;
    static constexpr uint32_t bytes = (flash_cells<built, Which>::bytes + ...);
    static constexpr const char* layout_name = Layout::traits.name;
    static constexpr uint64_t max_error = 0;

    /// The narrowest types that hold the values, so that a small target does no more work than they need.
    static constexpr unsigned bits = value_bits(values);
    using offset_type = conditional<values.count - 1 <= ~0U, unsigned, uint32_t>;
    using number = conditional<bits <= 16, unsigned, unsigned_with<bits>>;
    using read_type = conditional<values.negative, signed_with<bits>,
                                  conditional<same_as<built, plan>, number, unsigned_with<bits>>>;

    static constexpr void weigh(flash_tally& flash) {
        (flash_cells<built, Which>::format.weigh(flash, true), ...);
        weigh_reader<Layout>(flash, shape::value, bits);
    }

    FOREGONE_DETAIL_INLINE static constexpr read_type read(integer auto offset) {
        return long_read(static_cast<offset_type>(offset));
    }

    /// Whether to inline it is left to the compiler.
    static constexpr read_type long_read(offset_type offset) { return read_in_line(offset); }

    FOREGONE_DETAIL_INLINE static constexpr read_type read_in_line(offset_type offset) {
        return static_cast<read_type>(
            Layout::template read<number>(offset, shape{}, quickest_cells<flash_cells<built, Which>>{}...));
    }

    /// Calls `use(layout, shape, arrays...)`.
    static constexpr auto visit(const auto& use) {
        return use(Layout{}, shape{}, flash_cells<built, Which>{}...);
    }
};

template <class Task, plain_layout Layout, layout_goal Goal>
struct flash_data<Task, Layout, Goal, numbers<0>>
    : conditional<same_as<Layout, packed>, flash_cells<Task>, flash_cells<Task, in_plain_array>> {
    static constexpr stored_values values = array_of<Task>;
    static constexpr const char* layout_name = Layout::traits.name;
    static constexpr uint64_t max_error = 0;

    static constexpr auto visit(const auto& use) {
        return use(Layout{}, ignore_all{}, typename flash_data::flash_cells{});
    }
};

} // namespace foregone::detail
