// A user's array as a store. Nothing says whether it lies in RAM or in program memory, so it is read in a way
// that is right for both.
#pragma once

#include <foregone/base/held.hpp>
#include <foregone/store/store.hpp>

namespace foregone::detail {

template <class Array>
constexpr auto* element_of(const Array& array, size_t slot) {
    if constexpr (requires { typename Array::entry_type; }) {
        return array.data() + slot;
    } else if constexpr (is_array<unqualified<decltype(array[0])>>) {
        constexpr size_t each = sizeof(*element_of(array[0], 0));
        constexpr size_t row = sizeof(array[0]) / each;
        return element_of(array[slot / row], slot % row);
    } else {
        return &array[slot];
    }
}

/// One that can be changed is in RAM.
template <auto& Array>
concept is_constant = same_as<decltype(Array), const unqualified<decltype(Array)>&>;

/// On AVR an address does not say which memory it is in, so the table has its own copy in flash.
template <auto& Array>
concept is_copied = has_two_address_spaces && is_constant<Array>;

template <auto& Array>
constexpr auto can_be_read() {
    constexpr auto copies = [](auto /*element*/) { return true; };
    constexpr bool known =
        !is_copied<Array> || requires { typename constant<copies(*element_of(Array, 0))>; };
    static_assert(
        known, "foregone: on AVR a const array may be in RAM or in flash, so make it constexpr to adopt it");
    return known;
}

template <auto& Array, uint32_t Count, class Value = unqualified<decltype(*element_of(Array, 0))>>
struct array_store : store_of_values<Value, conditional<flash_is_read_in_words, Value, read_type<Value>>> {
    struct elements {
        static constexpr uint32_t bytes = Count * sizeof(Value);

        Value items[Count]{};

        constexpr elements() {
            for (uint32_t i = 0; i != Count; items[i] = *element_of(Array, static_cast<size_t>(i)), ++i) {
            }
        }
    };

    using parts = type_list<elements>;
    static constexpr uint32_t read_cost = 48;

    static constexpr uint32_t bytes() { return elements::bytes; }
    static constexpr void weigh(flash_tally& flash) { weigh_element<Value>(flash); }

    FOREGONE_DETAIL_INLINE static constexpr typename array_store::entry_type entry(integer auto slot) {
        if constexpr (is_copied<Array>) {
            return read_stored(instance<elements>.items, slot);
        } else {
            const Value* const item = element_of(Array, static_cast<size_t>(slot));
            if constexpr (flash_is_read_in_words && is_constant<Array>) {
                return FOREGONE_DETAIL_COMPILING ? *item : read_flash_value(item);
            } else {
                return *item;
            }
        }
    }
};

} // namespace foregone::detail
