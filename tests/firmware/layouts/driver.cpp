// Calls lookup() 64 times, spread over its COUNT entries, and prints a digest of the answers.
#include <firmware/digest.hpp>

#ifndef COUNT
#define COUNT 256U
#define VALUE uint8_t
#endif

extern "C" VALUE lookup(unsigned n);

int main() {
    for (unsigned call = 0; call != 64; ++call) {
        test::absorb(static_cast<uint16_t>(lookup(call * (COUNT / 64) + call * 5 % (COUNT / 64))));
    }
    return test::finish(true);
}
