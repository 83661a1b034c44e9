#include <foregone/reference.hpp>
#include <foregone/solve.hpp>
#include <support/catch.hpp>

#include <algorithm>
#include <map>
#include <numeric>
#include <vector>

namespace {

enum class rule : std::uint8_t { reach, exact, misere };

/// Written from the rules of the game alone, with none of the library.
std::vector<bool> brute_force(const std::vector<std::uint32_t>& moves, rule ending, std::uint32_t last) {
    std::vector<bool> wins{ending == rule::misere};
    for (std::uint32_t n = 1; n <= last; ++n) {
        wins.push_back(std::ranges::any_of(
            moves, [&](std::uint32_t move) { return move > n ? ending == rule::reach : !wins[n - move]; }));
    }
    return wins;
}

struct random_race {
    std::vector<std::uint32_t> moves;
    rule ending;

    random_race(test::seeded& random, std::uint32_t largest)
        : moves(random.between(1, 5)), ending(static_cast<rule>(random.between(0, 2))) {
        std::ranges::generate(moves, [&] { return random.between(1, largest); });
    }

    [[nodiscard]] auto rules() const {
        const auto reach = fg::race::moves(moves);
        return ending == rule::reach ? reach : ending == rule::exact ? reach.exact() : reach.misere();
    }
};

constexpr auto tutorial = fg::race::moves(1, 5, 7);

} // namespace

TEST_CASE("moves 1, 5, 7 lose target 10, by every method") {
    STATIC_REQUIRE(!fg::race::wins<100, 1, 5, 7>[10]);
    STATIC_REQUIRE(!fg::reference::backtracking(tutorial, 10).value());
    STATIC_REQUIRE(!fg::reference::memoised(tutorial, 10).value());
    STATIC_REQUIRE(!fg::reference::bottom_up(tutorial, 10).value());
    STATIC_REQUIRE(!fg::reference::running_totals(tutorial, 10).value());
}

TEST_CASE("a table that marks 0 as a win solves misere") {
    STATIC_REQUIRE(fg::table<tutorial.misere(), 100>[0] == fg::outcome::win);
    STATIC_REQUIRE(fg::table<tutorial.misere(), 100>[10] == fg::outcome::win);
}

TEST_CASE("reaching a sum is not winning it") {
    STATIC_REQUIRE(fg::reference::reachable(tutorial, 10).value());
    STATIC_REQUIRE(!fg::reference::reachable(fg::race::moves(5, 7), 23).value());
    STATIC_REQUIRE(fg::reference::reachable(fg::race::moves(5, 7), 24).value());
}

TEST_CASE("race tables and their moves agree with brute force") {
    test::seeded random(3);
    for (int round = 0; round != 150; ++round) {
        const random_race race(random, round % 2 == 0 ? 12 : 100);
        const std::uint32_t last = random.between(0, 400);
        CAPTURE(race.moves, race.ending, last);
        const std::vector<bool> wins = brute_force(race.moves, race.ending, last);
        const auto table = fg::solve(race.rules(), last, fg::allocating).value();
        const auto moves = fg::solve(race.rules().winning_move(), last, fg::allocating).value();
        REQUIRE(fg::check_now(table, [&](std::uint64_t n) -> bool { return wins[n]; }, fg::allocating).ok);
        REQUIRE(fg::check_now(
                    moves, [&](std::uint64_t n) { return table.winning_move(n).value_or(0); }, fg::allocating)
                    .ok);
        REQUIRE(fg::check_now(moves, fg::allocating).ok);

        REQUIRE(fg::reference::memoised(race.rules(), last).value() == wins[last]);
        REQUIRE(fg::reference::bottom_up(race.rules(), last).value() == wins[last]);
        REQUIRE(fg::reference::running_totals(race.rules(), last).value() == wins[last]);
        REQUIRE(fg::reference::backtracking(race.rules(), last / 20).value() == wins[last / 20]);
    }
}

TEST_CASE("a proved period is the least, and answers far targets") {
    test::seeded random(4);
    for (int round = 0; round != 60; ++round) {
        const random_race race(random, round % 2 == 0 ? 12 : 45);
        CAPTURE(race.moves, race.ending);
        const auto table = fg::solve<fg::periodic>(race.rules(), 100'000, fg::allocating).value();
        const std::uint32_t start = table.preperiod();
        const std::uint32_t period = table.period();
        const std::vector<bool> wins = brute_force(race.moves, race.ending, start + 3 * period + 200);
        const auto repeats = [&](std::uint32_t from, std::uint32_t by) {
            return std::equal(wins.begin() + from + by, wins.end(), wins.begin() + from);
        };
        REQUIRE(repeats(start, period));
        REQUIRE((start == 0 || !repeats(start - 1, period)));
        for (std::uint32_t shorter = 1; shorter != period; ++shorter) {
            REQUIRE((period % shorter != 0 || !repeats(start, shorter)));
        }
        for (const std::uint64_t n : {random.any(), UINT64_MAX, random.any() % 300}) {
            REQUIRE((table[n] == fg::outcome::win) == wins[n < start ? n : start + (n - start) % period]);
            REQUIRE(fg::answer(race.rules(), n, fg::allocating).value() == table[n]);
            REQUIRE(fg::answer(race.rules().winning_move(), n, fg::allocating).value() ==
                    table.winning_move(n).value_or(0));
        }
    }
    CHECK(fg::solve<fg::periodic>(fg::race::moves(3, 17), 20, fg::allocating).error() ==
          fg::error::no_period);
}

TEST_CASE("the divisor table agrees with trial division, the memo and parity") {
    constexpr auto wins = fg::divisor::wins<1000>;
    constexpr fg::divisor::rules rules;
    STATIC_REQUIRE(fg::verified(wins, [](auto n) { return n % 2 == 0; }));
    STATIC_REQUIRE(fg::verified(
        wins, [](auto n) { return fg::reference::memoised(fg::divisor::rules{}, n).value(); },
        fg::range<1, 30>));
    STATIC_REQUIRE(fg::reference::bottom_up(rules, 99).value() == wins[99]);
    CHECK(fg::check_now(fg::solve(rules, 5'000, fg::allocating).value(), fg::allocating).ok);
    CHECK(wins.winning_move(1000).value() == 1);
    CHECK(wins.winning_move(999).error() == fg::error::no_winning_move);
    CHECK(wins.best_move(1).error() == fg::error::game_over);
    CHECK(wins.winning_move(1001).error() == fg::error::past_last);
}

TEST_CASE("the references refuse what they cannot finish") {
    CHECK(fg::reference::memoised(fg::race::moves(1), 5'001).error() == fg::error::past_limit);
    CHECK(fg::reference::bottom_up(tutorial, 1'000'001).error() == fg::error::past_limit);
    CHECK(fg::reference::bottom_up(fg::divisor::rules{}, 0).error() == fg::error::below_first);
    std::vector<int> many(257);
    std::iota(many.begin(), many.end(), 1);
    CHECK(fg::reference::reachable(fg::race::moves(many), 1).error() == fg::error::too_many_moves);
}

TEST_CASE("the references reach their limits", "[.slow]") {
    CHECK(!fg::reference::memoised(fg::race::moves(1), 5'000).value());
    CHECK(!fg::reference::running_totals(tutorial, 1'000'000).value());
    CHECK(fg::reference::backtracking(tutorial, 5'000).error() == fg::error::past_limit);
}

TEST_CASE("each legal move is listed with its outcome") {
    std::map<std::uint32_t, fg::outcome> listed;
    const auto note = [&](fg::option<std::uint32_t> each) { listed[each.move] = each.outcome; };
    CHECK(fg::race::wins<100, 1, 5, 7>.for_each_option(9, note) == fg::error::none);
    CHECK(listed == decltype(listed){{1, fg::outcome::win}, {5, fg::outcome::loss}, {7, fg::outcome::loss}});
    CHECK(fg::race::wins<100, 1, 5, 7>.for_each_option(101, note) == fg::error::past_last);
}

TEST_CASE("skill is the chance of playing the best move") {
    constexpr auto race = fg::race::wins<100, 1, 5, 7>;
    const auto times_chosen = [&](int skill) {
        std::map<std::uint32_t, int> chosen;
        for (std::uint32_t random = 0; random != 300; ++random) {
            ++chosen[fg::choose_move(race, 9, skill, random).value()];
        }
        return chosen;
    };
    CHECK(times_chosen(100) == std::map<std::uint32_t, int>{{1, 300}});
    CHECK(times_chosen(70) == std::map<std::uint32_t, int>{{1, 240}, {5, 30}, {7, 30}});
    CHECK(times_chosen(0) == std::map<std::uint32_t, int>{{1, 100}, {5, 100}, {7, 100}});
    CHECK(fg::choose_move(race, 9, 101, 0).error() == fg::error::skill_out_of_range);
    CHECK(fg::choose_move(race, 0, 50, 0).error() == fg::error::game_over);
}

TEST_CASE("the memoised method is a constant past the compiler's depth limit") {
    constexpr auto rules = fg::race::moves(1, 5, 7);
    STATIC_REQUIRE(!fg::reference::memoised(rules, 200).value());
    STATIC_REQUIRE(fg::reference::memoised(rules, 2'001).value());
}
