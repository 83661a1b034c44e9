// Values that were arranged before they were stored in a layout, while compiling.
#pragma once

#include <foregone/layout/structure.hpp>
#include <foregone/store/flash_data.hpp>

namespace foregone::detail {

template <class Task, layout_goal Goal, bool Wanted>
struct structure_task {
    using after = Task;
    static constexpr auto job() {
        return structure_search(&finished<Task>::state.memory, array_of<Task>, Goal, Wanted);
    }
};

template <class Search, unsigned Which>
struct order_found {
    static constexpr arrangement value = finished<Search>::state.work.found(Which);
};

template <class Task, class Order>
struct arranged_task {
    using after = Task;
    static constexpr auto job() {
        return arranging(&finished<Task>::state.memory, array_of<Task>, Order::value);
    }
};

/// `Inner` holds what the `arranged_task` left.
template <class Task, class Order, class Inner>
struct arranged_data {
    static constexpr arrangement order = Order::value;
    static constexpr stored_values values = array_of<Task>;
    static constexpr stored_values inner_values = Inner::values;
    static constexpr uint32_t bytes = Inner::bytes;
    static constexpr const char* layout_name = Inner::layout_name;
    static constexpr uint64_t max_error = 0;

    static constexpr unsigned bits = value_bits(values);
    using slot_type = conditional<larger(order.count, order.stored()) <= ~0U / 2, unsigned, uint32_t>;
    using number = conditional<bits <= 16, unsigned, unsigned_with<bits>>;
    using read_type = conditional<values.negative, signed_with<bits>, unsigned_with<bits>>;

    /// With a grid's coordinates, from the one that changes fastest, the offset is not needed.
    FOREGONE_DETAIL_INLINE static constexpr read_type read(integer auto offset, integer auto... along) {
        if constexpr (sizeof...(along) == 0) {
            return long_read(static_cast<slot_type>(offset));
        } else {
            return long_read(static_cast<slot_type>(along)...);
        }
    }

    static constexpr void weigh(flash_tally& flash) { order.weigh(flash, bits), Inner::weigh(flash); }
    static constexpr auto visit(const auto& use) { return Inner::visit(use); }

private:
    struct stored {
        FOREGONE_DETAIL_INLINE constexpr auto operator()(slot_type place) const {
            if constexpr (requires { typename Inner::offset_type; }) {
                return Inner::read_in_line(static_cast<typename Inner::offset_type>(place));
            } else {
                return Inner::read(place);
            }
        }
    };

    /// Whether to inline it is left to the compiler.
    static constexpr read_type long_read(auto... where) {
        return static_cast<read_type>(read_arranged<number>(Order{}, stored{}, where...));
    }
};

} // namespace foregone::detail
