// The three built-in games, written as the textbook's recurrences and compared with the library's tables.
// It prints the guessing game's two-dimensional table for n = 4: the cost of each range low..high.
#include <foregone/foregone.hpp>
#include <foregone/recurrence.hpp>

#include <algorithm>
#include <cstdio>

namespace fg = foregone;

// Pay for a guess, and then for the dearer side. A range with low > high reads as 0.
constexpr auto cost = fg::recurrence<int>(fg::intervals<1, 30>, [](auto& earlier, int low, int high) {
    int best = low == high ? 0 : 1 << 30;
    for (int guess = low; guess < high; ++guess) {
        best = std::min(best, guess + std::max(earlier(low, guess - 1), earlier(guess + 1, high)));
    }
    return best;
});
static_assert(fg::verified(fg::guess::costs<30>, [](int n) { return cost(1, n); }));

// The mover wins if subtracting some divisor leaves a loss.
constexpr auto divisor = fg::recurrence<bool>(fg::range<1, 100>, [](auto& earlier, int n) {
    bool wins = false;
    for (int x = 1; x < n; ++x) {
        wins = wins || (n % x == 0 && !earlier(n - x));
    }
    return wins;
});
static_assert(fg::verified(divisor, fg::divisor::wins<100>));

// With nothing left to add, the other player has just reached the target.
constexpr auto race = fg::recurrence<bool>(fg::range<0, 100>, [](auto& earlier, int left) {
    const auto wins_by = [&](int move) { return move >= left || !earlier(left - move); };
    return left > 0 && (wins_by(1) || wins_by(5) || wins_by(7));
});
static_assert(fg::verified(race, fg::race::wins<100, 1, 5, 7>));

int main() {
    constexpr int n = 4;
    std::printf("low\\high");
    for (int high = 1; high <= n; ++high) {
        std::printf("%4d", high);
    }
    for (int low = 1; low <= n; ++low) {
        std::printf("\n%8d", low);
        for (int high = 1; high <= n; ++high) {
            low <= high ? std::printf("%4d", cost(low, high)) : std::printf("%4s", ".");
        }
    }
    std::printf("\n");
}
