// Prints "name input value" for inputs all over each range, at its ends, and just past them.
#include "board/board.hpp"
#include "subjects.h"

#ifndef SUBJECTS
#define SUBJECTS ALL_SUBJECTS
#endif

namespace {

void print(int64_t number) {
    const auto size = static_cast<uint64_t>(number < 0 ? -number : number);
    board::print(number < 0 ? " -" : " ");
    if (size >= 10) {
        board::print(static_cast<uint32_t>(size / 10));
    }
    board::print(static_cast<uint32_t>(size % 10));
}

void read_all(const char* name, int64_t (*read)(int64_t), int64_t first, int64_t last) {
    for (int step = -2; step != 304; ++step) {
        const int64_t input = step < 0     ? first + 2 * step + 3
                              : step > 301 ? last + 2 * step - 605
                                           : first + (last - first) * step / 301;
        board::print(name), print(input), print(read(input)), board::put('\n');
    }
}

} // namespace

#define DECLARE(name, type, first, last) extern "C" int64_t read_##name(int64_t n);
ALL_SUBJECTS(DECLARE)

#define READ(name, type, first, last) read_all(#name, read_##name, first, last);

int main() {
    SUBJECTS(READ)
}
