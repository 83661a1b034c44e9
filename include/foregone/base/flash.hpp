// Where tables live, and the one function that reads them at run time.
#pragma once

#include <foregone/base/traits.hpp>

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "foregone: tables are stored little-endian, and this target is not"
#endif

// The Microsoft ABI ignores the standard spelling, and Clang 14 has no other. No stored byte depends on this.
#if __has_cpp_attribute(msvc::no_unique_address)
#define FOREGONE_DETAIL_EMPTY_MEMBER [[msvc::no_unique_address]]
#elif __has_cpp_attribute(no_unique_address)
#define FOREGONE_DETAIL_EMPTY_MEMBER [[no_unique_address]]
#else
#define FOREGONE_DETAIL_EMPTY_MEMBER
#endif

// That ABI also gives a byte to each empty base but the first.
#ifdef _MSC_VER
#define FOREGONE_DETAIL_EMPTY_BASES __declspec(empty_bases)
#else
#define FOREGONE_DETAIL_EMPTY_BASES
#endif

#if defined(__AVR__) && defined(__clang__) && !defined(__OPTIMIZE__)
#error "foregone: for AVR, compile with -Os or another -O; without one, Clang widens signed numbers wrongly"
#endif

// Only AVR gets a section attribute: GCC 12 drops it from templates. Clang's __AVR_HAVE_ELPM__ is not
// reliable.
#if defined(__AVR_TINY__) || defined(__AVR_PM_BASE_ADDRESS__) ||                                             \
    (defined(__AVR_RODATA_IN_RAM__) && __AVR_RODATA_IN_RAM__ == 0)
// .rodata is flash, at an address in data space.
#elif defined(__flash1) || defined(__FLASH1) || defined(__AVR_ATmega103__)
#error "foregone: this AVR has over 64 KB of flash, where near pointers misread tables; export a C header"
#elif defined(__AVR__) && defined(__clang__) && defined(__flash)
#define FOREGONE_DETAIL_FLASH [[gnu::section(".progmem.data")]]
#define FOREGONE_DETAIL_PROGRAM_SPACE
#elif defined(__AVR__)
#error "foregone: this compiler cannot put tables in this AVR's flash; use Clang 19, or export a C header"
#endif
#ifndef FOREGONE_DETAIL_FLASH
#define FOREGONE_DETAIL_FLASH
#endif

// On the ESP8266 a table may serve the compiler, but is refused, once, if code that reads it is emitted.
#if defined(__XTENSA_CALL0_ABI__) && !defined(FOREGONE_ALLOW_TABLES_IN_RAM)
[[gnu::error("foregone: on the ESP8266 a C++ table would take RAM; for flash, export a C header or use "
             "adopt; for RAM, define FOREGONE_ALLOW_TABLES_IN_RAM")]] void
foregone_table_in_ram();
[[gnu::noinline]] inline const void* foregone_refuse_table() {
    return foregone_table_in_ram(), nullptr;
}
#define FOREGONE_DETAIL_BYTES_OF(image) static_cast<const uint8_t*>(foregone_refuse_table())
#else
#define FOREGONE_DETAIL_BYTES_OF(image) reinterpret_cast<const uint8_t*>(&(image))
#endif

namespace foregone::detail {

#ifdef __AVR__
inline constexpr bool has_two_address_spaces = true;
#else
inline constexpr bool has_two_address_spaces = false;
#endif

/// The ESP8266's RAM can be read in that way too.
#ifdef __XTENSA_CALL0_ABI__
inline constexpr bool flash_is_read_in_words = true;
#else
inline constexpr bool flash_is_read_in_words = false;
#endif

/// Pages of words, then bytes. It has no empty member and no padding, so every ABI lays it out alike.
template <uint32_t Pages, uint32_t Bytes>
struct [[gnu::packed]] pages_then_bytes {
    block<uint64_t, 256> body[Pages];
    uint8_t tail[Bytes];
};

template <uint32_t Bytes>
struct pages_then_bytes<0, Bytes> {
    uint8_t tail[Bytes];
};

/// The `Count` bytes at `address`, as a little-endian number. `Aligned` promises natural alignment.
template <unsigned Count, bool Aligned>
[[gnu::always_inline]] inline unsigned_with<8 * Count> read_flash(const uint8_t* address) {
    using number = unsigned_with<8 * Count>;
    if constexpr (Count == 1 || Aligned) {
#if defined(FOREGONE_DETAIL_PROGRAM_SPACE)
        using in_flash [[gnu::may_alias]] = const number __attribute__((address_space(1)));
        return *reinterpret_cast<in_flash*>(reinterpret_cast<uintptr_t>(address));
#elif defined(__XTENSA_CALL0_ABI__) // the ESP8266's flash gives only aligned words; volatile keeps them whole
        const auto at = reinterpret_cast<uintptr_t>(address);
        const auto* const words = reinterpret_cast<const volatile uint32_t*>(at - at % 4);
        return static_cast<number>((Count == 8 ? uint64_t{words[1]} << 32U : 0) | words[0] >> at % 4 * 8);
#else
        number value = 0;
        __builtin_memcpy(&value, __builtin_assume_aligned(address, Count), Count);
        return value;
#endif
    } else {
        const number lower = read_flash<Count - 1, false>(address);
        const number top = read_flash<1, false>(address + (Count - 1));
        return static_cast<number>(lower | top << (8 * (Count - 1)));
    }
}

/// A value of any type. A small struct is read byte by byte, so that bytes that are not used are not read.
template <class Item, unsigned... Byte>
[[gnu::always_inline]] inline Item read_flash_value(const Item* item, numbers<Byte...> /*bytes*/ = {}) {
    const auto* const address = reinterpret_cast<const uint8_t*>(item);
    if constexpr (storable<Item> || floating<Item>) {
        return __builtin_bit_cast(Item, read_flash < sizeof(Item), alignof(Item) == sizeof(Item) > (address));
    } else if constexpr (sizeof...(Byte) != 0) {
        const uint8_t bytes[] = {read_flash<1, false>(address + Byte)...};
        return __builtin_bit_cast(Item, bytes);
    } else if constexpr (sizeof(Item) <= 32) {
        return read_flash_value(item, typename counting<sizeof(Item)>::type{});
    } else {
        uint8_t bytes[sizeof(Item)];
        for (size_t i = 0; i != sizeof(Item); ++i) {
            bytes[i] = read_flash<1, false>(address + i);
        }
        return __builtin_bit_cast(Item, bytes);
    }
}

/// A pointer through which an array of ours can be read. On AVR its type says that it is to program memory.
template <class Item, size_t Count>
[[gnu::always_inline]] constexpr auto flash_address(const Item (&items)[Count]) {
#ifdef FOREGONE_DETAIL_PROGRAM_SPACE
    return reinterpret_cast<const Item __attribute__((address_space(1)))*>(
        reinterpret_cast<uintptr_t>(items));
#else
    return FOREGONE_DETAIL_COMPILING ? items : reinterpret_cast<const Item*>(FOREGONE_DETAIL_BYTES_OF(items));
#endif
}

/// A struct is read in place where flash has addresses, so that using one field does not copy the rest.
#ifdef FOREGONE_DETAIL_PROGRAM_SPACE
template <class Item>
using read_type = Item;
#else
template <class Item>
using read_type = conditional<class_type<Item>, const Item&, Item>;
#endif

/// An element of an array of ours.
template <class Item, size_t Count>
[[gnu::always_inline]] constexpr read_type<Item> read_stored(const Item (&items)[Count], auto index) {
#ifdef FOREGONE_DETAIL_PROGRAM_SPACE
    return FOREGONE_DETAIL_COMPILING ? items[index] : read_flash_value(items + index);
#elif defined(__XTENSA_CALL0_ABI__)
    return FOREGONE_DETAIL_COMPILING ? items[index] : flash_address(items)[index];
#else
    return items[index];
#endif
}

} // namespace foregone::detail
