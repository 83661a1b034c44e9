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

} // namespace board
