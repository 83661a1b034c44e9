// Plays the exported Connect Four strategy against every line of play, on both sides, with rules of its own.
// It fails at a loss or an illegal move. For a drawn and a won game on each side it prints the opponent's
// keys, the strategy's columns and the ending.
#include "connect_four.h"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <utility>

namespace {

/// Each column's discs from the bottom: 'o' for the strategy's, 'x' for its opponent's.
std::array<std::string, 5> columns;
std::map<std::string, std::string> samples;
unsigned long games = 0;

char disc(int column, int row) {
    const bool on_board = column >= 0 && column < 5 && row >= 0;
    const std::string& stack = columns[on_board ? static_cast<size_t>(column) : 0];
    return on_board && static_cast<size_t>(row) < stack.size() ? stack[static_cast<size_t>(row)] : ' ';
}

bool makes_four(int column, int row) {
    for (const auto& [across, up] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
        int run = 0;
        for (int step = -3; step <= 3 && run != 4; ++step) {
            run = disc(column + step * across, row + step * up) == disc(column, row) ? run + 1 : 0;
        }
        if (run == 4) {
            return true;
        }
    }
    return false;
}

int strategys_column() {
    uint64_t key = 0;
    for (size_t column = 5; column-- != 0;) {
        uint64_t bits = 1;
        for (size_t row = columns[column].size(); row-- != 0;) {
            bits = 2 * bits + (columns[column][row] == 'o' ? 1 : 0);
        }
        key = 32 * key + bits;
    }
    return connect_four_best_label(key);
}

void play(char mover, int discs, const std::string& typed, const std::string& answers) {
    const int chosen = mover == 'o' ? strategys_column() : -1;
    bool moved = false;
    for (int column = 0; column != 5; ++column) {
        std::string& stack = columns[static_cast<size_t>(column)];
        if (stack.size() == 4 || (mover == 'o' && column != chosen)) {
            continue;
        }
        moved = true;
        stack += mover;
        const std::string keys = mover == 'x' ? typed + std::to_string(column) : typed;
        const std::string replies = mover == 'o' ? answers + std::to_string(column) : answers;
        if (const bool won = makes_four(column, static_cast<int>(stack.size()) - 1); !won && discs != 19) {
            play(mover == 'o' ? 'x' : 'o', discs + 1, keys, replies);
        } else if (won && mover == 'x') {
            std::fprintf(stderr, "the strategy loses to %s\n", keys.c_str());
            std::exit(1);
        } else {
            const std::string ending = won ? " I win." : " A draw.";
            samples.emplace((keys[0] == 's' ? "first" : "second") + ending,
                            (keys + ' ').append(replies).append(ending));
            ++games;
        }
        stack.pop_back();
    }
    if (!moved) {
        std::fprintf(stderr, "the strategy has no legal move after %s\n", typed.c_str());
        std::exit(1);
    }
}

} // namespace

int main() {
    play('o', 0, "s", "");
    play('x', 0, "", "");
    for (const auto& each : samples) {
        std::puts(each.second.c_str());
    }
    std::fprintf(stderr, "Connect Four 5x4: %u bytes of table lose none of all %lu games\n",
                 connect_four_BYTES, games);
    return connect_four_BYTES <= 14'000 && samples.size() == 4 ? 0 : 1;
}
