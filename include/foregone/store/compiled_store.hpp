// The store of a static table: an empty handle to what a task left in flash. Only the bodies of its members
// run the task.
#pragma once

#include <foregone/store/native_data.hpp>
#include <foregone/store/store.hpp>

namespace foregone::detail {

/// store/flash_choice.hpp specialises this for the layouts that have a choice to make.
template <class Task, class Layout, class Cell>
struct compiled_data : conditional<same_as<Layout, unpacked> || record<Cell>, native_data<Task, Cell>,
                                   flash_data<Task, Layout>> {};

/// Values that fill their cells are packed already, so their array is copied as it is.
template <class Task, integer Cell>
struct compiled_data<Task, packed, Cell>
    : conditional<cell_format::fitting(array_of<Task>).width == 8 * sizeof(Cell) &&
                      bytes_of(array_of<Task>) <= SIZE_MAX / 2,
                  native_data<Task, Cell>, flash_data<Task, packed>> {
    static constexpr const char* layout_name = packed::traits.name;
};

template <class Data>
concept is_arranged = requires { Data::order; };

/// hana/columns.hpp specialises this for the structs whose fields it knows.
template <class Task, class Layout, class Value>
struct storage {
    using type = compiled_data<Task, Layout, conditional<same_as<Layout, unpacked>, Value, cell_for<Value>>>;
    using parts = type_list<type>;
    using entry_type = read_type<Value>;
    static constexpr uint32_t read_cost = record<Value> ? 16 : Layout::traits.read_cost;

    static constexpr auto is_sound() {
        constexpr bool unread =
            !same_as<Layout, unpacked> && requires { typename Value::hana_accessors_impl; };
        static_assert(!unread, "foregone: include <foregone/hana.hpp> to store a Hana struct as columns");
        return layout_holds<Value, Layout>() && !unread;
    }
};

template <class Task, class Value, class Layout, class Storage = storage<Task, Layout, Value>>
struct compiled_store : store_of_values<Value, typename Storage::entry_type> {
    using layout_type = Layout;
    using solved_by = Task;
    using parts = typename Storage::parts;
    static constexpr uint32_t read_cost = Storage::read_cost;
    static constexpr bool may_reorder = choice_of<Layout>::arranges && (storable<Value> || floating<Value>);

    static constexpr typename Storage::type stored_data() { return {}; }
    static constexpr uint32_t bytes() { return Storage::type::bytes; }
    static constexpr const char* layout_name() { return Storage::type::layout_name; }
    static constexpr uint64_t max_error() { return Storage::type::max_error; }

    static constexpr const char* arrangement_name() {
        if constexpr (is_arranged<typename Storage::type>) {
            return Storage::type::order.name();
        }
        return "";
    }

    static constexpr void weigh(flash_tally& flash) { Storage::type::weigh(flash); }

    FOREGONE_DETAIL_INLINE static constexpr stored_values extent() {
        constexpr stored_values values = array_of<Task>;
        return values;
    }

    FOREGONE_DETAIL_INLINE static constexpr typename Storage::entry_type entry(integer auto slot) {
        if constexpr (storable<Value>) {
            return static_cast<Value>(Storage::type::read(slot));
        } else if constexpr (floating<Value>) {
            return decoded<Value>(Storage::type::read(slot));
        } else {
            return Storage::type::read(slot);
        }
    }

    FOREGONE_DETAIL_INLINE static constexpr Value entry_along(integer auto slot,
                                                              [[maybe_unused]] auto... along) {
        if constexpr (is_arranged<typename Storage::type>) {
            return decoded<Value>(Storage::type::read(slot, along...));
        } else {
            return entry(slot);
        }
    }

    /// As a plain member, its constraint would make Clang 14 solve a table that is only named.
    template <class Data = typename Storage::type>
        requires(same_as<Layout, unpacked> && requires { Data::image; })
    static constexpr auto data() {
        return Data::address();
    }

    static void
    data(struct foregone_only_an_unpacked_table_has_data_so_use_that_layout_or_to_array* = nullptr)
        requires(!same_as<Layout, unpacked>)
    = delete;
};

} // namespace foregone::detail
