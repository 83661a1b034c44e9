// Positions that are keys, labelled moves, puzzles and strategies.
#include "graphs.hpp"

#include <games/chomp.hpp>
#include <games/sliding_puzzle.hpp>

#include <bit>
#include <map>
#include <set>

using namespace test;
using fg::error;

namespace {

/// A graph whose nodes have any keys. A move's label is 1,000 less three times its place.
struct keyed_game {
    using position = std::uint64_t;

    graph_game graph;
    std::vector<position> keys;
    std::map<position, std::uint32_t> nodes;
    position start = 0;

    void moves(position from, auto&& visit) const {
        std::uint32_t label = 1'000;
        const auto node = nodes.find(from);
        for (const edge& each :
             node != nodes.end() ? graph.edges[node->second] : std::vector<edge>{{0}, {1}}) {
            each.again ? visit(keys[each.to], fg::again, fg::label(label))
                       : visit(keys[each.to], fg::label(label));
            label -= 3;
        }
    }

    [[nodiscard]] outcome ending(position at) const { return graph.endings[nodes.at(at)]; }
};

/// By turns: keys of 16, 40 and 64 bits; with cycles and without; and with few moves, many, or long lines.
keyed_game random_keyed_game(seeded& random, std::uint32_t round) {
    keyed_game game{random_game(random, random.between(2, round % 5 == 0 ? 200 : 25)), {}, {}};
    const std::uint64_t mask = UINT64_MAX >> (round % 3 * 24);
    for (std::uint32_t at = 0; at != game.graph.positions; ++at) {
        std::uint64_t key = at < 2 ? at * mask : 0;
        while (!game.nodes.emplace(key, at).second) {
            key = (std::uint64_t{random.between(0, INT32_MAX)} << 33U | random.between(0, INT32_MAX)) & mask;
        }
        game.keys.push_back(key);
        std::vector<edge>& moves = game.graph.edges[at];
        if (round % 7 == 0 && at % 9 == 0) {
            moves.resize(120);
            std::ranges::generate(moves, [&] { return edge{random.between(0, game.graph.positions - 1)}; });
        }
        if (round % 2 == 0) {
            std::erase_if(moves, [&](const edge& each) { return each.to <= at || round % 20 == 10; });
        }
        if (round % 4 >= 2 && at + 1 != game.graph.positions) {
            moves.push_back({at + 1});
        }
    }
    return game;
}

/// The nodes where a strategy had to move; none if one of its moves was not a best one.
std::set<std::uint32_t> played_perfectly(const auto& player, const keyed_game& game) {
    const std::vector<verdict> truth = fixed_point(game.graph);
    std::set<std::pair<std::uint32_t, bool>> met;
    std::set<std::uint32_t> moved;
    for (std::vector<std::pair<std::uint32_t, bool>> open{{0, true}, {0, false}}; !open.empty();) {
        const auto [at, own_turn] = open.back();
        open.pop_back();
        std::vector<edge> moves = game.graph.edges[at];
        if (!met.emplace(at, own_turn).second || moves.empty()) {
            continue;
        }
        if (own_turn) {
            moves = {moves.at((1'000 - player.best_option(game.keys[at]).value().label) / 3)};
            if (after(moves[0], truth) != truth[at]) {
                return {};
            }
            moved.insert(at);
        }
        for (const edge& each : moves) {
            open.emplace_back(each.to, own_turn == each.again);
        }
    }
    return moved;
}

/// Clear one of 16 bits. Then come `tail` forced moves; and the start may also move to a `far` ending.
struct subsets {
    using position = std::uint32_t;
    static constexpr position start = 65'535;

    position tail = 0;
    position far = 0;

    void moves(position from, auto&& visit) const {
        if (from == start && far != 0) {
            visit(far);
        }
        for (position left = from <= start ? from : 0; left != 0; left &= left - 1) {
            visit(from - (left & -left));
        }
        if (const position step = from == 0 ? 0 : from - start; step < tail) {
            visit(start + step + 1);
        }
    }
};

/// `scrambled`, with its positions spread over 64 bits.
template <bool Cycles>
struct spread_out {
    using position = std::uint64_t;
    using plain = scrambled<120, 5>;
    static constexpr position step = UINT64_MAX / 119;
    static constexpr position start = 0;

    static constexpr void moves(position from, auto&& visit) {
        plain::moves(static_cast<std::uint32_t>(from / step), [&](position to, auto... how) {
            if (Cycles || to > from / step) {
                visit(to * step, how...);
            }
        });
        if (from / step % 8 == 0 && from / step < 112) {
            visit(from + 8 * step);
        }
    }
};

template <class Game>
void require_same_at_both_times() {
    constexpr auto compiled = fg::solution<Game>;
    STATIC_REQUIRE((compiled.size() > 30 && fg::verified(fg::strategy<Game>)));
    const auto solved = fg::solve(Game{}, fg::allocating).value();
    REQUIRE(std::ranges::equal(compiled.position_column(), solved.position_column()));
    for (const std::uint64_t at : compiled.position_column()) {
        REQUIRE(compiled.remoteness(at) == solved.remoteness(at));
        REQUIRE(compiled.best_move(at).value_or(1) == solved.best_move(at).value_or(1));
        REQUIRE(compiled.at(at + 1).error() == error::not_stored);
    }
    CHECK(compiled.at(UINT64_MAX).error() == error::not_stored);
    CHECK(compiled.at(-1).error() == error::below_first);
    CHECK((compiled.bytes() == solved.bytes() && compiled.summary() == solved.summary()));
    CHECK(fg::measured<Game>.table_bytes >= compiled.bytes());
    CHECK(fg::measured<Game>.workspace_bytes == fg::workspace_bytes(Game{}));
}

/// One position has a move for each label, or with no label where that is `none`.
struct labelled {
    static constexpr std::uint32_t positions = 2;
    static constexpr std::int64_t none = INT64_MIN;
    std::vector<std::int64_t> labels;

    void moves(std::uint32_t from, auto&& visit) const {
        for (const std::int64_t each : from == 1 ? labels : std::vector<std::int64_t>{}) {
            each == none ? visit(0) : visit(0, fg::label(each));
        }
    }
};

struct graph_puzzle {
    static constexpr int players = 1;
    std::uint32_t positions = 0;
    std::vector<std::vector<edge>> edges;

    static bool goal(std::uint32_t at) { return at % 6 == 5; }

    void moves(std::uint32_t from, auto&& visit) const {
        for (const edge& each : edges[from]) {
            visit(each.to);
        }
    }
};

/// Double or add 3, below 40. Play goes on past the goals, and some of it can reach none.
struct doubling {
    using position = std::uint8_t;
    static constexpr int players = 1;
    static constexpr position start = 1;

    static constexpr bool goal(position at) { return at == 4 || at == 22; }

    static constexpr void moves(position from, auto&& visit) {
        for (const int to : {from * 2, from + 3}) {
            if (to < 40) {
                visit(to);
            }
        }
    }
};

} // namespace

TEST_CASE("games over any keys agree with the fixed-point solver, in exactly their workspace") {
    seeded random(41);
    for (std::uint32_t round = 0; round != 140; ++round) {
        CAPTURE(round);
        const keyed_game game = random_keyed_game(random, round);
        const std::vector<verdict> truth = fixed_point(game.graph);
        const std::vector<bool> reached = reachable_from(game.graph, 0);
        std::vector<char> buffer(fg::workspace_bytes(game) - 1, 'x');
        REQUIRE(fg::solve(game, buffer).error() == error::workspace_too_small);
        buffer.assign(buffer.size() + 1, 'x');
        const auto solved = fg::solve(game, buffer).value();
        std::uint32_t slot = 0;
        for (const auto& [key, at] : game.nodes) {
            REQUIRE(solved.at(key).has_value() == reached[at]);
            if (!reached[at]) {
                continue;
            }
            REQUIRE(solved.position_column()[slot++] == key);
            REQUIRE(verdict{solved.outcome(key), solved.remoteness(key)} == truth[at]);
            if (const auto best = solved.best_option(key); !game.graph.edges[at].empty()) {
                const edge move = game.graph.edges[at].at((1'000 - best.value().label) / 3);
                REQUIRE((best.value().move == game.keys[move.to] && best.value().again == move.again));
                REQUIRE((after(move, truth) == truth[at] && best.value().outcome == truth[at].result));
            }
        }
        REQUIRE(slot == solved.size());

        std::vector<char> space(fg::strategy_bytes(solved), 'x');
        const auto player = fg::strategy_of(solved, space).value();
        REQUIRE(played_perfectly(player, game).size() == player.size());
        REQUIRE(fg::check_now(player, fg::allocating).ok);
        const std::uint64_t elsewhere = player.best_move(std::uint64_t{round} << 20U | 1U << 19U).value();
        REQUIRE((elsewhere == game.keys[0] || elsewhere == game.keys[1]));
    }
}

TEST_CASE("the check of a strategy fails exactly when a changed table spoils its play") {
    seeded random(42);
    const keyed_game game = random_keyed_game(random, 21);
    const auto solved = fg::solve(game, fg::allocating).value();
    std::vector<std::uint64_t> space(fg::strategy_bytes(solved) / 8 + 1);
    const auto player = fg::strategy_of(solved, space).value();
    std::uint32_t rejected = 0;
    for (std::size_t byte = 0; byte != 8 * space.size() && rejected != 10; ++byte) {
        auto& changed = reinterpret_cast<unsigned char*>(space.data())[byte];
        changed ^= 0x55U;
        const bool perfect = !played_perfectly(player, game).empty();
        REQUIRE(fg::check_now(player, fg::allocating).cause == (perfect ? error::none : error::wrong_move));
        rejected += perfect ? 0 : 1;
        changed ^= 0x55U;
    }
    CHECK(rejected >= 3);
}

TEST_CASE("a large search is right whether or not its keys and states stay small") {
    for (const subsets game : {subsets{}, subsets{70, 0}, subsets{0, 1U << 30U}}) {
        CAPTURE(game.tail, game.far);
        const auto solved = fg::solve(game, fg::allocating).value();
        REQUIRE(solved.size() == 65'536 + game.tail + (game.far != 0 ? 1 : 0));
        for (std::uint32_t at = 0; at < subsets::start; at += 61) {
            REQUIRE(solved.position_column()[at] == at);
            REQUIRE(solved.remoteness(at) == static_cast<std::uint32_t>(std::popcount(at)) + game.tail);
        }
        CHECK(solved.remoteness(subsets::start) == (game.far != 0 ? 1 : 16 + game.tail));
        CHECK(solved.at(1U << 29U).error() == error::not_stored);
    }
    CHECK(fg::workspace_bytes(subsets{}) < 11 * 65'536);
}

TEST_CASE("the compiler solves and proves keys as the run-time solvers do") {
    require_same_at_both_times<spread_out<true>>();
    require_same_at_both_times<spread_out<false>>();
}

TEST_CASE("labels must be in range and differ") {
    const auto mistake = [](const std::vector<std::int64_t>& labels) {
        const fg::game_mistake found = fg::diagnose(labelled{labels}, fg::allocating);
        return std::pair(found.cause, found.number);
    };
    using found = std::pair<error, std::int64_t>;
    CHECK(mistake({0, 65'535, 64, 128, labelled::none}) == found(error::none, 0));
    CHECK(mistake({3, 65'536}) == found(error::label_out_of_range, 65'536));
    CHECK(mistake({-1}) == found(error::label_out_of_range, -1));
    CHECK(mistake({5, 5}) == found(error::repeated_label, 5));
    CHECK(mistake({9'000, 2, 300, 9'000}) == found(error::repeated_label, 9'000));
    CHECK(mistake({1, labelled::none}) == found(error::repeated_label, 1));
}

TEST_CASE("a puzzle's distances are the shortest, and its best moves lower them") {
    seeded random(43);
    for (int round = 0; round != 100; ++round) {
        const graph_game graph = random_game(random, random.between(1, 20));
        const graph_puzzle rules{graph.positions, graph.edges};
        std::vector<std::uint32_t> due(graph.positions, 99);
        for (std::uint32_t step = 0; step != graph.positions * graph.positions; ++step) {
            const std::uint32_t at = step % graph.positions;
            due[at] = graph_puzzle::goal(at) ? 0 : due[at];
            rules.moves(at, [&](std::uint32_t to) { due[at] = std::min(due[at], due[to] + 1); });
        }
        const auto solved = fg::solve(rules, fg::allocating).value();
        for (std::uint32_t at = 0; at != graph.positions; ++at) {
            REQUIRE(solved.distance(at).value_or(99) == due[at]);
            const auto best = solved.best_move(at);
            REQUIRE(best.error() == (due[at] == 99  ? error::no_goal
                                     : due[at] == 0 ? error::game_over
                                                    : error::none));
            REQUIRE((!best.has_value() || due[best.value()] + 1 == due[at]));
        }
        std::vector<char> space(fg::strategy_bytes(solved), 'x');
        const auto player = fg::strategy_of(solved, space).value();
        REQUIRE(fg::check_now(player, fg::allocating).ok);
        REQUIRE(player.size() == std::ranges::count_if(due, [](auto left) { return left % 99 != 0; }));
        for (std::uint32_t at = 0; at != graph.positions; ++at) {
            REQUIRE((due[at] != 0 || player.best_label(at).error() == error::game_over));
            REQUIRE((due[at] % 99 == 0 || due[player.best_move(at).value()] + 1 == due[at]));
        }
    }
    STATIC_REQUIRE(
        (fg::verified(fg::strategy<doubling>) && fg::strategy<doubling>.best_move(8).value() == 11));
    constexpr auto compiled = fg::puzzle<doubling>;
    STATIC_REQUIRE(
        (fg::verified(compiled) && compiled.distance(1).value() == 1 && compiled.distance(8).value() == 2));
    STATIC_REQUIRE((compiled.best_move(8).value() == 11 && compiled.distance(20).error() == error::no_goal));
    const auto solved = fg::solve(doubling{}, fg::allocating).value();
    CHECK((solved.summary() == compiled.summary() && solved.bytes() == compiled.bytes()));
}

TEST_CASE("the proof of a game over keys rejects a changed solution") {
    seeded random(44);
    const keyed_game game = random_keyed_game(random, 30);
    std::vector<std::uint64_t> buffer(10'000);
    const auto solved = fg::solve(game, buffer).value();
    // Keys this wide lie in the buffer in order, each before its state.
    for (std::size_t slot = 0; slot != solved.size(); ++slot) {
        REQUIRE(buffer[2 * slot] == solved.position_column()[slot]);
        std::uint64_t& state = buffer[2 * slot + 1];
        const std::uint64_t kept = std::exchange(state, (state & 3U) == 0 ? state + 1 : state ^ 3U);
        REQUIRE_FALSE(fg::check_now(solved, fg::allocating).ok);
        state = kept;
    }
    CHECK(fg::check_now(solved, fg::allocating).ok);
}

TEST_CASE("Chomp 10 by 10 is won by leaving two equal arms", "[.slow]") {
    using rules = games::chomp<10, 10>;
    const auto solved = fg::solve(rules{}, fg::allocating).value();
    CHECK(solved.size() == 184'756 - 1); // 20 choose 10 staircases, less the empty one
    CHECK(solved.outcome(rules::start) == fg::outcome::win);
    CHECK(solved.best_option(rules::start).value().label == 101);
    CHECK(fg::check_now(solved, fg::allocating).ok);
}

// From OEIS A151944.
TEST_CASE("the 2 by 5 sliding puzzle takes at most 55 moves", "[.slow]") {
    const auto solved = fg::solve(games::sliding_puzzle<2, 5>{}, fg::allocating).value();
    CHECK(solved.summary() == fg::puzzle_summary{.solvable = 1'814'400, .longest = 55});
    CHECK(fg::check_now(solved, fg::allocating).ok);
}
