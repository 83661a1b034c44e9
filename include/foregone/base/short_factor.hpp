// Products with a factor of 16 bits. For AVR, Clang makes every 32-bit product a call that takes over twice
// as long.
#pragma once

#include <foregone/base/traits.hpp>

namespace foregone::detail {

#if defined(__AVR_HAVE_MUL__) && defined(__clang__)
struct short_factor {
    uint16_t value;

    FOREGONE_DETAIL_INLINE constexpr explicit short_factor(uint32_t given)
        : value(static_cast<uint16_t>(given)) {}
    FOREGONE_DETAIL_INLINE constexpr operator uint32_t() const { return value; }

    FOREGONE_DETAIL_INLINE friend constexpr uint32_t operator*(uint32_t other, short_factor factor) {
        if (FOREGONE_DETAIL_COMPILING || __builtin_constant_p(other)) {
            return other * factor.value;
        }
        uint16_t halves[2] = {};
        asm("mul %A2, %A4\n mov %A0, r0\n mov %B0, r1\n"
            "mul %B2, %B4\n mov %A1, r0\n mov %B1, r1\n"
            "mul %A3, %A4\n add %A1, r0\n adc %B1, r1\n"
            "mul %B3, %A4\n add %B1, r0\n"
            "mul %A3, %B4\n add %B1, r0\n"
            "mul %A2, %B4\n add %B0, r0\n adc %A1, r1\n clr r1\n adc %B1, r1\n"
            "mul %B2, %A4\n add %B0, r0\n adc %A1, r1\n clr r1\n adc %B1, r1"
            : "=&r"(halves[0]), "=&r"(halves[1])
            : "r"(static_cast<uint16_t>(other)), "r"(static_cast<uint16_t>(other >> 16U)), "r"(factor.value)
            : "cc");
        return uint32_t{halves[1]} << 16U | halves[0];
    }
};

#define FOREGONE_DETAIL_SHARED [[gnu::noinline]]
#else
using short_factor = uint32_t;

#define FOREGONE_DETAIL_SHARED
#endif

/// The top half of the product, rounded down.
FOREGONE_DETAIL_INLINE constexpr int16_t top_of_product(int16_t whole, uint16_t fraction) {
#if defined(__AVR_HAVE_MUL__) && defined(__clang__)
    if (int16_t top = 0; !FOREGONE_DETAIL_COMPILING) {
        uint8_t middle = 0, zero = 0;
        asm("clr %2\n mul %A3, %A4\n mov %1, r1\n mulsu %B3, %B4\n movw %0, r0\n"
            "mulsu %B3, %A4\n sbc %B0, %2\n add %1, r0\n adc %A0, r1\n adc %B0, %2\n"
            "mul %A3, %B4\n add %1, r0\n adc %A0, r1\n adc %B0, %2\n clr r1"
            : "=&r"(top), "=&r"(middle), "=&r"(zero)
            : "a"(whole), "a"(fraction)
            : "cc");
        return top;
    }
#endif
    return static_cast<int16_t>(int32_t{whole} * fraction >> 16U);
}

/// rise u + 4 bend u (1 - u), for u = along / 65,536. On AVR all tables share one copy.
FOREGONE_DETAIL_SHARED constexpr int16_t short_arch(int16_t rise, int16_t bend, uint16_t along) {
    const int16_t arch = top_of_product(static_cast<int16_t>(8 * bend), static_cast<uint16_t>(0U - along));
    return static_cast<int16_t>(top_of_product(static_cast<int16_t>(2 * rise + arch), along) >> 1U);
}

#undef FOREGONE_DETAIL_SHARED

} // namespace foregone::detail
