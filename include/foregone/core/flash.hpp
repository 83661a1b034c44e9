// Where tables live, and the one function that reads them at run time.
#pragma once

#include <foregone/core/traits.hpp>

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "foregone: tables are stored little-endian, and this target is not"
#endif

// Elsewhere .rodata is flash already, and a section attribute is unsafe: GCC drops it from templates.
#if defined(__AVR_HAVE_ELPM__)
#error                                                                                                       \
    "foregone: this AVR has over 64 KB of flash, where near pointers could misread a table; export a C header"
#elif defined(__AVR__) && defined(__clang__)
#define FOREGONE_DETAIL_FLASH [[gnu::section(".progmem.data")]]
#elif defined(__AVR__)
#error "foregone: GCC cannot put a template's data in program memory; use Clang, or export a C header"
#else
#define FOREGONE_DETAIL_FLASH
#endif

namespace foregone::detail {

/// The `Count` bytes at `address`, as a little-endian number. `Aligned` promises natural alignment.
template <unsigned Count, bool Aligned>
[[gnu::always_inline]] inline unsigned_with<8 * Count> read_flash(const uint8_t* address) {
    using number = unsigned_with<8 * Count>;
    if constexpr (Count == 1 || Aligned) {
#ifdef __AVR__
        using in_flash [[gnu::may_alias]] = const number __attribute__((address_space(1)));
        return *reinterpret_cast<in_flash*>(reinterpret_cast<uintptr_t>(address));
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

} // namespace foregone::detail
