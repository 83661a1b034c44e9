// Games given as graphs, and a naive solver that shares nothing with the library.
#pragma once

#include <foregone/game.hpp>
#include <support/catch.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace test {

using fg::outcome;

struct edge {
    std::uint32_t to = 0;
    bool again = false;
    std::int64_t gain = 0;
};

struct graph_game {
    std::uint32_t positions = 0;
    std::vector<std::vector<edge>> edges;
    std::vector<outcome> endings;

    template <class Visit>
    void moves(std::uint32_t from, Visit&& visit) const {
        for (const edge& each : edges[from]) {
            each.again ? visit(each.to, fg::again) : visit(each.to);
        }
    }

    [[nodiscard]] outcome ending(std::uint32_t at) const { return endings[at]; }
};

/// Cycles, self-loops, repeated moves and extra turns all arise by chance.
inline graph_game random_game(seeded& random, std::uint32_t positions) {
    graph_game game{positions, std::vector<std::vector<edge>>(positions), {}};
    const std::uint32_t most_moves = random.between(1, 5);
    for (std::vector<edge>& moves : game.edges) {
        game.endings.push_back(random.between(0, 1) == 0 ? outcome::loss
                                                         : static_cast<outcome>(random.between(0, 2)));
        moves.resize(random.between(0, most_moves));
        for (edge& each : moves) {
            each = {random.between(0, positions - 1), random.between(0, 6) == 0};
        }
    }
    return game;
}

/// The graph of a game whose positions are numbers.
template <class Game>
graph_game graph_of() {
    graph_game game{Game::positions, std::vector<std::vector<edge>>(Game::positions), {}};
    for (std::uint32_t from = 0; from != Game::positions; ++from) {
        game.endings.push_back(Game::ending(from));
        Game::moves(from, [&](auto to, auto... how) {
            game.edges[from].push_back({static_cast<std::uint32_t>(to), sizeof...(how) != 0});
        });
    }
    return game;
}

struct verdict {
    outcome result = outcome::draw;
    std::uint32_t plies = 0;

    bool operator==(const verdict&) const = default;
};

inline verdict after(const edge& move, const std::vector<verdict>& verdicts) {
    const verdict next = verdicts[move.to];
    return {move.again ? next.result : fg::opposite(next.result),
            next.result == outcome::draw ? 0 : next.plies + 1};
}

/// Round r finds the positions that are decided in exactly r plies, until a round finds none.
inline std::vector<verdict> fixed_point(const graph_game& game) {
    std::vector<verdict> verdicts(game.positions);
    for (std::uint32_t at = 0; at != game.positions; ++at) {
        verdicts[at].result = game.edges[at].empty() ? game.endings[at] : outcome::draw;
    }
    for (std::uint32_t round = 1;; ++round) {
        const std::vector<verdict> before = verdicts;
        for (std::uint32_t at = 0; at != game.positions; ++at) {
            const std::vector<edge>& moves = game.edges[at];
            const auto count = [&](outcome wanted) {
                return static_cast<std::size_t>(
                    std::count_if(moves.begin(), moves.end(),
                                  [&](const edge& each) { return after(each, before).result == wanted; }));
            };
            if (before[at].result == outcome::draw && !moves.empty() &&
                (count(outcome::win) != 0 || count(outcome::loss) == moves.size())) {
                verdicts[at] = {count(outcome::win) != 0 ? outcome::win : outcome::loss, round};
            }
        }
        if (verdicts == before) {
            return verdicts;
        }
    }
}

inline std::vector<bool> reachable_from(const graph_game& game, std::uint32_t start) {
    std::vector<bool> reached(game.positions);
    for (std::vector<std::uint32_t> open{start}; !open.empty();) {
        const std::uint32_t at = open.back();
        open.pop_back();
        if (!reached[at]) {
            reached[at] = true;
            for (const edge& each : game.edges[at]) {
                open.push_back(each.to);
            }
        }
    }
    return reached;
}

/// Outcome, remoteness, best move and listing at one position.
template <class Solution>
void require_right_at(const Solution& solved, const graph_game& game, const std::vector<verdict>& expected,
                      std::uint32_t at) {
    CAPTURE(at);
    REQUIRE(verdict{solved.outcome(at), solved.remoteness(at)} == expected[at]);
    const std::vector<edge>& moves = game.edges[at];
    const auto best = solved.best_move(at);
    REQUIRE(best.error() == (moves.empty() ? fg::error::game_over : fg::error::none));
    REQUIRE(best.has_value() == std::any_of(moves.begin(), moves.end(), [&](const edge& each) {
                return each.to == best.value() && after(each, expected) == expected[at];
            }));
    std::size_t listed = 0;
    solved.for_each_option(at, [&](fg::option<std::uint32_t> each) {
        const edge& move = moves.at(listed++);
        REQUIRE((each.move == move.to && each.outcome == after(move, expected).result));
    });
    REQUIRE(listed == moves.size());
}

/// A static game with the same mix of moves as `random_game`.
template <std::uint32_t Positions, std::uint64_t Seed>
struct scrambled {
    static constexpr std::uint32_t positions = Positions;

    static constexpr std::uint64_t mixed(std::uint64_t number) {
        number = (number + Seed) * 0x9E37'79B9'7F4A'7C15U;
        return (number ^ number >> 29U) * 0xBF58'476D'1CE4'E5B9U >> 32U;
    }

    static constexpr void moves(std::uint32_t from, auto&& visit) {
        for (std::uint64_t left = mixed(from) % 5; left != 0; --left) {
            const std::uint64_t bits = mixed(left << 32U | from);
            bits % 7 == 0 ? visit(bits / 7 % Positions, fg::again) : visit(bits / 7 % Positions);
        }
    }

    static constexpr outcome ending(std::uint32_t at) {
        return static_cast<outcome>(mixed(at) / 5 % 6 % 4 % 3);
    }
};

} // namespace test
