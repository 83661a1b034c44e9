// The cost of guessing in each range within 1..100: ours, or with PLAIN a loop over a std::array.
#ifdef PLAIN
#include <array>
#else
#include <foregone/recurrence.hpp>
#endif

#ifdef FOREGONE_TEST_LINT
constexpr int largest = 10;
#else
constexpr int largest = 100;
#endif

#ifdef PLAIN
inline constexpr auto table = [] {
    std::array<std::array<int, largest + 2>, largest + 2> cost{};
    for (int length = 1; length < largest; ++length) {
        for (int lo = 1, hi = 1 + length; hi <= largest; ++lo, ++hi) {
            int best = 1 << 30;
            for (int k = lo; k < hi; ++k) {
                const int below = cost[lo][k - 1];
                const int above = cost[k + 1][hi];
                const int paid = k + (below > above ? below : above);
                best = paid < best ? paid : best;
            }
            cost[lo][hi] = best;
        }
    }
    return cost;
}();

int look_up(int lo, int hi) {
    return table[lo][hi];
}
#else
inline constexpr auto table =
    foregone::recurrence<int>(foregone::intervals<1, largest>, [](auto& cost, int lo, int hi) {
        int best = lo == hi ? 0 : 1 << 30;
        for (int k = lo; k < hi; ++k) {
            const int below = cost(lo, k - 1);
            const int above = cost(k + 1, hi);
            const int paid = k + (below > above ? below : above);
            best = paid < best ? paid : best;
        }
        return best;
    });

int look_up(int lo, int hi) {
    return table(lo, hi);
}
#endif
