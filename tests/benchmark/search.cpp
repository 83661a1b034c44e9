// Priced searches: the quadratic method against the cubic one, and the documented sizes.
#include "cubic.hpp"
#include "measure.hpp"

#include <foregone/reference.hpp>
#include <foregone/search.hpp>

#include <random>
#include <vector>

namespace fg = foregone;
using benchmark::opaque;
using benchmark::seconds;
using price_list = std::vector<std::uint64_t>;

namespace {

price_list random_prices(std::size_t count, unsigned seed) {
    std::mt19937 random(seed);
    price_list prices(count);
    std::generate(prices.begin(), prices.end(), [&] { return random() % 1000; });
    return prices;
}

/// The textbook recurrence; cost[i * (n + 1) + end] covers i..end - 1.
std::uint64_t cubic(const price_list& prices) {
    const std::size_t n = prices.size();
    price_list cost((n + 1) * (n + 1));
    for (std::size_t i = n; i-- != 0;) {
        for (std::size_t end = i + 2; end <= n; ++end) {
            std::uint64_t best = UINT64_MAX;
            for (std::size_t k = i; k != end; ++k) {
                best = std::min(best,
                                prices[k] + std::max(cost[i * (n + 1) + k], cost[(k + 1) * (n + 1) + end]));
            }
            cost[i * (n + 1) + end] = best;
        }
    }
    return cost[n];
}

template <class Rules>
double seconds_to_plan(const Rules& rules, std::uint64_t& cost, int runs = 3) {
    return seconds([&] { cost = opaque(fg::solve(rules, fg::allocating).value().cost()); }, runs);
}

template <class Rules, class Cubic>
bool compare(const char* name, const Rules& rules, const Cubic& slow_method) {
    std::uint64_t cost = 0;
    std::uint64_t expected = 0;
    const double quick = seconds_to_plan(rules, cost);
    const double slow = seconds([&] { expected = opaque(slow_method()); }, 1);
    std::printf("guess, n = 2,000, %s: cubic %.2f s, quadratic %.3f s, %.0f times faster\n", name, slow,
                quick, slow / quick);
    return cost == expected;
}

template <class Rules>
void show(const char* name, const Rules& rules) {
    std::uint64_t cost = 0;
    std::printf("%s: %.2f s, %zu MB of workspace\n", name, seconds_to_plan(rules, cost, 1),
                fg::workspace_bytes(rules) >> 20U);
}

} // namespace

int main() {
    const price_list prices = random_prices(2'000, 1);
    const bool agree = compare("random prices", fg::guess::priced(prices), [&] { return cubic(prices); }) &&
                       compare("price x", fg::guess::between(1, 2'000),
                               [] { return benchmark::cubic_cost(opaque(2'000U)); });
    show("guess, n = 5,000", fg::guess::priced(random_prices(5'000, 2)));
    show("threshold, n = 1,000, 5 fails, 20 probes",
         fg::threshold::priced(random_prices(1'000, 3), random_prices(1'000, 4)).max_fails(5).max_probes(20));
    const auto thousand = fg::threshold::priced(random_prices(1'000, 3), random_prices(1'000, 4));
    show("threshold, n = 1,000, least worst", thousand);
    show("threshold, n = 1,000, least mean", thousand.weights(random_prices(1'000, 5)).least_mean());
    show("guess, n = 3,000, least mean", fg::guess::priced(random_prices(3'000, 6)).least_mean());
    return agree ? 0 : 1;
}
