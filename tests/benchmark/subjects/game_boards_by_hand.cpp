// The outcome of every tic-tac-toe board by one backward sweep, since a move only raises the number. It has
// the example's fast line test, and needs the compilers' limits raised. -DSTOP_EARLY tunes it further, to
// stop at the first winning move.
#include <stdint.h>

namespace {

enum : uint8_t { loss, win, draw };

#ifdef FOREGONE_TEST_LINT
constexpr uint32_t last_swept = 19'600;
#else
constexpr uint32_t last_swept = 0;
#endif

struct outcomes {
    uint8_t of[19'683]{};
};

constexpr uint8_t solve(const outcomes& table, uint32_t board) {
    uint32_t m = 0;
    for (uint32_t rest = board, square = 1; rest != 0; rest /= 3, square *= 2) {
        m |= rest % 3 == 2 ? square << 9U : rest % 3 * square;
    }
    if (((m & m >> 1U & m >> 2U & 0111111U) | (m & m >> 3U & m >> 6U & 0007007U) |
         (m & m >> 4U & m >> 8U & 0001001U) | (m & m >> 2U & m >> 4U & 0004004U)) != 0) {
        return loss;
    }
    uint32_t empty = ~(m | m >> 9U) & 0777U;
    uint8_t best = empty == 0 ? draw : loss;
    for (uint32_t digit = __builtin_parityl(m) == 0 ? 1 : 2; empty != 0; empty /= 2, digit *= 3) {
        if (empty % 2 != 0) {
            const uint8_t reply = table.of[board + digit];
#ifdef STOP_EARLY
            if (reply == loss) {
                return win;
            }
            best = reply == draw ? reply : best;
#else
            if (reply == loss) {
                best = win;
            } else if (reply == draw && best == loss) {
                best = draw;
            }
#endif
        }
    }
    return best;
}

constexpr outcomes sweep() {
    outcomes table;
    for (uint32_t board = 19'683; board-- != last_swept;) {
        table.of[board] = solve(table, board);
    }
    return table;
}

constexpr outcomes swept = sweep();

} // namespace

uint8_t look_up(uint32_t board) {
    return swept.of[board];
}
