// An opponent on the serial port for the race to 30 with moves 1, 5 and 7, at a difficulty from 0 to 9.
// Targets: avr m0 m3 rv32
#include "board/board.hpp"

#include <foregone/foregone.hpp>

namespace fg = foregone;

namespace {

constexpr uint32_t target = 30;
constexpr auto race = fg::race::wins<target, 1, 5, 7>;
static_assert(fg::verified(race));

uint32_t random_state = 1;

/// A linear congruential generator, stirred by what the user types.
uint32_t next_random(uint32_t stir = 0) {
    random_state = (random_state + stir) * 1'664'525 + 1'013'904'223;
    return random_state >> 8U;
}

uint32_t read_digit() {
    for (;;) {
        const char typed = board::get();
        next_random(static_cast<uint8_t>(typed));
        if (typed >= '0' && typed <= '9') {
            board::put(typed);
            board::print("\r\n");
            return static_cast<uint32_t>(typed - '0');
        }
    }
}

/// Lists the legal moves, marking those that win, until the user types one of them.
uint32_t users_move(uint32_t remaining) {
    for (;;) {
        board::print("Total ");
        board::print(target - remaining);
        board::print(". Add");
        race.for_each_option(remaining, [](fg::option<uint32_t> each) {
            board::put(' ');
            board::print(each.move);
            board::print(each.outcome == fg::outcome::win ? "*" : "");
        });
        board::print("? ");
        const uint32_t typed = read_digit();
        bool legal = false;
        race.for_each_option(remaining,
                             [&](fg::option<uint32_t> each) { legal = legal || each.move == typed; });
        if (legal) {
            return typed;
        }
    }
}

} // namespace

int main() {
    board::print("First to 30 wins; * marks a winning move. Difficulty 0-9? ");
    const uint32_t skill = read_digit() * 100 / 9;
    bool users_turn = true;
    for (uint32_t remaining = target; remaining != 0; users_turn = !users_turn) {
        uint32_t move = 0;
        if (users_turn) {
            move = users_move(remaining);
        } else {
            move = fg::choose_move(race, remaining, skill, next_random()).value();
            board::print("I add ");
            board::print(move);
            board::print(".\r\n");
        }
        remaining -= move < remaining ? move : remaining;
    }
    board::print(users_turn ? "I win.\r\n" : "You win.\r\n");
    return 0;
}
