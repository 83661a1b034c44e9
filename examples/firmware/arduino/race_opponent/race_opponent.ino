// The race to 100 with moves 1, 5 and 7 on an Arduino Uno. Its compiler has no C++20, so the table is an
// exported header; the command that made it is on its second line.
#include "race_wins.h"

#include <Arduino.h>

const uint8_t moves[] = {1, 5, 7};
uint8_t remaining = race_wins_LAST;

uint8_t after(uint8_t move) {
    return move < remaining ? remaining - move : 0;
}

/// A move that leaves the other player a loss, if there is one.
uint8_t bestMove() {
    for (const uint8_t move : moves) {
        if (!race_wins_get(after(move))) {
            return move;
        }
    }
    return moves[0];
}

void prompt() {
    Serial.print(F("Total "));
    Serial.print(race_wins_LAST - remaining);
    Serial.println(F(". Add 1, 5 or 7?"));
}

void play(uint8_t usersMove) {
    remaining = after(usersMove);
    const bool userWon = remaining == 0;
    if (!userWon) {
        const uint8_t reply = bestMove();
        Serial.print(F("I add "));
        Serial.println(reply);
        remaining = after(reply);
    }
    if (remaining == 0) {
        Serial.println(userWon ? F("You win.") : F("I win."));
        remaining = race_wins_LAST;
    }
    prompt();
}

void setup() {
    Serial.begin(38400);
    prompt();
}

void loop() {
    const int typed = Serial.read() - '0';
    for (const uint8_t move : moves) {
        if (typed == move) {
            play(move);
        }
    }
}
