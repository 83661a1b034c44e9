// Compares every choice of the exported Pig player with the library's solution and with a solver of its own.
// Then it does the same for each choice that the sketch printed, on standard input.
#include "pig.h"

#include <games/pig.hpp>
#include <support/pig_by_hand.hpp>

#include <cstdio>
#include <cstring>

int main() {
    constexpr games::pig rules{100};
    const auto solved = foregone::solve(rules, foregone::allocating).value();
    test::pig_by_hand truth(100);
    truth.pair_by_pair(1e-14);
    unsigned choices = 0;
    for (uint32_t at = 0; at != rules.positions; ++at) {
        const uint32_t own = at / 10'000, other = at / 100 % 100, turn = at % 100;
        if (own + turn >= 100) {
            continue;
        }
        const double chance = truth.chance(own, other, turn);
        const int32_t holds = turn != 0 && chance - (1 - truth.chance(other, own + turn, 0)) < 1e-12 ? 1 : 0;
        if (pig_best_label(at) != holds || solved.best_label(at).value() != static_cast<uint32_t>(holds) ||
            std::abs(solved.win_chance(at) - chance) > 1e-9) {
            std::fprintf(stderr, "a choice or chance is wrong at position %u\n", at);
            return 1;
        }
        ++choices;
    }
    unsigned played = 0;
    char word[5]{};
    for (unsigned own = 0, turn = 0, other = 0;
         std::scanf(" With %u and %u against %u I %4s.", &own, &turn, &other, word) == 4; ++played) {
        if (solved.best_label(rules.at(own, other, turn)).value_or(2) !=
            (std::strcmp(word, "hold") == 0 ? 1U : 0U)) {
            std::fprintf(stderr, "the sketch should not %s with %u and %u against %u\n", word, own, turn,
                         other);
            return 1;
        }
    }
    std::printf("Pig to 100: %u bytes of table make all %u choices, and the Uno (emulated) made %u of them\n",
                pig_BYTES, choices, played);
    return pig_BYTES <= 16'000 && choices == 505'000 && played >= 100 ? 0 : 1;
}
