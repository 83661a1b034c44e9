// A factor of 16 bits. For AVR, Clang makes every 32-bit product a call that takes over twice as long.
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
#else
using short_factor = uint32_t;
#endif

} // namespace foregone::detail
