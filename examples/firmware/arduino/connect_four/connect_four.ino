// Connect Four on a board of 5 columns and 4 rows, on an Arduino Uno that cannot be beaten. Make its table
// first, with examples/connect_four.cpp: `connect_four export > connect_four.h`, in this folder.
#include "connect_four.h"

#include <Arduino.h>

// Each column takes five bits, the lowest row first.
const uint32_t bottomRow = 0x108421UL;
const uint32_t wholeBoard = 15 * bottomRow;

uint32_t filled = 0;
uint32_t movers = 0; // the discs of the player to move

bool hasFour(uint32_t discs) {
    const uint8_t steps[] = {1, 4, 5, 6};
    for (const uint8_t step : steps) {
        const uint32_t pairs = discs & discs >> step;
        if ((pairs & pairs >> 2 * step) != 0) {
            return true;
        }
    }
    return false;
}

/// The first empty cell of a column, or 0.
uint32_t landing(uint8_t column) {
    return (filled + bottomRow) & 15UL << 5 * column;
}

/// The user's discs are X.
void show(uint32_t users) {
    for (int8_t row = 3; row >= 0; --row) {
        for (uint8_t column = 0; column != 5; ++column) {
            const uint32_t cell = 1UL << (5 * column + row);
            Serial.print((filled & cell) == 0 ? '.' : (users & cell) != 0 ? 'X' : 'O');
        }
        Serial.println();
    }
}

void newGame() {
    filled = movers = 0;
    Serial.println(F("Type a column from 0 to 4, or s to let me start."));
}

/// Says whether the game goes on.
bool drop(uint8_t column, bool byUser) {
    const uint32_t own = movers | landing(column);
    filled |= own;
    movers = filled ^ own;
    const bool over = hasFour(own) || filled == wholeBoard;
    if (over || !byUser) {
        show(byUser ? own : movers);
    }
    if (over) {
        Serial.println(!hasFour(own) ? F("A draw.") : byUser ? F("You win.") : F("I win."));
        newGame();
    }
    return !over;
}

void answer() {
    // The position, as examples/games/connect_four.hpp has it.
    const uint8_t column = connect_four_best_label(movers + filled + bottomRow);
    Serial.print(F("I play "));
    Serial.println(column);
    drop(column, false);
}

void setup() {
    Serial.begin(115200);
    newGame();
}

void loop() {
    const int typed = Serial.read();
    const bool isMove = typed >= '0' && typed <= '4' && landing(typed - '0') != 0;
    if (isMove ? drop(typed - '0', true) : typed == 's' && filled == 0) {
        answer();
    }
}
