// The little that the firmware examples need from a board: characters in and out. A program's exit status
// is what its main() returns.
#pragma once

#include <stdint.h>

namespace board {

void put(char letter);

/// Waits for a character.
char get();

inline void print(const char* text) {
    for (; *text != '\0'; ++text) {
        put(*text);
    }
}

inline void print(uint32_t number) {
    if (number >= 10) {
        print(number / 10);
    }
    put(static_cast<char>('0' + number % 10));
}

/// Any other integer of up to 32 bits.
template <class Number>
auto print(Number number) -> decltype(void(number % 10)) {
    static_assert(sizeof(Number) <= sizeof(uint32_t), "print takes up to 32 bits");
    const bool is_negative = number <= 0 && number != 0;
    if (is_negative) {
        put('-');
    }
    print(is_negative ? uint32_t{0} - static_cast<uint32_t>(number) : static_cast<uint32_t>(number));
}

/// Such as an fg::text.
template <class Text>
auto print(const Text& text) -> decltype(void(text.begin())) {
    for (const char letter : text) {
        put(letter);
    }
}

} // namespace board
