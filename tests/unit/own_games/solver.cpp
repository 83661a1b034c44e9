#include "graphs.hpp"

using namespace test;
using fg::error;

namespace {

struct started_game : graph_game {
    std::uint32_t start = 0;
};

/// Positions 2p and 2p + 1 are mirror images.
struct mirrored_game : started_game {
    static std::uint32_t canonical(std::uint32_t at) { return at | 1U; }
};

/// Each image lists its moves in its own order.
mirrored_game doubled(const graph_game& half, seeded& random) {
    mirrored_game game;
    game.positions = 2 * half.positions;
    for (std::uint32_t at = 0; at != game.positions; ++at) {
        std::vector<edge> moves = half.edges[at / 2];
        for (edge& each : moves) {
            each.to = 2 * each.to + random.between(0, 1);
        }
        if (at % 2 == 0) {
            std::reverse(moves.begin(), moves.end());
        }
        game.edges.push_back(moves);
        game.endings.push_back(half.endings[at / 2]);
    }
    return game;
}

struct scored_graph {
    static constexpr bool scored = true;
    std::uint32_t positions = 0;
    std::vector<std::vector<edge>> edges;

    void moves(std::uint32_t from, auto&& visit) const {
        for (const edge& each : edges[from]) {
            each.again ? visit(each.to, fg::points(each.gain), fg::again)
                       : visit(each.to, fg::points(each.gain));
        }
    }

    static int ending(std::uint32_t at) { return static_cast<int>(at % 5) - 2; }
};

/// Every move leads to the position before, so remoteness grows without bound.
struct countdown {
    std::uint32_t positions = 0;

    static void moves(std::uint32_t from, auto&& visit) {
        if (from != 0) {
            visit(from - 1);
        }
    }
};

struct started_scramble : scrambled<300, 5> {
    static constexpr std::uint32_t start = 0;
};

template <bool Up>
struct one_way : scrambled<100, 9> {
    static constexpr void moves(std::uint32_t from, auto&& visit) {
        scrambled::moves(from, [&](std::uint64_t to, auto... how) {
            if (Up ? to > from : to < from) {
                visit(to, how...);
            }
        });
    }
};

struct subtract_a_square {
    static constexpr std::uint32_t positions = 40;

    static constexpr void moves(std::uint32_t from, auto&& visit) {
        for (std::uint32_t root = 1; root * root <= from; ++root) {
            visit(from - root * root);
        }
    }
};

/// More moves come before the best one than a sweep can note.
struct late_best_move {
    static constexpr std::uint32_t positions = 3;
    static constexpr outcome ending(std::uint32_t at) { return at == 0 ? outcome::win : outcome::loss; }

    static constexpr void moves(std::uint32_t from, auto&& visit) {
        for (std::uint32_t listed = 0; from == 2 && listed <= 1'024; ++listed) {
            visit(listed / 1'024);
        }
    }
};

void require_solved(const graph_game& game) {
    const std::vector<verdict> expected = fixed_point(game);
    const auto solved = fg::solve(game, fg::allocating).value();
    for (std::uint32_t at = 0; at != game.positions; ++at) {
        require_right_at(solved, game, expected, at);
    }
    REQUIRE(fg::check_now(solved, fg::allocating).ok);
}

template <class Game>
void require_compiled() {
    STATIC_REQUIRE(fg::verified(fg::solution<Game>));
    const graph_game game = graph_of<Game>();
    const std::vector<verdict> expected = fixed_point(game);
    const auto solved = fg::solve(Game{}, fg::allocating).value();
    for (std::uint32_t at = 0; at != game.positions; ++at) {
        require_right_at(fg::solution<Game>, game, expected, at);
        REQUIRE(fg::solution<Game>.best_move(at).value_or(at) == solved.best_move(at).value_or(at));
    }
}

} // namespace

TEST_CASE("random game graphs agree with the fixed-point solver") {
    seeded random(21);
    for (int round = 0; round != 300; ++round) {
        require_solved(random_game(random, random.between(1, round % 20 == 0 ? 300 : 14)));
    }
}

TEST_CASE("games whose moves all go one way give the same results") {
    seeded random(25);
    for (int round = 0; round != 300; ++round) {
        graph_game game = random_game(random, random.between(1, 20));
        // A third of the games keep one position's moves as they were, so that a search may give up midway.
        const std::uint32_t spared = round % 3 == 0 ? random.between(0, game.positions - 1) : game.positions;
        for (std::uint32_t at = 0; at != game.positions; ++at) {
            std::erase_if(game.edges[at], [&](const edge& each) {
                return at != spared && (round % 2 == 0 ? each.to >= at : each.to <= at);
            });
        }
        require_solved(game);
    }
}

TEST_CASE("the compiler's solution is right, and makes the run-time solver's choices") {
    require_compiled<scrambled<1'500, 3>>();
    require_compiled<one_way<true>>();
    require_compiled<one_way<false>>();
    require_compiled<late_best_move>();
    constexpr auto compiled = fg::solution<scrambled<1'500, 3>>;
    CHECK(compiled.at(-1).error() == error::below_first);
    CHECK(compiled.at(1'500).error() == error::past_last);
    CHECK(compiled.best_move(std::uint64_t{1} << 32U).error() == error::past_last);
}

TEST_CASE("with a start, exactly the positions of legal play are stored") {
    const auto require_legal_play_only = [](const auto& solved, const graph_game& game, std::uint32_t start) {
        const std::vector<verdict> expected = fixed_point(game);
        const std::vector<bool> reached = reachable_from(game, start);
        std::vector<std::uint32_t> stored;
        for (std::uint32_t at = 0; at != game.positions; ++at) {
            if (reached[at]) {
                stored.push_back(at);
                require_right_at(solved, game, expected, at);
            } else {
                REQUIRE(solved.at(at).error() == error::not_stored);
                REQUIRE(solved.best_move(at).error() == error::not_stored);
            }
        }
        const auto column = solved.position_column();
        REQUIRE(std::equal(stored.begin(), stored.end(), column.begin(), column.end()));
    };
    seeded random(22);
    for (int round = 0; round != 100; ++round) {
        started_game game{random_game(random, random.between(1, 80))};
        game.start = random.between(0, game.positions - 1);
        const auto solved = fg::solve(game, fg::allocating).value();
        require_legal_play_only(solved, game, game.start);
        REQUIRE(fg::check_now(solved, fg::allocating).ok);
    }
    constexpr auto compiled = fg::solution<started_scramble>;
    STATIC_REQUIRE((compiled.size() > 100 && compiled.size() < 300 && fg::verified(compiled)));
    require_legal_play_only(compiled, graph_of<started_scramble>(), started_scramble::start);
}

TEST_CASE("with a symmetry, one of each class is stored and moves keep the caller's orientation") {
    seeded random(23);
    for (int round = 0; round != 100; ++round) {
        const graph_game half = random_game(random, random.between(1, 30));
        const mirrored_game game = doubled(half, random);
        const std::vector<verdict> expected = fixed_point(game);
        const std::vector<bool> reached = reachable_from(half, 0);
        const auto solved = fg::solve(game, fg::allocating).value();
        REQUIRE(solved.size() == std::count(reached.begin(), reached.end(), true));
        for (std::uint32_t at = 0; at != game.positions; ++at) {
            if (reached[at / 2]) {
                require_right_at(solved, game, expected, at);
            }
        }
        REQUIRE(fg::check_now(solved, fg::allocating).ok);
    }
}

TEST_CASE("scored games have the best margin, and a move that earns it") {
    seeded random(24);
    for (int round = 0; round != 200; ++round) {
        scored_graph game{random.between(1, 25), {}};
        std::vector<std::int64_t> margins;
        const auto worth = [&](const edge& move) {
            return move.gain + (move.again ? 1 : -1) * margins[move.to];
        };
        for (std::uint32_t at = 0; at != game.positions; ++at) {
            std::vector<edge>& moves = game.edges.emplace_back(at == 0 ? 0 : random.between(0, 4));
            std::int64_t best = moves.empty() ? scored_graph::ending(at) : INT64_MIN;
            for (edge& each : moves) {
                each = {random.between(0, at - 1), random.between(0, 3) == 0,
                        std::int64_t{random.between(0, 12)} - 4};
                best = std::max(best, worth(each));
            }
            margins.push_back(best);
        }
        const auto solved = fg::solve(game, fg::allocating).value();
        for (std::uint32_t at = 0; at != game.positions; ++at) {
            REQUIRE(solved.margin(at) == margins[at]);
            REQUIRE(solved.outcome(at) == (margins[at] > 0   ? outcome::win
                                           : margins[at] < 0 ? outcome::loss
                                                             : outcome::draw));
            const std::vector<edge>& moves = game.edges[at];
            REQUIRE(moves.empty() == std::none_of(moves.begin(), moves.end(), [&](const edge& each) {
                        return each.to == solved.best_move(at).value() && worth(each) == margins[at];
                    }));
        }
        REQUIRE(fg::check_now(solved, fg::allocating).ok);
    }
}

// From OEIS A338027.
TEST_CASE("subtract-a-square has its published remoteness") {
    const std::vector<std::uint32_t> published{0, 1, 2, 3, 1, 2, 3, 4, 5, 1, 4, 3, 6, 7, 3,  4, 1, 8, 3, 5,
                                               6, 3, 8, 5, 5, 1, 5, 3, 7, 7, 3, 5, 5, 9, 10, 5, 1, 7, 3, 6};
    const auto plies = fg::solution<subtract_a_square>.remoteness_column();
    CHECK(std::equal(published.begin(), published.end(), plies.begin(), plies.end()));
}

TEST_CASE("there is no cut-off on the length of a game") {
    constexpr std::uint32_t last = (1U << 20U) + 1;
    const auto solved = fg::solve(countdown{last + 1}, fg::allocating).value();
    CHECK(solved.outcome(last) == outcome::win);
    CHECK(solved.remoteness(last) == last);
}

TEST_CASE("skill chooses between the best move and any legal one") {
    const graph_game game{3, {{}, {{0}}, {{1}, {0}}}, {outcome::loss, outcome::loss, outcome::loss}};
    const auto solved = fg::solve(game, fg::allocating).value();
    for (const auto& [skill, mistakes] : {std::pair{100U, 0U}, std::pair{60U, 40U}, std::pair{0U, 100U}}) {
        std::uint32_t total = 0;
        for (std::uint32_t random = 0; random != 200; ++random) {
            total += fg::choose_move(solved, 2, skill, random).value();
        }
        CHECK(total == mistakes);
    }
    CHECK(fg::choose_move(solved, 0, 50, 1).error() == error::game_over);
}

TEST_CASE("sizes are known before solving, and the workspace is exactly enough") {
    constexpr fg::game_size size = fg::measured<started_scramble>;
    constexpr auto compiled = fg::solution<started_scramble>;
    STATIC_REQUIRE(size.positions == compiled.size());
    STATIC_REQUIRE(size.table_bytes >= compiled.bytes());
    STATIC_REQUIRE(size.outcome_bytes >=
                   compiled.position_column().bytes() + compiled.outcome_column().bytes());
    CHECK(fg::measure(started_scramble{}, fg::allocating).value().workspace_bytes == size.workspace_bytes);

    std::vector<unsigned char> buffer(size.workspace_bytes, 0xA5);
    CHECK(fg::solve(started_scramble{}, buffer).value().size() == compiled.size());
    for (const std::size_t bytes : {buffer.size() - 1, std::size_t{200}, std::size_t{1}}) {
        buffer.resize(bytes);
        CHECK(fg::solve(started_scramble{}, buffer).error() == error::workspace_too_small);
    }
}

TEST_CASE("progress rises to its total, and can cancel") {
    std::vector<std::uint64_t> seen;
    const auto note = [&](std::uint64_t done, std::uint64_t total) { seen.push_back(1'000 * done / total); };
    CHECK(fg::solve(countdown{200'000}, fg::allocating, note).has_value());
    CHECK(std::is_sorted(seen.begin(), seen.end()));
    CHECK((seen.size() > 4 && seen.back() == 1'000));
    const auto stop_halfway = [](std::uint64_t done, std::uint64_t total) { return 2 * done < total; };
    CHECK(fg::solve(countdown{200'000}, fg::allocating, stop_halfway).error() == error::cancelled);
}

TEST_CASE("a mistake in the rules is named, with its number and position") {
    const auto require_mistake = [](const auto& game, error cause, std::int64_t number,
                                    std::int64_t position) {
        CHECK(fg::solve(game, fg::allocating).error() == cause);
        const fg::game_mistake found = fg::diagnose(game, fg::allocating);
        CHECK(found.cause == cause);
        CHECK(std::pair(found.number, found.position) == std::pair(number, position));
    };
    const std::vector<outcome> losses(2, outcome::loss);
    require_mistake(graph_game{2, {{}, {{0}, {2}}}, losses}, error::move_out_of_range, 2, 1);
    require_mistake(started_game{{2, {{}, {}}, losses}, 7}, error::start_out_of_range, 7, -1);
    require_mistake(mirrored_game{{{1, {{}}, losses}, 0}}, error::canonical_out_of_range, 1, 0);
    require_mistake(graph_game{1, {{}}, {static_cast<outcome>(3)}}, error::bad_ending, 3, 0);
    require_mistake(graph_game{}, error::no_positions, 0, -1);
    require_mistake(countdown{50'000'001}, error::too_many_positions, 50'000'001, -1);
    require_mistake(scored_graph{3, {{}, {{2}}, {{0}, {1}}}}, error::endless_scoring, 1, 1);
    require_mistake(scored_graph{2, {{}, {{0, false, INT64_MAX}}}}, error::overflow, INT64_MAX, 1);
    const edge large{1, true, INT32_MAX};
    CHECK(fg::solve(scored_graph{3, {{}, {{0, true, 9}}, {large}}}, fg::allocating).error() ==
          error::overflow);
}
