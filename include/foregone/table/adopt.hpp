// Data from elsewhere, seen as a table.
#pragma once

#include <foregone/base/flash.hpp>
#include <foregone/store/encoding.hpp>
#include <foregone/table/lookup_table.hpp>

namespace foregone {
namespace detail {

template <const auto& Array>
struct array_data {
    static constexpr uint32_t count = length_of(Array);
    static constexpr auto bytes = static_cast<uint32_t>(count * sizeof(Array[0]));
};

template <const auto& Array, uint32_t First, bool InFlash, class Value = unqualified<decltype(Array[0])>>
struct adopted_array : table_interface<adopted_array<Array, First, InFlash>, Value> {
    using parts = type_list<array_data<Array>>;

    static constexpr uint32_t first() { return First; }
    static constexpr uint32_t last() { return First + array_data<Array>::count - 1; }
    static constexpr uint32_t bytes() { return array_data<Array>::bytes; }

    constexpr Value operator[](integer_argument auto index) const {
        require_inside(index, first(), last());
        const auto offset = static_cast<size_t>(static_cast<uint32_t>(index) - First);
        if constexpr (InFlash) {
            return read_flash_item(&Array[offset]);
        } else {
            return Array[offset];
        }
    }
};

template <const auto& Array, int64_t First, bool InFlash>
constexpr auto adopted() {
    using array = unqualified<decltype(Array)>;
    if constexpr (!requires { Array[0]; } && !table_over_domain<array>) {
        static_assert(never<array>, "foregone: adopt needs an array");
        return stand_in{};
    } else if constexpr (!requires {
                             requires First >= 0 && !table_over_domain<array> &&
                                              storable<unqualified<decltype(Array[0])>>;
                         }) {
        return general_tables<array>::template make<First, InFlash>(array_data<Array>{});
    } else {
        constexpr int64_t last = smaller<int64_t>(First, INT64_MAX / 2) + array_data<Array>::count - 1;
        constexpr error too_long = last > UINT32_MAX ? error::past_limit : error::none;
        constexpr error cause = array_data<Array>::count == 0 ? error::empty_range : too_long;
        return conditional<require<refusal{cause, last}>(),
                           adopted_array<Array, static_cast<uint32_t>(First), InFlash>, stand_in>{};
    }
}

} // namespace detail

/// A static array (built-in or std::array) seen as a table whose first index is `First`. The data
/// stays where it is; `tabulate` over it makes a packed copy in flash.
template <const auto& Array, int64_t First = 0>
inline constexpr auto adopt = detail::adopted<Array, First, false>();

/// The same for a `PROGMEM` array on AVR or the ESP8266, which `adopt` cannot detect and would misread.
template <const auto& Array, int64_t First = 0>
FOREGONE_DETAIL_FLASH inline constexpr auto adopt_flash = detail::adopted<Array, First, true>();

} // namespace foregone
