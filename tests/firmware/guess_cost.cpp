// Asks the guess fallback, which has no workspace, and prints each answer with the stack that it took.
#include "digest.hpp"

#include <foregone/foregone.hpp>

#ifdef __AVR__
#include <avr/io.h>
#endif

namespace fg = foregone;

/// 0 if there is no answer.
extern "C" [[gnu::noinline]] uint32_t cost_of(uint32_t n) {
    return fg::with_fallback(fg::guess::costs<10>)(n).value_or(0);
}

#ifndef FOREGONE_TEST_WITHOUT_MAIN
namespace {

/// On AVR, it marks the free stack and finds the deepest byte that the call changed.
void ask(uint32_t n) {
    uint32_t stack = 0;
#ifdef __AVR__
    constexpr uint8_t mark = 0xA5;
    constexpr unsigned marked = 1'024;
    auto* const top = reinterpret_cast<volatile uint8_t*>(SP);
    for (unsigned i = 0; i != marked; ++i) {
        *(top - i) = mark;
    }
#endif
    const uint32_t cost = cost_of(test::hidden_from_optimiser(n));
#ifdef __AVR__
    for (stack = marked; *(top - (stack - 1)) == mark; --stack) {
    }
#endif
    const uint32_t line[] = {n, cost, stack};
    for (const uint32_t number : line) {
        board::print(number);
        board::put(' ');
    }
    board::put('\n');
}

} // namespace

int main() {
    ask(1'000);
    ask(1'000'000);
    ask(100'000'000);
    ask(200'000'000);

    // In 64 bits, and compared with the compiler's own answers.
    constexpr uint64_t n = 1'000'000'000'000;
    constexpr uint64_t second_guess = fg::guess::search(n).value().lower().value();
    auto search = fg::guess::search(test::hidden_from_optimiser(n)).value();
    return search.lower().value() == second_guess ? 0 : 1;
}
#endif
