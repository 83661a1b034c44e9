// A game of any size that is full of cycles: one position in sixteen has no move, and the rest have four,
// two of them far away.
#pragma once

#include <stdint.h>

namespace test {

template <uint32_t Positions>
struct tangle {
    static constexpr uint32_t positions = Positions;

    static constexpr void moves(uint32_t from, auto&& visit) {
        const uint64_t mixed = from * uint64_t{2'654'435'761} >> 8U;
        if (mixed % 16 != 0) {
            visit((from + 1) % Positions);
            visit((from + Positions - 3) % Positions);
            visit(mixed / 16 % Positions);
            visit(mixed * 31 / 64 % Positions);
        }
    }
};

} // namespace test
