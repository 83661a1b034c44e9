// The ESP8266 has its float arithmetic and division in ROM, so this compares entries with known bits.
#include "subjects.hpp"

using namespace subjects;

namespace {

[[gnu::section(".irom.text")]] constexpr float floats[] = {to_quarters(-1), to_quarters(0)};
[[gnu::section(".irom.text")]] constexpr int16_t rows[2][3] = {{0, -1, -4}, {37, 36, 33}};
[[gnu::section(".irom.text")]] constexpr reading structs[] = {to_reading(0), to_reading(1), to_reading(2)};

bool is_minus_12_and_a_half(float value) {
    return __builtin_bit_cast(uint32_t, value) == 0xC148'0000;
}

} // namespace

int main() {
    const volatile int two = 2;
    bool right = is_minus_12_and_a_half(fg::adopt<floats, -1>[two - 2]) && fg::adopt<rows>(1, two) == 33 &&
                 fg::adopt<rows>(0, two) == -4 && fg::adopt<structs>[two].code == 40'002 &&
                 fg::adopt<structs>[two].pair[1] == 4;
#ifndef ONLY_ADOPTED
    right = right && halves[two] == 602 && halves.data()[two] == -2'107 && readings[two].offset == 140'002 &&
            is_minus_12_and_a_half(quarters[two - 2]) && advance(two, -two) == 70;
#endif
    return right ? 0 : 1;
}
