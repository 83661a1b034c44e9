// Cortex-M and RV32 with no C library: start-up, and characters through a debugger or QEMU.
#include "board.hpp"

#include <stddef.h>

extern "C" {
// From the linker script.
extern char data_in_flash[], data_start[], data_end[], zeroed_end[], stack_top[];

// C++ does not let a program call main by that name.
int program() asm("main");
[[noreturn]] void reset();
}

namespace {

enum class call : uint8_t { open = 1, write_character = 3, read = 6, exit = 0x20 };

uintptr_t ask_host(call operation, const void* argument) {
#ifdef __riscv
    register uintptr_t code asm("a0") = static_cast<uintptr_t>(operation);
    register const void* block asm("a1") = argument;
    asm volatile(
        ".balign 16\n.option push\n.option norvc\nslli x0, x0, 0x1f\nebreak\nsrai x0, x0, 7\n.option pop"
        : "+r"(code)
        : "r"(block)
        : "memory");
#else
    register uintptr_t code asm("r0") = static_cast<uintptr_t>(operation);
    register const void* block asm("r1") = argument;
    asm volatile("bkpt 0xab" : "+r"(code) : "r"(block) : "memory");
#endif
    return code;
}

[[noreturn]] void stop(int status) {
    constexpr uintptr_t application_exit = 0x20026;
    const uintptr_t block[]{application_exit, static_cast<uintptr_t>(status)};
    for (;;) {
        ask_host(call::exit, block);
    }
}

} // namespace

void board::put(char letter) {
    ask_host(call::write_character, &letter);
}

char board::get() {
    const uintptr_t console[]{reinterpret_cast<uintptr_t>(":tt"), 0, 3};
    static const uintptr_t input = ask_host(call::open, console);
    char letter = 0;
    const uintptr_t block[]{input, reinterpret_cast<uintptr_t>(&letter), 1};
    if (ask_host(call::read, block) != 0) {
        stop(1);
    }
    return letter;
}

// The compiler may call these two on its own. Volatile keeps it from turning their loops into such calls.
extern "C" void* memcpy(void* to, const void* from, size_t count) {
    for (size_t i = 0; i != count; ++i) {
        static_cast<volatile char*>(to)[i] = static_cast<const char*>(from)[i];
    }
    return to;
}

extern "C" void* memset(void* to, int value, size_t count) {
    for (size_t i = 0; i != count; ++i) {
        static_cast<volatile char*>(to)[i] = static_cast<char>(value);
    }
    return to;
}

void reset() {
    memcpy(data_start, data_in_flash,
           reinterpret_cast<size_t>(data_end) - reinterpret_cast<size_t>(data_start));
    memset(data_end, 0, reinterpret_cast<size_t>(zeroed_end) - reinterpret_cast<size_t>(data_end));
    stop(program());
}

#ifdef __riscv
asm(".section .start, \"ax\"\nla sp, stack_top\nj reset\n.text");
#else
extern "C" void fault() {
    stop(70);
}

asm(".section .start, \"a\"\n.word stack_top, reset, fault, fault\n.text");
#endif
