// Calls LOOKUP, which gives a VALUE, 64 times inside every subject's domain, and prints a digest of the
// answers.
#include "board/board.hpp"

#ifndef LOOKUP
#define LOOKUP lookup_grid
#define VALUE unsigned
#endif

extern "C" VALUE LOOKUP(int i, int j);

namespace {

[[maybe_unused]] uint32_t bits(unsigned value) {
    return value;
}

[[maybe_unused]] uint32_t bits(float value) {
    return __builtin_bit_cast(uint32_t, value);
}

} // namespace

int main() {
    uint32_t digest = 0;
    for (int n = 0; n != 64; ++n) {
        digest = (digest << 5U) + digest + bits(LOOKUP(n % 13, n % 12));
    }
    board::print("digest ");
    board::print(digest);
    board::put('\n');
    return 0;
}
