#include "brute_force.hpp"

#include <foregone/heap.hpp>
#include <foregone/solve.hpp>

#include <map>
#include <numeric>
#include <tuple>

using fg::outcome;
using numbers = std::vector<std::uint32_t>;

namespace {

constexpr fg::divisor::rules ordinary;

/// The divisor game's tree, with both budgets in the position.
struct divisor_tree {
    bool any;
    bool misere;
    std::map<std::tuple<std::uint32_t, std::uint32_t, std::uint32_t>, bool> memo{};

    [[nodiscard]] bool legal(std::uint32_t n, std::uint32_t amount) const {
        return amount != 0 && (any ? amount <= n : amount < n) && n % amount == 0;
    }

    bool wins(std::uint32_t n, std::uint32_t mine, std::uint32_t theirs) {
        const std::tuple key(n, std::min(mine, n), std::min(theirs, n));
        if (const auto known = memo.find(key); known != memo.end()) {
            return known->second;
        }
        bool stuck = true;
        for (std::uint32_t amount = 1; amount <= n && mine != 0; ++amount) {
            stuck = stuck && !legal(n, amount);
            if (legal(n, amount) && !wins(n - amount, theirs, mine - 1)) {
                return memo[key] = true;
            }
        }
        return memo[key] = stuck && misere;
    }

    [[nodiscard]] auto rules() const {
        return any && misere ? ordinary.any().misere()
               : any         ? ordinary.any()
               : misere      ? ordinary.misere()
                             : fg::detail::divisor_variant{};
    }
};

/// For each n, every player's rank under the podium rule, from the mover on.
std::vector<numbers> podium_ranks(std::uint32_t players, std::uint32_t last) {
    std::vector<numbers> ranks(last + 1);
    for (std::uint32_t seat = 0; seat != players; ++seat) {
        ranks[1].push_back(players - seat);
    }
    for (std::uint32_t n = 2; n <= last; ++n) {
        for (std::uint32_t amount = 1; amount != n; ++amount) {
            if (n % amount == 0 && (ranks[n].empty() || ranks[n - amount].back() < ranks[n].front())) {
                ranks[n] = ranks[n - amount];
                std::rotate(ranks[n].begin(), ranks[n].end() - 1, ranks[n].end());
            }
        }
    }
    return ranks;
}

/// The endings are reach, exact and misere.
outcome once_tree(const numbers& entries, int ending, std::int64_t remaining, unsigned used = 0) {
    if (remaining <= 0) {
        return ending == 2 ? outcome::win : outcome::loss;
    }
    bool can_draw = used + 1 == 1U << entries.size() && ending != 1;
    for (std::size_t i = 0; i != entries.size(); ++i) {
        if ((used >> i & 1U) == 0 && (ending != 1 || entries[i] <= remaining)) {
            const outcome theirs = once_tree(entries, ending, remaining - entries[i], used | 1U << i);
            if (theirs == outcome::loss) {
                return outcome::win;
            }
            can_draw = can_draw || theirs == outcome::draw;
        }
    }
    return can_draw ? outcome::draw : outcome::loss;
}

auto once_under(int ending, const numbers& entries) {
    const auto reach = fg::race::once(entries);
    return ending == 0 ? reach : ending == 1 ? reach.exact() : reach.misere();
}

numbers one_to(std::uint32_t last) {
    numbers entries(last);
    std::iota(entries.begin(), entries.end(), 1);
    return entries;
}

} // namespace

TEST_CASE("any divisor and misere match the game tree, moves included") {
    for (int variant = 0; variant != 4; ++variant) {
        divisor_tree tree{variant % 2 == 1, variant / 2 == 1};
        const auto table = fg::solve(tree.rules(), 150, fg::allocating).value();
        for (std::uint32_t n = 1; n <= 150; ++n) {
            CAPTURE(variant, n);
            REQUIRE((table[n] == outcome::win) == tree.wins(n, 999, 999));
            std::uint32_t listed = 0;
            bool can_win = false;
            table.for_each_option(n, [&](const fg::option<std::uint32_t>& each) {
                REQUIRE(tree.legal(n, each.move));
                REQUIRE((each.outcome == outcome::win) == !tree.wins(n - each.move, 999, 999));
                can_win = can_win || each.outcome == outcome::win;
                ++listed;
            });
            const numbers amounts = one_to(n);
            REQUIRE(listed ==
                    std::count_if(amounts.begin(), amounts.end(), [&](auto x) { return tree.legal(n, x); }));
            REQUIRE(table.winning_move(n).has_value() == can_win);
            REQUIRE((!can_win || !tree.wins(n - table.winning_move(n).value(), 999, 999)));
        }
        CHECK(fg::check_now(table, fg::allocating).ok);
        CHECK(
            fg::check_now(fg::solve(tree.rules().winning_move(), 150, fg::allocating).value(), fg::allocating)
                .ok);
        CHECK(fg::check_now(fg::solve(tree.rules().remoteness(), 150, fg::allocating).value(), fg::allocating)
                  .ok);
    }
}

TEST_CASE("budgets match the game tree, moves included") {
    test::seeded random(8);
    for (int trial = 0; trial != 80; ++trial) {
        divisor_tree tree{trial % 2 == 1, trial % 4 >= 2};
        const std::uint32_t mine = random.between(0, 7);
        const std::uint32_t theirs = random.between(0, 7);
        const auto rules = tree.rules().budget(mine, theirs);
        const auto table = fg::solve(rules, 70, fg::allocating).value();
        const auto moves = fg::solve(rules.winning_move(), 70, fg::allocating).value();
        for (std::uint32_t n = 1; n <= 70; ++n) {
            CAPTURE(trial, mine, theirs, n);
            const bool wins = tree.wins(n, mine, theirs);
            REQUIRE((table[n] == outcome::win) == wins);
            REQUIRE((moves[n] != 0) == (wins && mine != 0 && tree.legal(n, 1)));
            REQUIRE(
                (moves[n] == 0 || (tree.legal(n, moves[n]) && !tree.wins(n - moves[n], theirs, mine - 1))));
        }
        REQUIRE((fg::check_now(table, fg::allocating).ok && fg::check_now(moves, fg::allocating).ok));
    }
    CHECK(fg::answer(ordinary.budget(UINT64_MAX, UINT64_MAX), 1'000, fg::allocating).value() == outcome::win);
    CHECK(fg::answer(ordinary.budget(3, -1), 10, fg::allocating).error() == fg::error::negative_limit);
}

TEST_CASE("ranks match the game tree") {
    for (const std::uint32_t players : {2U, 3U, 4U, 5U, 7U, 40U}) {
        const auto expected = podium_ranks(players, 200);
        const auto ranks = fg::solve(ordinary.players(players), 200, fg::allocating).value();
        const auto moves = fg::solve(ordinary.players(players).best_move(), 200, fg::allocating).value();
        CHECK((ranks[1] == players && moves[1] == 0));
        for (std::uint32_t n = 2; n <= 200; ++n) {
            CAPTURE(players, n);
            REQUIRE(ranks[n] == expected[n].front());
            REQUIRE((n % moves[n] == 0 && expected[n - moves[n]].back() == ranks[n]));
        }
        CHECK((fg::check_now(ranks, fg::allocating).ok && fg::check_now(moves, fg::allocating).ok));
    }
    CHECK(fg::answer(ordinary.players(1), 10, fg::allocating).error() == fg::error::too_few_players);
    CHECK(fg::answer(ordinary.players(1'000'000), 1, fg::allocating).value() == 1'000'000);
    CHECK(fg::answer(ordinary.players(1'000'001), 10, fg::allocating).error() == fg::error::past_limit);
}

TEST_CASE("variants compile, and fall back on their own solver and not on parity") {
    constexpr auto misere = fg::table<ordinary.misere(), 2>;
    STATIC_REQUIRE((misere[1] == outcome::win && misere[2] == outcome::loss));
    CHECK(fg::with_fallback(misere, fg::allocating)(3).value() == outcome::win);
    CHECK(fg::with_fallback(misere, fg::allocating)(10'000'001).error() == fg::error::past_limit);
    STATIC_REQUIRE(fg::verified(fg::table<ordinary.budget(2, 3).misere().any(), 40>));
    STATIC_REQUIRE(fg::verified(fg::table<ordinary.players(3), 40>));
    STATIC_REQUIRE(fg::verified(fg::table<fg::race::once(2, 1, 2).exact(), 40>));
    STATIC_REQUIRE(std::is_same_v<decltype(fg::table<fg::race::once(2, 1, 2), 9>),
                                  decltype(fg::table<fg::race::once(1, 2, 2), 9>)>);
}

TEST_CASE("the checker rejects a table of other rules") {
    const auto rejects = [](const auto& made_by, const auto& checked_by) {
        return fg::check_now(fg::solve(made_by, 60, fg::allocating).value(), checked_by, fg::allocating)
                   .cause == fg::error::wrong_value;
    };
    CHECK(rejects(ordinary.misere(), ordinary.misere().any()));
    CHECK(rejects(ordinary.budget(2, 2), ordinary.budget(3, 3)));
    CHECK(rejects(ordinary.players(3), ordinary.players(4)));
    CHECK(rejects(ordinary.remoteness(), ordinary.misere().remoteness()));
    CHECK(rejects(fg::race::once(1, 2, 2), fg::race::once(1, 2, 3)));
}

TEST_CASE("single-use races match the game tree, moves included") {
    test::seeded random(9);
    for (int trial = 0; trial != 90; ++trial) {
        const numbers entries = test::random_amounts(random, 5, trial % 2 == 0 ? 6 : 70);
        const int ending = trial % 3;
        const auto rules = once_under(ending, entries);
        const std::uint32_t last = std::accumulate(entries.begin(), entries.end(), 2U);
        const auto table = fg::solve(rules, last, fg::allocating).value();
        for (std::uint32_t n = 0; n <= last; ++n) {
            CAPTURE(entries, ending, n);
            REQUIRE(table[n] == once_tree(entries, ending, n));
            const std::uint32_t move = fg::answer(rules.winning_move(), n, fg::allocating).value();
            REQUIRE((move != 0) == (table[n] == outcome::win && n != 0));
            const auto used = std::find(entries.begin(), entries.end(), move) - entries.begin();
            REQUIRE((move == 0 ||
                     ((ending != 1 || move <= n) &&
                      once_tree(entries, ending, std::int64_t{n} - move, 1U << used) == outcome::loss)));
        }
        REQUIRE(fg::answer(rules, UINT64_MAX, fg::allocating).value() == table[last]);
        REQUIRE(fg::check_now(table, fg::allocating).ok);
    }
}

TEST_CASE("single-use races of more than one block pass the checker") {
    test::seeded random(10);
    for (int ending = 0; ending != 3; ++ending) {
        numbers entries(11);
        std::generate(entries.begin(), entries.end(), [&] { return random.between(1, 30); });
        const auto moves = fg::solve(once_under(ending, entries).winning_move(), 350, fg::allocating).value();
        CHECK(fg::check_now(moves, fg::allocating).ok);
    }
}

TEST_CASE("single-use races give LeetCode 464's answers and keep their limits") {
    CHECK(fg::answer(fg::race::once(one_to(10)), 11, fg::allocating).value() == outcome::loss);
    CHECK(fg::answer(fg::race::once(one_to(10)), 1, fg::allocating).value() == outcome::win);
    CHECK(fg::answer(fg::race::once(one_to(25)), 9, fg::allocating).error() == fg::error::too_many_moves);
    CHECK(fg::solve(fg::race::once(numbers(24, 100)), 2'048, fg::allocating).error() ==
          fg::error::past_limit);
}

TEST_CASE("variants run at their limits", "[.slow]") {
    const auto two_players = fg::solve(ordinary.players(2), 10'000'000, fg::allocating).value();
    CHECK(fg::check_now(two_players, [](auto n) { return 1 + n % 2; }, fg::allocating).ok);
    // Whatever the first player adds, the second makes the total 25.
    CHECK(fg::answer(fg::race::once(one_to(24)), 25, fg::allocating).value() == outcome::loss);
    // Only the sum of all reaches 300, and the second player adds the last entry.
    CHECK(fg::answer(fg::race::once(one_to(24)).misere(), 300, fg::allocating).value() == outcome::win);
}
