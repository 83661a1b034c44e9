// How an exported header puts data in flash and reads it, on each target.
#pragma once

namespace foregone::detail {

/// FOREGONE_C_FLASH and FOREGONE_C_READ* go by pointer. FOREGONE_C_CELL goes by an array's name, which alone
/// gives its address past 64 KB.
inline constexpr const char* c_flash_access = R"(
#include <stdint.h>

#ifndef FOREGONE_C_CELL
#if defined(__SIZEOF_INT__) && __SIZEOF_INT__ < 2
#error "foregone: this header needs an int of 16 bits or more; compile without -mint8"
#elif defined(__AVR__) && !(defined(__AVR_ARCH__) && (__AVR_ARCH__ == 100 || __AVR_ARCH__ == 103)) && \
    !(defined(__AVR_RODATA_IN_RAM__) && __AVR_RODATA_IN_RAM__ == 0)
#include <avr/pgmspace.h>
/* The linker puts .progmem.gcc* first, where pointers reach it. */
#define FOREGONE_C_FLASH __attribute__((section(".progmem.gcc_foregone")))
#if defined(FLASHEND) && FLASHEND > 0xFFFF
/* Cells lie with the code, after all PROGMEM. An odd size would misalign the code that follows. */
#define FOREGONE_C_FAR
#define FOREGONE_C_CELLS __attribute__((section(".text.foregone_cells")))
#define FOREGONE_C_PAD 1U
#else
#define FOREGONE_C_CELLS __attribute__((section(".progmem.data")))
#endif
#define FOREGONE_C_READ8(p) pgm_read_byte(p)
#define FOREGONE_C_READ16(p) pgm_read_word(p)
#define FOREGONE_C_READ32(p) (pgm_read_word(p) | (uint32_t)pgm_read_word((uintptr_t)(p) + 2U) << 16)
#elif defined(__XTENSA_CALL0_ABI__) /* ESP8266: flash gives only aligned words */
#define FOREGONE_C_FLASH __attribute__((section(".irom.text")))
#define FOREGONE_C_READ8(p) ((uint8_t)(FOREGONE_C_READ32(p) >> (uintptr_t)(p) % 4U * 8U))
#define FOREGONE_C_READ16(p) ((uint16_t)(FOREGONE_C_READ32(p) >> (uintptr_t)(p) % 4U * 8U))
#define FOREGONE_C_READ32(p) (*(const volatile uint32_t *)((uintptr_t)(p) & ~3U))
#elif !defined(FOREGONE_C_FLASH) /* const data is in flash, as on avrtiny and avrxmega3 */
#define FOREGONE_C_FLASH
#define FOREGONE_C_READ8(p) (*(p))
#define FOREGONE_C_READ16(p) (*(p))
#define FOREGONE_C_READ32(p) (*(p))
#endif
#ifndef FOREGONE_C_CELLS
#define FOREGONE_C_CELLS FOREGONE_C_FLASH
#endif
#ifdef FOREGONE_C_FAR
/* The sum is in assembly because Clang 14 loses its carry. 0x3B is RAMPZ, which is put back. */
static inline uint32_t foregone_c_read_far(uint8_t bank, const void *array, uint16_t offset, uint8_t count) {
    uint32_t value = 0;
    while (count--) {
        uint8_t byte, high = bank;
        const void *low = array;
        __asm__("add r30, %A3\n adc r31, %B3\n adc %1, r1\n in %0, 0x3B\n out 0x3B, %1\n elpm\n out 0x3B, %0\n"
                "mov %0, r0" : "=&r"(byte), "+r"(high), "+z"(low) : "r"((uint16_t)(offset + count)));
        value = value << 8 | byte;
    }
    return value;
}
#define FOREGONE_C_CELL(bits, array, i) __extension__({ uint8_t foregone_bank; \
    __asm__("ldi %0, hh8(%c1)\n" : "=d"(foregone_bank) : "i"(array)); \
    (uint##bits##_t)foregone_c_read_far(foregone_bank, array, (uint16_t)((i) * (bits / 8U)), bits / 8U); })
#else
#define FOREGONE_C_CELL(bits, array, i) FOREGONE_C_READ##bits((array) + (i))
#endif
#endif
#ifndef FOREGONE_C_PAD
#define FOREGONE_C_PAD 0U
#endif
)";

} // namespace foregone::detail
