// What a position is worth to the player who moves.
#pragma once

#include <stdint.h>

namespace foregone {

/// Loss and win are 0 and 1, so a game with no draws takes one bit a position.
enum class outcome : uint8_t { loss, win, draw };

/// The same result, seen by the other player.
constexpr outcome opposite(outcome result) {
    if (result == outcome::draw) {
        return result;
    }
    return result == outcome::win ? outcome::loss : outcome::win;
}

/// "loss", "win" or "draw". On AVR these strings take RAM.
constexpr const char* message(outcome result) {
    return result == outcome::win ? "win" : result == outcome::loss ? "loss" : "draw";
}

} // namespace foregone
