// ATmega328P at 16 MHz: the serial port at 38,400 baud.
#include "board.hpp"

#include <avr/io.h>

namespace {

void open_port() {
    if ((UCSR0B & 1U << RXEN0) == 0) {
        UBRR0 = 25;
        UCSR0B = 1U << RXEN0 | 1U << TXEN0;
    }
}

} // namespace

void board::put(char letter) {
    open_port();
    while ((UCSR0A & 1U << UDRE0) == 0) {
    }
    UDR0 = static_cast<uint8_t>(letter);
}

char board::get() {
    open_port();
    while ((UCSR0A & 1U << RXC0) == 0) {
    }
    return static_cast<char>(UDR0);
}
