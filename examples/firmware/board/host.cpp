// The board on a desktop, so that the same source gives the answers to compare with.
#include "board.hpp"

#include <cstdio>
#include <cstdlib>

void board::put(char letter) {
    std::putchar(letter);
}

char board::get() {
    const int letter = std::getchar();
    if (letter == EOF) {
        std::exit(EXIT_FAILURE);
    }
    return static_cast<char>(letter);
}
