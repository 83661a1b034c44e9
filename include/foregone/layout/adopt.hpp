// Data from elsewhere, seen as a table.
#pragma once

#include <foregone/core/flash.hpp>
#include <foregone/core/lookup_table.hpp>

namespace foregone {
namespace detail {

template <class Array>
constexpr uint32_t length_of(const Array& array) {
    if constexpr (requires { array.size(); }) {
        return static_cast<uint32_t>(array.size());
    } else {
        return static_cast<uint32_t>(sizeof(array) / sizeof(array[0]));
    }
}

template <const auto& Array, uint32_t First, bool InFlash = false>
class adopted_array
    : public table_interface<adopted_array<Array, First, InFlash>, plain<decltype(Array[0])>> {
    static_assert(length_of(Array) > 0, "foregone: adopt needs an array with at least one element");

public:
    static constexpr uint32_t first() { return First; }
    static constexpr uint32_t last() { return First + length_of(Array) - 1; }
    static constexpr uint32_t bytes() { return static_cast<uint32_t>(length_of(Array) * sizeof(Array[0])); }

    template <integer Index>
    constexpr plain<decltype(Array[0])> operator[](Index index) const {
        if (__builtin_is_constant_evaluated() && range_error(index, first(), last()) != error::none) {
            foregone_index_is_outside_the_table();
        }
        const auto offset = static_cast<size_t>(static_cast<uint32_t>(index) - First);
        if constexpr (InFlash) {
            return read_flash_item(&Array[offset]);
        } else {
            return Array[offset];
        }
    }
};

} // namespace detail

/// A static array (built-in or std::array) seen as a table whose first index is `First`. The data stays
/// where it is; `tabulate` over it makes a packed copy in flash.
template <const auto& Array, uint32_t First = 0>
    requires detail::storable<detail::plain<decltype(Array[0])>>
inline constexpr detail::adopted_array<Array, First> adopt{};

/// The same for a `PROGMEM` array on AVR or the ESP8266, which `adopt` cannot detect and would misread.
template <const auto& Array, uint32_t First = 0>
    requires detail::storable<detail::plain<decltype(Array[0])>>
FOREGONE_DETAIL_FLASH inline constexpr detail::adopted_array<Array, First, true> adopt_flash{};

} // namespace foregone
