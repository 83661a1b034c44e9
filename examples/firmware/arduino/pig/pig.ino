// Pig to 100, against an Arduino Uno that plays perfectly. Make its table first, with examples/pig.cpp:
// `pig export > pig.h`, in this folder.
#include "pig.h"

#include <Arduino.h>

const uint8_t target = 100;

uint8_t mine = 0;
uint8_t yours = 0;
uint8_t turn = 0;
bool seeded = false;

void newGame() {
    mine = yours = turn = 0;
    Serial.println(F("Type r to roll, or h to hold."));
}

/// Says whether the turn goes on.
bool roll() {
    const uint8_t face = random(1, 7);
    turn = face == 1 ? 0 : turn + face;
    Serial.print(F("The die shows "));
    Serial.println(face);
    return face != 1;
}

/// Says whether to roll.
bool decide() {
    // The position, as examples/games/pig.hpp has it.
    const bool rolls = pig_best_label((static_cast<uint32_t>(mine) * target + yours) * target + turn) == 0;
    Serial.print(F("With "));
    Serial.print(mine);
    Serial.print(F(" and "));
    Serial.print(turn);
    Serial.print(F(" against "));
    Serial.print(yours);
    Serial.println(rolls ? F(" I roll.") : F(" I hold."));
    return rolls;
}

void answer() {
    while (mine + turn < target && decide() && roll()) {
    }
    mine += turn;
    turn = 0;
    if (mine >= target) {
        Serial.println(F("I win."));
        newGame();
    }
}

void setup() {
    Serial.begin(115200);
    newGame();
}

void loop() {
    const int typed = Serial.read();
    if (typed != 'r' && (typed != 'h' || turn == 0)) {
        return;
    }
    if (!seeded) {
        randomSeed(micros());
        seeded = true;
    }
    if (typed == 'h' || !roll()) {
        yours += turn;
        turn = 0;
        answer();
    } else if (yours + turn >= target) {
        Serial.println(F("You win."));
        newGame();
    }
}
