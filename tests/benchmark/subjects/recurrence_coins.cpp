// The fewest of four coins for each amount to 50,000: ours, or with PLAIN a loop over a std::array.
#ifdef PLAIN
#include <array>
#else
#include <foregone/recurrence.hpp>
#endif

#ifdef FOREGONE_TEST_LINT
constexpr int largest = 100;
#else
constexpr int largest = 50'000;
#endif

constexpr int coins[] = {1, 7, 23, 50};

#ifdef PLAIN
inline constexpr auto table = [] {
    std::array<int, largest + 1> fewest{};
    for (int n = 1; n <= largest; ++n) {
        int best = n;
        for (const int coin : coins) {
            if (coin <= n) {
                const int with_it = fewest[n - coin] + 1;
                best = with_it < best ? with_it : best;
            }
        }
        fewest[n] = best;
    }
    return fewest;
}();
#else
inline constexpr auto table = foregone::recurrence<int>(foregone::range<0, largest>, [](auto& fewest, int n) {
    int best = n;
    for (const int coin : coins) {
        if (coin <= n) {
            const int with_it = fewest(n - coin) + 1;
            best = with_it < best ? with_it : best;
        }
    }
    return best;
});
#endif

int look_up(int n) {
    return table[n];
}
