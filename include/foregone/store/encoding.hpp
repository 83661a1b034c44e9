// What a table can hold, and the cell that stands for a value while it is worked out and laid out.
#pragma once

#include <foregone/base/prices.hpp>
#include <foregone/base/refuse.hpp>

namespace foregone::detail {

template <class Value>
concept table_value = storable<Value> || floating<Value> || record<Value>;

/// A float is its bits, and an enum or bool its number. Anything else is itself.
template <class Value>
struct encoding {
    using cell =
        conditional<floating<Value> || same_as<Value, bool>, unsigned_with<8 * sizeof(Value)>, Value>;
};

template <enumeration Value>
struct encoding<Value> : encoding<__underlying_type(Value)> {};

template <class Value>
using cell_for = typename encoding<Value>::cell;

/// What a table holds for what a function gives. store/text_pool.hpp makes text of a C string.
template <class Given>
struct holding_of {
    using type = Given;
};

/// Also takes a cell that a layout has widened.
template <class Value, class Cell>
FOREGONE_DETAIL_INLINE constexpr Value decoded(const Cell& cell) {
    if constexpr (floating<Value> && !floating<Cell>) {
        return FOREGONE_DETAIL_BIT_CAST(Value, static_cast<cell_for<Value>>(cell));
    } else {
        return static_cast<Value>(cell);
    }
}

/// The code that reads an element of a plain array. A struct is read in place, but on AVR.
template <class Value>
constexpr void weigh_element(flash_tally& flash) {
    const unsigned bytes =
        !record<Value> || flash.target == chip::avr ? smaller<unsigned>(sizeof(Value), 32) : 1;
    flash.add(prices::cell), flash.add(prices::cell_byte, bytes - 1);
}

template <class Value>
constexpr auto is_table_value() {
    static_assert(
        table_value<Value>,
        "foregone: a table holds integers of up to 64 bits, enums, bools, floats, "
        "doubles, text, or structs that can be copied and made with {}; wrap a pointer in a struct");
    return table_value<Value>;
}

} // namespace foregone::detail
