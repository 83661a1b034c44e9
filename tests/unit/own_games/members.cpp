// A run-time game may hold any data, and no member that would change the result is ignored.
#include <support/catch.hpp>
#include <support/games.hpp>

#include <algorithm>
#include <vector>

namespace {

struct with_const : test::take_away {
    const std::uint32_t positions;
};

struct with_reference : test::take_away {
    const std::uint32_t& positions;
};

struct with_constructor : test::take_away {
    explicit with_constructor(std::uint32_t count) : positions(count) {}

    std::uint32_t positions;
};

struct with_scored : test::scoring {
    bool scored;
};

struct with_players : test::take_away {
    int players;
};

struct with_ending : test::take_away {
    static constexpr bool misere = true;

    static constexpr fg::outcome ending(std::uint32_t /*at*/) { return fg::outcome::win; }
};

/// Add one or two, up to 20.
struct race {
    static constexpr std::uint32_t positions = 21;
    static constexpr std::uint32_t start = 0;

    static constexpr bool goal(std::uint32_t at) { return at == 20; }

    static constexpr void moves(std::uint32_t from, auto&& visit) {
        for (std::uint32_t to = from + 1; to <= from + 2 && to <= 20; ++to) {
            visit(to);
        }
    }
};

template <int Players>
struct race_for : race {
    static constexpr int players = Players;
};

} // namespace

TEST_CASE("a game needs no default constructor or assignment") {
    const std::uint32_t count = 9;
    const auto is_solved = [](const auto& game) {
        std::vector<char> buffer(fg::workspace_bytes(game));
        const auto solved = fg::solve(game, buffer).value();
        return solved.size() == 9 && solved.best_move(7).value() == 4 &&
               fg::check_now(solved, fg::allocating).ok;
    };
    CHECK(is_solved(with_const{{}, count}));
    CHECK(is_solved(with_reference{{}, count}));
    CHECK(is_solved(with_constructor(count)));
}

TEST_CASE("a scored that is not static is read") {
    const auto solved = fg::solve(with_scored{{}, true}, fg::allocating).value();
    CHECK(std::ranges::equal(solved.margin_column(), fg::solution<test::scoring>.margin_column()));
    CHECK(fg::solve(with_scored{{}, false}, fg::allocating).error() == fg::error::scored_is_false);
}

TEST_CASE("a game for other than two players is neither solved nor checked") {
    constexpr auto right = fg::solution<test::take_away>;
    for (const int players : {1, 2, 3}) {
        const fg::error due = players == 2 ? fg::error::none : fg::error::not_two_players;
        const with_players game{{}, players};
        CHECK(fg::solve(game, fg::allocating).error() == due);
        CHECK(fg::measure(game, fg::allocating).error() == due);
        const auto claims = fg::proposed(game, right.outcome_column(), right.remoteness_column());
        CHECK(fg::check_now(claims, fg::allocating).cause == due);
    }
}

TEST_CASE("a game that has an ending may have a misere of its own") {
    STATIC_REQUIRE(fg::solution<with_ending>.outcome(5) == fg::outcome::loss);
}

TEST_CASE("rules with a goal are a puzzle or a game as their players say") {
    CHECK(fg::solve(race_for<1>{}, fg::allocating).value().best_move(16).value() == 18);
    CHECK(fg::solve(race_for<2>{}, fg::allocating).value().best_move(16).value() == 17);
    STATIC_REQUIRE(fg::puzzle<race>.best_move(16).value() == 18);
    STATIC_REQUIRE(fg::solution<race>.best_move(16).value() == 17);
}
