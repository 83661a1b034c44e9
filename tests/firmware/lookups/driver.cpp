// Calls lookup() 64 times, at every bit offset, and prints a digest of the answers.
#include "board/board.hpp"

extern "C" unsigned lookup(unsigned n);

int main() {
    uint32_t digest = 0;
    for (unsigned n = 1; n <= 1 + 63 * 15; n += 15) {
        digest = (digest << 5U) + digest + lookup(n);
    }
    board::print("digest ");
    board::print(digest);
    board::put('\n');
    return 0;
}
