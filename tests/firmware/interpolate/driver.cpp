// Calls each measured lookup 64 times, spread over its inputs.
#include <firmware/digest.hpp>

extern "C" uint8_t battery(int16_t millivolts);
extern "C" int16_t thermistor(uint16_t reading);
extern "C" uint16_t fuel(uint16_t rpm, uint16_t load);

int main() {
    for (unsigned call = 0; call != 64; ++call) {
        test::absorb(battery(static_cast<int16_t>(3001 + call * 19)));
        test::absorb(static_cast<uint16_t>(thermistor(static_cast<uint16_t>(21 + call * 63))));
        test::absorb(
            fuel(static_cast<uint16_t>(601 + call * 104), static_cast<uint16_t>(16 + call * 37 % 234)));
    }
    return test::finish(true);
}
