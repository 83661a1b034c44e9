// Prints "name value" for each entry of some tables, as the target's compiler worked them out.
#include "board/board.hpp"

#include <foregone/math.hpp>
#include <foregone/solve.hpp>

namespace fg = foregone;
namespace math = fg::math;

/// One turn in 1,024 entries, raised so that none is negative.
template <unsigned Bits>
constexpr auto sine = fg::tabulate<1023>([](uint16_t n) {
    constexpr int32_t peak = (int32_t{1} << (Bits - 1)) - 1;
    return static_cast<uint32_t>(
        peak + static_cast<int32_t>(math::round(peak * math::sin(2 * math::pi * n / 1024))));
});

template <unsigned Bits>
constexpr auto gamma = fg::tabulate<255>([](uint16_t n) {
    constexpr int32_t peak = (int32_t{1} << Bits) - 1;
    return static_cast<uint32_t>(math::round(peak * math::pow(n / 255.0, 2.2)));
});

void print(const char* name, auto table) {
    for (uint32_t n = 0; n <= table.last(); ++n) {
        board::print(name);
        board::print(table[n]);
        board::put('\n');
    }
}

int main() {
    print("sine/8 ", sine<8>);
    print("sine/12 ", sine<12>);
    print("sine/16 ", sine<16>);
    print("sine/21 ", sine<21>);
    print("gamma/8 ", gamma<8>);
    print("gamma/16 ", gamma<16>);
}
