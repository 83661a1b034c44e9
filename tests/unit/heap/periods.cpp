#include "brute_force.hpp"

#include <foregone/heap.hpp>
#include <foregone/solve.hpp>

using fg::heap::octal;

namespace {

void require_period(const char* code, std::uint32_t preperiod, std::uint32_t period) {
    CAPTURE(code);
    const auto found =
        fg::solve<fg::periodic>(octal(code), 2 * (preperiod + period) + 3, fg::allocating).value();
    CHECK(found.preperiod() == preperiod);
    CHECK(found.period() == period);
}

/// The proved period is the least that a long table shows, and single answers agree with both.
template <class Rules>
void require_least_period(const Rules& rules, const std::vector<std::uint32_t>& values,
                          test::seeded& random) {
    const auto last = static_cast<std::uint32_t>(values.size() - 1);
    const auto found = fg::solve<fg::periodic>(rules, last / 4, fg::allocating);
    if (!found.has_value()) {
        REQUIRE(found.error() == fg::error::no_period);
        return;
    }
    REQUIRE(std::pair(found.value().preperiod(), found.value().period()) == test::observed_period(values));
    REQUIRE(test::values_of(found.value(), last) == values);
    for (const std::uint64_t n : {std::uint64_t{random.between(0, 99)},
                                  std::uint64_t{random.between(0, last)}, random.any(), UINT64_MAX}) {
        REQUIRE(fg::answer(rules, n, fg::allocating).value() == found.value()[n]);
    }
}

/// Whether the mover wins each amount that remains. The endings are reach, exact and misere.
std::vector<std::uint32_t> race_wins(const std::vector<std::uint32_t>& moves, int ending,
                                     std::uint32_t last) {
    std::vector<std::uint32_t> wins(last + 1);
    wins[0] = ending == 2 ? 1 : 0;
    for (std::uint32_t n = 1; n <= last; ++n) {
        for (const std::uint32_t amount : moves) {
            wins[n] |= amount <= n ? 1 - wins[n - amount] : ending == 0 ? 1 : 0;
        }
    }
    return wins;
}

} // namespace

// From tczajka/octal-games (TrivialGames.md, SolvedGames.md), CGSuite's tests (0.07) and OEIS A002187
// (0.137).
TEST_CASE("the published short periods are proved") {
    require_period("4.0", 1, 2);
    require_period("0.1", 2, 1);
    require_period("0.4", 54, 34);
    require_period("0.17", 33, 34);
    require_period("0.44", 143, 24);
    require_period("0.77", 71, 12);
    require_period("0.055", 259, 148);
    require_period("4.005", 31, 79);
    require_period("0.45", 498, 20);
    require_period("0.07", 53, 34);
    require_period("0.137", 52, 34);
    require_period("0.156", 3'479, 349);
    require_period("0.356", 7'315, 142);
    require_period("0.644", 3'256, 442);
    require_period("0.165", 5'181, 1'550);
}

TEST_CASE("the published long periods are proved", "[.slow]") {
    require_period("0.127", 46'578, 4);
    require_period("0.16", 105'351, 149'459);
    require_period("0.56", 326'640, 144);
}

TEST_CASE("a period is reported only once the Guy-Smith bound is reached") {
    // Kayles needs the heaps below 2 * 71 + 2 * 12 + 2.
    CHECK(fg::solve<fg::periodic>(octal("0.77"), 167, fg::allocating).has_value());
    CHECK(fg::solve<fg::periodic>(octal("0.77"), 166, fg::allocating).error() == fg::error::no_period);
    CHECK(fg::solve<fg::periodic>(octal("0.6"), 2'000, fg::allocating).error() == fg::error::no_period);
    CHECK(fg::solve<fg::periodic>(octal("0.77"), 0, fg::allocating).error() == fg::error::no_period);
}

TEST_CASE("random octal games have the least period and preperiod") {
    test::seeded random(5);
    for (int trial = 0; trial != 60; ++trial) {
        const std::string code = test::random_code(random, 3);
        CAPTURE(code);
        require_least_period(
            octal(code), test::values_of(fg::solve(octal(code), 800, fg::allocating).value(), 800), random);
    }
}

TEST_CASE("random subtraction games have the least period and preperiod") {
    test::seeded random(6);
    for (int trial = 0; trial != 80; ++trial) {
        const auto amounts = test::random_amounts(random, 4, 30);
        CAPTURE(amounts);
        const auto rules = fg::heap::subtract(amounts);
        require_least_period(rules, test::values_of(fg::solve(rules, 3'000, fg::allocating).value(), 3'000),
                             random);
    }
}

TEST_CASE("random races match their definition under each ending, for any target") {
    test::seeded random(7);
    for (int trial = 0; trial != 150; ++trial) {
        const auto amounts = test::random_amounts(random, 4, trial % 2 == 0 ? 12 : 100);
        const int ending = trial % 3;
        CAPTURE(amounts, ending);
        const auto reach = fg::race::moves(amounts);
        const auto rules = ending == 0 ? reach : ending == 1 ? reach.exact() : reach.misere();
        const auto wins = race_wins(amounts, ending, 4'000);
        REQUIRE(test::values_of(fg::solve(rules, 4'000, fg::allocating).value(), 4'000) == wins);
        require_least_period(rules, wins, random);

        const auto moves = fg::solve(rules.winning_move(), 4'000, fg::allocating).value();
        const std::uint32_t n = random.between(0, 4'000);
        REQUIRE(fg::answer(rules.winning_move(), n, fg::allocating).value() == moves[n]);
        const auto folded = fg::solve<fg::periodic>(rules.winning_move(), 1'000, fg::allocating);
        REQUIRE((!folded.has_value() || folded.value()[n] == moves[n]));
    }
}

TEST_CASE("sizes past the limits are refused") {
    CHECK(fg::solve(octal("0.77"), 32'000'001, fg::allocating).error() == fg::error::past_limit);
    CHECK(fg::solve(fg::heap::subtract(1), 32'000'001, fg::allocating).error() == fg::error::past_limit);
}

TEST_CASE("tables at the limits are solved", "[.slow]") {
    CHECK(fg::solve(fg::heap::subtract(1, 2), 32'000'000, fg::allocating).value()[32'000'000] ==
          32'000'000 % 3);
    CHECK(fg::solve(octal("0.33"), 32'000'000, fg::allocating).value()[32'000'000] == 32'000'000 % 3);
    CHECK(fg::answer(fg::heap::subtract(1'000'000), UINT64_MAX, fg::allocating).value() ==
          UINT64_MAX / 1'000'000 % 2);
}

TEST_CASE("a huge heap of a game with no known period is unknown", "[.slow]") {
    CHECK(fg::answer(octal("0.6"), UINT64_MAX, fg::allocating).error() == fg::error::no_period);
}
