// Calls lookup() 64 times, spread over its inputs.
#include <firmware/digest.hpp>

#ifndef INPUT
#define INPUT uint16_t
#define FIRST 0
#define LAST 65535
#endif

extern "C" int16_t lookup(INPUT n);

int main() {
    for (uint32_t call = 0; call != 64; ++call) {
        test::absorb(
            static_cast<uint16_t>(lookup(static_cast<INPUT>(FIRST + call * ((LAST - FIRST) / 64 + 1)))));
    }
    return test::finish(true);
}
