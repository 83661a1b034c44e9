#include "graphs.hpp"

#include <array>

using namespace test;
using fg::error;

namespace {

constexpr std::uint32_t size = 12;

std::array<outcome, size> outcomes;
std::array<std::uint32_t, size> plies;
std::array<std::uint32_t, size> next;

auto check_claims(const graph_game& game) {
    return fg::check_now(fg::proposed(game, fg::adopt<outcomes>, fg::adopt<plies>, fg::adopt<next>),
                         fg::allocating);
}

/// Fills the three tables from the naive solver.
std::vector<verdict> claim_the_truth(const graph_game& game) {
    std::vector<verdict> truth = fixed_point(game);
    for (std::uint32_t at = 0; at != size; ++at) {
        outcomes[at] = truth[at].result;
        plies[at] = truth[at].plies;
        for (const edge& each : game.edges[at]) {
            next[at] = after(each, truth) == truth[at] ? each.to : next[at];
        }
    }
    return truth;
}

/// 0 and 1 lead to each other, so both are draws.
struct two_cycle {
    static constexpr std::uint32_t positions = 2;
    static constexpr void moves(std::uint32_t from, auto&& visit) { visit(1 - from); }
};

/// Take one or two, and score what is left.
struct scored_heap {
    static constexpr std::uint32_t positions = 5;
    static constexpr bool scored = true;

    static constexpr void moves(std::uint32_t from, auto&& visit) {
        for (std::uint32_t taken = 1; taken <= 2 && taken <= from; ++taken) {
            visit(from - taken, fg::points(from - taken));
        }
    }
};

struct false_symmetry {
    static constexpr std::uint32_t positions = 4;
    static constexpr std::uint32_t canonical(std::uint32_t at) { return at == 3 ? 2 : at; }

    static constexpr void moves(std::uint32_t from, auto&& visit) {
        if (from != 0) {
            visit(from - 1);
        }
    }
};

} // namespace

TEST_CASE("the proof rejects each single wrong entry, and accepts every best move") {
    seeded random(31);
    for (int round = 0; round != 20; ++round) {
        const graph_game game = random_game(random, size);
        const std::vector<verdict> truth = claim_the_truth(game);
        REQUIRE(check_claims(game).ok);
        for (std::uint32_t at = 0; at != size; ++at) {
            CAPTURE(round, at);
            for (const outcome result : {outcome::loss, outcome::win, outcome::draw}) {
                for (std::uint32_t count = 0; count <= size; ++count) {
                    outcomes[at] = result;
                    plies[at] = count;
                    REQUIRE(check_claims(game).ok == (verdict{result, count} == truth[at]));
                }
            }
            claim_the_truth(game);
            const std::vector<edge>& moves = game.edges[at];
            for (next[at] = 0; next[at] <= size && !moves.empty(); ++next[at]) {
                const bool best = std::any_of(moves.begin(), moves.end(), [&](const edge& each) {
                    return each.to == next[at] && after(each, truth) == truth[at];
                });
                REQUIRE(check_claims(game).cause == (best ? error::none : error::wrong_move));
            }
            claim_the_truth(game);
        }
    }
}

TEST_CASE("a cycle cannot justify a false win") {
    // Outcomes alone would pass: the win moves to a loss, and the loss only to a win.
    static constexpr outcome circular[] = {outcome::win, outcome::loss};
    static constexpr outcome drawn[] = {outcome::draw, outcome::draw};
    static constexpr int counted[] = {3, 2};
    static constexpr int none[] = {0, 0};
    constexpr auto found = fg::check(fg::proposed(two_cycle{}, fg::adopt<circular>, fg::adopt<counted>));
    STATIC_REQUIRE((found.cause == error::wrong_remoteness && found.index == 1));
    STATIC_REQUIRE((found.got == 2 && found.expected == 4));
    STATIC_REQUIRE(fg::verified(fg::proposed(two_cycle{}, fg::adopt<drawn>, fg::adopt<none>)));
}

TEST_CASE("the proof rejects each wrong margin") {
    static std::array margins{0, 0, 1, 1, 2};
    static constexpr int longest[] = {0, 1, 2, 3, 4};
    const auto accepted = [] {
        return fg::check_now(fg::proposed(scored_heap{}, fg::adopt<margins>, fg::adopt<longest>),
                             fg::allocating)
            .ok;
    };
    REQUIRE(accepted());
    for (int& margin : margins) {
        for (const int change : {-1, 1}) {
            margin += change;
            CHECK_FALSE(accepted());
            margin -= change;
        }
    }
}

TEST_CASE("the proof rejects a short table and a false symmetry") {
    static constexpr outcome one[] = {outcome::draw};
    static constexpr int none[] = {0, 0};
    STATIC_REQUIRE(fg::check(fg::proposed(two_cycle{}, fg::adopt<one>, fg::adopt<none>)).cause ==
                   error::past_last);
    constexpr auto found = fg::check(fg::solution<false_symmetry>);
    STATIC_REQUIRE((!found.ok && found.index == 3));
}
