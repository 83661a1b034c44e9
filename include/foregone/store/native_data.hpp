// The values that a task leaves, as a plain array in flash.
#pragma once

#include <foregone/store/encoding.hpp>
#include <foregone/store/flash_data.hpp>

namespace foregone::detail {

/// One evaluation copies every entry, so each takes a single step.
template <class Value>
constexpr void copy_values(auto& out, uint32_t count, const auto& memory, uint32_t from) {
    for (uint32_t at = 0; at != count;) {
        const auto* const in = memory.read(from + at);
        const uint32_t room = smaller(memory.room(from + at), count - at);
        if constexpr (floating<Value> && !same_as<decltype(*in), const Value&>) {
            for (uint32_t i = 0; i != room; out[at + i] = FOREGONE_DETAIL_BIT_CAST(Value, in[i]), ++i) {
            }
        } else {
            for (uint32_t i = 0; i != room; out[at + i] = static_cast<Value>(in[i]), ++i) {
            }
        }
        at += room;
    }
}

template <uint64_t Bytes>
constexpr auto is_addressable() {
    static_assert(
        accepted<(Bytes <= SIZE_MAX / 2), offending_number<saturated(Bytes)>>,
        "foregone: the table has more bytes than an array can have on this target; try another layout");
    return Bytes <= SIZE_MAX / 2;
}

/// What `Task` left, or one zero after a compile error or if this target cannot address it all.
template <class Task, class Value>
struct native_image {
    static constexpr uint64_t bytes = uint64_t{array_of<Task>.count} * sizeof(Value);
    static constexpr bool is_made = succeeds<Task> && is_addressable<bytes>();
    static constexpr uint32_t count = is_made ? array_of<Task>.count : 1;

    Value items[count]{};

    constexpr native_image() {
        if constexpr (is_made) {
            copy_values<Value>(items, count, finished<Task>::state.memory, array_of<Task>.offset);
        }
    }
};

template <class Task, class Value>
struct native_data {
    FOREGONE_DETAIL_FLASH static constexpr native_image<Task, Value> image{};

    static constexpr stored_values values = array_of<Task>;
    static constexpr auto bytes = static_cast<uint32_t>(image.bytes);
    static constexpr const char* layout_name = unpacked::traits.name;
    static constexpr uint64_t max_error = 0;

    static constexpr void weigh(flash_tally& flash) { weigh_element<Value>(flash); }
    static constexpr auto address() { return flash_address(image.items); }

    FOREGONE_DETAIL_INLINE static constexpr read_type<Value> read(integer auto offset) {
        return read_stored(image.items, image.is_made ? offset : 0);
    }
};

} // namespace foregone::detail
