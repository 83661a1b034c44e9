// One guess cost with no memory: each step of its method against brute force, and then the whole.
#include <foregone/solve.hpp>
#include <support/catch.hpp>

#include <algorithm>
#include <bit>
#include <vector>

namespace {

using number = std::uint64_t;
using fg::error;

/// cost[low][high] by the textbook recurrence; an empty range costs 0.
std::vector<std::vector<number>> range_costs(number last) {
    std::vector<std::vector<number>> cost(last + 2, std::vector<number>(last + 1));
    for (number high = 2; high <= last; ++high) {
        for (number low = high - 1; low != 0; --low) {
            cost[low][high] = UINT64_MAX;
            for (number k = low; k <= high; ++k) {
                cost[low][high] =
                    std::min(cost[low][high], k + std::max(cost[low][k - 1], cost[k + 1][high]));
            }
        }
    }
    return cost;
}

/// What the cursor pays to find `hidden`; UINT64_MAX if it does not.
template <class Cursor>
constexpr number paid_for(Cursor search, number hidden) {
    number paid = 0;
    while (search.guess() != hidden) {
        paid += search.guess();
        if (!(hidden > search.guess() ? search.higher() : search.lower()).has_value()) {
            return UINT64_MAX;
        }
    }
    return paid;
}

/// As likely to be short as long.
number any_size(test::seeded& random) {
    return 1 + (random.any() % fg::guess::most_numbers >> random.between(0, 50));
}

} // namespace

TEST_CASE("the closed form of the greatest saving follows its recurrence, wherever it is used") {
    using fg::detail::most_saved;
    for (unsigned c = 0; c <= 57; ++c) {
        REQUIRE(most_saved<number>(0, c) == c);
        for (unsigned d = 1; c + d <= 57; ++d) {
            const number half = number{1} << (d - 1);
            REQUIRE(most_saved<number>(d, c) == std::max(2 * half * c + most_saved<number>(d - 1, c + 1),
                                                         (c + d) * half - 1 + most_saved<number>(d - 1, c)));
        }
    }
}

TEST_CASE("the count that fits is the greatest, by every plan of each level") {
    // A side below its level has no line that counts.
    std::vector<number> saved(64);
    for (number m = 2; m != saved.size(); ++m) {
        const number level = std::bit_floor(m), d = static_cast<unsigned>(std::bit_width(m)) - 1U;
        for (number above = m - level; above != level; ++above) {
            const number below = m - 1 - above;
            const number by_upper = 2 * above < level ? UINT32_MAX : saved[above];
            const number by_lower = 2 * below < level ? UINT32_MAX : (d - 1) * (above + 1) + saved[below];
            saved[m] = std::max(saved[m], above + std::min(by_upper, by_lower));
        }
    }
    for (unsigned d = 0; d != 6; ++d) {
        for (unsigned c = 0; c != 2; ++c) {
            for (number saving = 0; saving != 200; ++saving) {
                number greatest = (number{2} << d) - 1;
                while (greatest >> d != 0 && c * greatest + saved[greatest] < saving) {
                    --greatest;
                }
                const auto found = fg::detail::most_fitting(d, c, saving);
                REQUIRE(found.count == greatest);
                REQUIRE(fg::detail::most_fitting(d, c, found.least_saving).count == greatest);
            }
        }
    }
}

TEST_CASE("the exact search agrees with the textbook on every range, where a plan fits and where none does") {
    const auto cost = range_costs(70);
    for (number high = 1; high <= 70; ++high) {
        for (number budget = 0; budget <= cost[1][high] + 40; ++budget) {
            REQUIRE(fg::detail::some_plan_fits(budget, high) == (cost[1][high] <= budget));
            number lowest = high;
            while (lowest != 1 && cost[lowest - 1][high] <= budget) {
                --lowest;
            }
            const number low = 1 + budget * 7 % high;
            REQUIRE(fg::detail::lowest_reached(budget, low, high) == std::max(low, lowest));
        }
        REQUIRE(fg::detail::least_cost(cost[1][high] + 9, high) == cost[1][high]);
    }
}

TEST_CASE("one cost equals the linear solver's") {
    const auto costs = fg::solve(fg::guess::rules{}, 300'000, fg::allocating).value();
    test::seeded random(3);
    for (std::uint32_t round = 1; round <= 2'500; ++round) {
        const std::uint32_t n = round <= 2'000 ? round : random.between(2'001, 300'000);
        REQUIRE(fg::guess::cost(n).value() == costs[n]);
    }
}

TEST_CASE("a cost is a constant, up to the limit") {
    STATIC_REQUIRE(fg::guess::cost(1).value() == 0);
    STATIC_REQUIRE(fg::guess::cost(100).value() == 400);
    STATIC_REQUIRE(fg::guess::cost(1'000'000'000'000).value() == 34'725'750'935'589);
    STATIC_REQUIRE(fg::guess::cost(fg::guess::most_numbers).value() == 5'079'624'805'041'963'063);
    STATIC_REQUIRE(paid_for(fg::guess::search(10).value(), 8) == 16);
}

TEST_CASE("a size outside the limits is an error") {
    CHECK(fg::guess::cost(0).error() == error::below_first);
    CHECK(fg::guess::cost(-3).error() == error::below_first);
    CHECK(fg::guess::cost(fg::guess::most_numbers + 1).error() == error::past_limit);
    CHECK(fg::guess::search(0).error() == error::below_first);
    CHECK(fg::guess::search(UINT64_MAX).error() == error::past_limit);
}

TEST_CASE("a search finds every number, and the dearest for exactly its cost") {
    for (const number n : {1U, 2U, 3U, 4U, 12U, 31U, 32U, 33U, 100U, 255U, 256U, 777U, 4'099U}) {
        const auto start = fg::guess::search(n).value();
        number worst = 0;
        for (number hidden = 1; hidden <= n; ++hidden) {
            worst = std::max(worst, paid_for(start, hidden));
        }
        REQUIRE(worst == fg::guess::cost(n).value());
    }
}

TEST_CASE("a search keeps to its cost at any size") {
    test::seeded random(4);
    for (int round = 0; round != 100; ++round) {
        const number n = round == 0 ? fg::guess::most_numbers : any_size(random);
        const auto start = fg::guess::search(n).value();
        const number cost = fg::guess::cost(n).value();
        CAPTURE(n);
        for (int line = 0; line != 20; ++line) {
            REQUIRE(paid_for(start, n - random.any() % n / (number{1} << random.between(0, 8))) <= cost);
        }
    }
}

TEST_CASE("a search reports impossible answers and stays where it was") {
    auto search = fg::guess::search(2).value();
    CHECK(search.lower().error() == error::no_candidate);
    CHECK((search.guess() == 1 && !search.done()));
    CHECK(search.higher().value() == 2);
    CHECK(search.higher().error() == error::search_finished);
    CHECK(search.lower().error() == error::search_finished);
    CHECK((search.guess() == 2 && search.done()));
}

TEST_CASE("the fallback is right while a cost fits 32 bits, and an error from there on") {
    constexpr auto beyond = fg::with_fallback(fg::guess::costs<10>);
    STATIC_REQUIRE(beyond(1'000'000).value() == 15'787'026);
    const number first_over = fg::detail::first_at_least(number{1}, number{1} << 28U, number{1} << 32U,
                                                         [](number n) { return fg::guess::cost(n).value(); });
    CHECK(first_over == 187'975'813);
    test::seeded random(5);
    for (number round = 0; round != 400; ++round) {
        const number n = round < 20 ? first_over - 10 + round : random.between(1, 300'000'000);
        REQUIRE(beyond(n).value_or(0) == (n < first_over ? fg::guess::cost(n).value() : 0));
        REQUIRE(beyond(n).error() == (n < first_over ? error::none : error::overflow));
    }
}

TEST_CASE("part of a table is proved without the entries before it") {
    STATIC_REQUIRE(fg::verified(fg::guess::costs<1000>, {}, fg::range<950, 1000>));
}

TEST_CASE("the exact search confirms the plan at many sizes", "[.slow]") {
    test::seeded random(6);
    for (int round = 0; round != 100'000; ++round) {
        REQUIRE(fg::guess::search(any_size(random)).has_value());
    }
}
