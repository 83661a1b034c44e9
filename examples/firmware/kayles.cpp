// A perfect Kayles player: knock down one pin or two neighbours, and whoever takes the last pin wins. The
// compiler proves the period, so a few dozen bytes of flash hold the value of a row of any length.
// Targets: avr m0
#include "board/board.hpp"

#include <foregone/heap.hpp>

namespace fg = foregone;

namespace {

constexpr auto grundy = fg::table<fg::heap::octal("0.77"), 200, fg::periodic>;
static_assert(grundy.bytes() < 100);
static_assert(fg::verified(grundy));

/// The runs of standing pins. A run takes a pin and a gap, so 40 pins make at most 20.
struct lane {
    static constexpr uint8_t most_pins = 40;

    uint8_t runs[most_pins / 2]{};

    void play(const fg::heap::move& move) {
        runs[move.index] = static_cast<uint8_t>(move.left);
        for (uint8_t& run : runs) {
            if (run == 0) {
                run = static_cast<uint8_t>(move.right);
                return;
            }
        }
    }
};

/// Moves first against an opponent who plays the best move half of the time, and otherwise any.
bool beats_opponent(uint8_t pins, uint32_t& random) {
    constexpr auto game = fg::heap::sum(grundy);
    lane standing{{pins}};
    for (bool our_turn = true;; our_turn = !our_turn) {
        random = random * 1'664'525 + 1'013'904'223;
        const auto move = fg::choose_move(game, standing.runs, our_turn ? 100 : 50, random >> 8U);
        if (!move.has_value()) {
            return !our_turn;
        }
        standing.play(move.value());
    }
}

} // namespace

int main() {
    // The first player wins from every unbroken row.
    uint32_t random = 1;
    uint32_t won = 0;
    for (uint8_t pins = 1; pins <= lane::most_pins; ++pins) {
        won += beats_opponent(pins, random) ? 1U : 0U;
    }
    board::print("games won of 40: ");
    board::print(won);
    board::print(", table bytes: ");
    board::print(grundy.bytes());
    board::put('\n');

    const volatile uint64_t long_row = 1'000'000'000'007;
    return won == lane::most_pins && grundy[long_row] == grundy[83] ? 0 : 1;
}
