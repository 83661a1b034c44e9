// Recurrences at run time, against a hand-written loop that fills the same table in a new vector.
#include "measure.hpp"

#include <foregone/recurrence.hpp>

#include <vector>

namespace {

namespace fg = foregone;

constexpr int amount = 10'000'000;
constexpr int numbers = 700;
constexpr int letters = 3'000;

template <class Layout>
bool compare(const char* name, const auto& by_hand, const auto& domain, const auto& step, auto... last) {
    int theirs = 0;
    int ours = 0;
    double plain = 1e9;
    double solved = 1e9;
    for (int run = 0; run != 7; ++run) {
        plain = std::min(plain, benchmark::seconds([&] { theirs = benchmark::opaque(by_hand()); }, 1));
        const auto by_library = [&] {
            ours = fg::solve(fg::recurrence<int, Layout>(domain, step), fg::allocating).value()(last...);
        };
        solved = std::min(solved, benchmark::seconds(by_library, 1));
    }
    std::printf("%s, %s: %.2f times the hand-written loop (%.0f ms)\n", name, Layout::traits.name,
                solved / plain, 1e3 * solved);
    return ours == theirs;
}

bool compare_layouts(const char* name, const auto&... given) {
    return compare<fg::unpacked>(name, given...) && compare<fg::packed>(name, given...);
}

bool coins() {
    const std::array<int, 4> coins = benchmark::opaque(std::array{1, 7, 23, 50});
    const auto step = [&](const auto& fewest, int n) {
        int best = n;
        for (const int coin : coins) {
            best = coin <= n ? std::min(best, fewest(n - coin) + 1) : best;
        }
        return best;
    };
    const auto by_hand = [&] {
        std::vector<int> table(amount + 1);
        int* const fewest = table.data();
        for (int n = 1; n <= amount; ++n) {
            int best = n;
            for (const int coin : coins) {
                best = coin <= n ? std::min(best, fewest[n - coin] + 1) : best;
            }
            fewest[n] = best;
        }
        return table.back();
    };
    return compare_layouts("fewest coins to 10^7", by_hand, fg::range<0, amount>, step, amount);
}

bool cubic() {
    const auto step = [](auto& cost, int lo, int hi) {
        int best = lo == hi ? 0 : 1 << 30;
        for (int k = lo; k < hi; ++k) {
            best = std::min(best, k + std::max(cost(lo, k - 1), cost(k + 1, hi)));
        }
        return best;
    };
    const auto by_hand = [] {
        std::vector<std::array<int, numbers + 2>> cost(numbers + 2);
        for (unsigned length = 1; length < numbers; ++length) {
            for (unsigned lo = 1, hi = 1 + length; hi <= numbers; ++lo, ++hi) {
                int best = 1 << 30;
                for (unsigned k = lo; k < hi; ++k) {
                    best = std::min(best, static_cast<int>(k) + std::max(cost[lo][k - 1], cost[k + 1][hi]));
                }
                cost[lo][hi] = best;
            }
        }
        return cost[1][numbers];
    };
    return compare_layouts("the cubic guess cost at n = 700", by_hand, fg::intervals<1, numbers>, step, 1,
                           numbers);
}

bool edit_distance() {
    std::vector<char> text(2 * letters + 2);
    for (uint32_t state = benchmark::opaque(1U); char& letter : text) {
        letter = static_cast<char>((state = state * 1'664'525 + 1'013'904'223) >> 30U);
    }
    const char* const from = text.data();
    const char* const to = from + letters + 1;
    const auto step = [=](auto& edits, int i, int j) {
        return i == 0 || j == 0 ? i + j
                                : std::min(std::min(edits(i - 1, j), edits(i, j - 1)) + 1,
                                           edits(i - 1, j - 1) + (from[i] != to[j] ? 1 : 0));
    };
    const auto by_hand = [=] {
        std::vector<std::array<int, letters + 1>> edits(letters + 1);
        for (unsigned i = 0; i <= letters; ++i) {
            for (unsigned j = 0; j <= letters; ++j) {
                edits[i][j] = i == 0 || j == 0 ? static_cast<int>(i + j)
                                               : std::min(std::min(edits[i - 1][j], edits[i][j - 1]) + 1,
                                                          edits[i - 1][j - 1] + (from[i] != to[j] ? 1 : 0));
            }
        }
        return edits[letters][letters];
    };
    return compare_layouts("edit distance, 3,000 by 3,000", by_hand,
                           fg::grid(fg::range<0, letters>, fg::range<0, letters>), step, letters, letters);
}

} // namespace

int main() {
    if (!coins() || !cubic() || !edit_distance()) {
        std::puts("the two disagree");
        return 1;
    }
}
