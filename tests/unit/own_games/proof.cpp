#include "graphs.hpp"

#include <array>
#include <utility>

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

/// Its rules can be changed under its solution.
struct changing {
    static constexpr std::uint32_t positions = 9;
    static inline std::uint32_t start = 8;
    static inline std::uint32_t step = 2;

    static void moves(std::uint32_t from, auto&& visit) {
        if (from >= step) {
            visit(from - step);
        }
    }
};

/// Stands in for an array of an index, and can be changed.
template <std::uint32_t Count>
struct index_cells {
    using index_type = unsigned;
    static constexpr std::uint32_t count = Count;
    static constexpr std::uint32_t bytes = 0;
    static inline std::array<unsigned, Count> cells;

    static unsigned read(std::uint32_t at) { return cells.at(at); }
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

TEST_CASE("an index that passes when read in order finds each of its positions") {
    using low_bits = index_cells<7>;
    using first_slots = index_cells<5>;
    using index = fg::detail::directory<std::uint32_t, low_bits, first_slots, 2, false>;
    const auto passes = [] {
        std::vector<std::uint64_t> positions;
        fg::detail::index_cursor at;
        while (positions.size() != 7 && index::move_to(static_cast<std::uint32_t>(positions.size()), at)) {
            positions.push_back(at.position);
        }
        for (std::uint32_t slot = 0; positions.size() == 7 && slot != 7; ++slot) {
            REQUIRE(index::slot_of(static_cast<std::uint32_t>(positions[slot])) == slot);
        }
        return positions.size() == 7;
    };
    low_bits::cells = {0, 2, 1, 2, 3, 0, 3};
    first_slots::cells = {0, 2, 5, 5, 7};
    REQUIRE(passes());
    std::uint32_t rejected = 0;
    for (unsigned value = 0; value != 9; ++value) {
        for (unsigned& cell : first_slots::cells) {
            const unsigned kept = std::exchange(cell, value);
            rejected += passes() ? 0U : 1U;
            cell = kept;
        }
    }
    CHECK(rejected > 30);
    low_bits::cells[3] = 1;
    CHECK_FALSE(passes());
}

TEST_CASE("the proof rejects a solution that lacks a position of legal play") {
    const auto solved = fg::solve(changing{}, fg::allocating).value();
    REQUIRE(fg::check_now(solved, fg::allocating).ok);
    for (std::uint32_t* const rule : {&changing::start, &changing::step}) {
        --*rule;
        CHECK(fg::check_now(solved, fg::allocating).cause == error::not_stored);
        ++*rule;
    }
}
