// game.hpp alone: a user's games, at compile time and at run time.
#include <foregone/game.hpp>

#include "expect.hpp"

#include <vector>

namespace fg = foregone;
using fg::error;
using fg::outcome;

namespace {

struct stones {
    static constexpr uint32_t positions = 10;

    static constexpr void moves(uint32_t from, auto&& visit) {
        for (uint32_t taken = 1; taken <= 2 && taken <= from; ++taken) {
            visit(from - taken);
        }
    }
};

constexpr auto take = fg::solution<stones>;
static_assert(fg::verified(take) && fg::check(take).ok && take.size() == 10 && take.bytes() > 0 &&
              take.bytes() <= 16);
static_assert(take.outcome(9) == outcome::loss && take.remoteness(9) == 6 &&
              take.at(8).value() == outcome::win);
static_assert(take.at(10).error() == error::past_last && take.best_move(0).error() == error::game_over);
static_assert(take.best_move(8).value() == 6 && take.best_move(9).value() == 8);
static_assert(take.outcome_column()[8] == outcome::win && take.remoteness_column()[8] == 5 &&
              take.move_column()[8] == 1);
static_assert(take.position_column()[8] == 8 && fg::lookup_table<decltype(take.outcome_column())>);
static_assert(fg::measured<stones>.positions == 10 && fg::measured<stones>.moves == 17);
static_assert(fg::measured<stones>.table_bytes >= take.bytes() &&
              fg::measured<stones>.outcome_bytes >= take.outcome_column().bytes());

/// 0 is a won ending, 1 goes there and moves again, 2 and 3 cycle, and 4 is out of reach.
struct detours {
    static constexpr uint32_t positions = 6;
    static constexpr uint32_t start = 5;
    static constexpr bool costly = true;

    static constexpr outcome ending(uint32_t /*at*/) { return outcome::win; }

    static constexpr void moves(uint32_t from, auto&& visit) {
        if (from == 1) {
            visit(0U, fg::again);
        } else if (from == 2 || from == 3) {
            visit(5 - from);
        } else if (from == 5) {
            visit(1U);
            visit(2U);
        }
    }
};

constexpr auto detour = fg::solution<detours>;
static_assert(fg::verified(detour) && detour.size() == 5 && detour.position_column()[4] == 5);
static_assert(detour.outcome(0) == outcome::win && detour.outcome(1) == outcome::win &&
              detour.at(4).error() == error::not_stored);
static_assert(detour.outcome(5) == outcome::draw && detour.remoteness(5) == 0 &&
              detour.best_move(5).value() == 2);

/// Nim on two heaps of up to 3, numbered 4a + b.
struct two_heaps {
    static constexpr uint32_t positions = 16;

    static constexpr uint32_t canonical(uint32_t at) { return at / 4 <= at % 4 ? at : at % 4 * 4 + at / 4; }

    static constexpr void moves(uint32_t from, auto&& visit) {
        for (uint32_t taken = 1; taken <= from / 4; ++taken) {
            visit(from - 4 * taken);
        }
        for (uint32_t taken = 1; taken <= from % 4; ++taken) {
            visit(from - taken);
        }
    }
};

constexpr auto nim = fg::solution<two_heaps>;
static_assert(fg::verified(nim) && nim.size() == 10 && nim.outcome(10) == outcome::loss);
static_assert(nim.best_move(13).value() == 5 && nim.best_move(7).value() == 5);

/// Each stone taken is a point, and whoever finds none left gets one.
struct scoring : stones {
    static constexpr bool scored = true;

    static constexpr int ending(uint32_t /*at*/) { return 1; }

    static constexpr void moves(uint32_t from, auto&& visit) {
        stones::moves(from, [&](uint32_t to) { visit(to, fg::points(from - to)); });
    }
};

constexpr auto score = fg::solution<scoring>;
static_assert(fg::verified(score) && score.margin(0) == 1 && score.margin(1) == 0 && score.margin(3) == 2);
static_assert(score.margin_column()[3] == 2 && score.remoteness(3) == 3 && score.outcome(1) == outcome::draw);
static_assert(fg::verified(fg::proposed(scoring{}, score.margin_column(), score.remoteness_column())));

constexpr auto outcomes =
    fg::tabulate<9>([](uint64_t n) { return n % 3 == 0 ? outcome::loss : outcome::win; });
constexpr int plies[] = {0, 1, 1, 2, 3, 3, 4, 5, 5, 6};
constexpr int next[] = {0, 0, 0, 2, 3, 3, 5, 6, 6, 8};
static_assert(fg::verified(fg::proposed(stones{}, outcomes, fg::adopt<plies>)));
static_assert(fg::verified(fg::proposed(stones{}, outcomes, fg::adopt<plies>, fg::adopt<next>)));
static_assert(fg::check(fg::proposed(stones{}, outcomes, fg::adopt<next>)).cause == error::wrong_remoteness);
static_assert(fg::check(fg::proposed(stones{}, outcomes, fg::adopt<plies>, fg::adopt<plies>)).cause ==
              error::wrong_move);

struct graph {
    uint32_t positions = 0;
    std::vector<uint32_t> after;

    void moves(uint32_t from, auto&& visit) const {
        if (from < after.size()) {
            visit(after[from]);
        }
    }
};

void options() {
    int count = 0;
    take.for_each_option(8, [&](const auto& each) {
        ++count;
        EXPECT(each.outcome == (each.move == 6 ? outcome::win : outcome::loss));
    });
    EXPECT(count == 2 && fg::choose_move(take, 8, 100, 0).value() == 6);
}

void at_run_time() {
    static unsigned char buffer[fg::measured<stones>.workspace_bytes];
    const auto solved = fg::solve(stones{}, buffer).value();
    EXPECT(solved.size() == 10 && solved.bytes() > 0 && solved.outcome(9) == outcome::loss &&
           solved.remoteness(9) == 6);
    EXPECT(solved.best_move(8).value() == 6 && solved.at(10).error() == error::past_last &&
           fg::check_now(solved, fg::allocating).ok);
    EXPECT(solved.outcome_column()[8] == outcome::win && solved.remoteness_column()[8] == 5);
    EXPECT(solved.move_column()[8] == 1 && solved.position_column()[8] == 8);
    EXPECT(fg::solve(scoring{}, fg::allocating).value().margin(3) == 2);

    const graph line{3, {1, 2}};
    const auto size = fg::measure(line, fg::allocating).value();
    EXPECT(size.positions == 3 && size.moves == 2 && size.outcome_bytes <= size.table_bytes);
    std::vector<char> space(size.workspace_bytes);
    const auto go_on = [](uint64_t done, uint64_t total) { return done <= total; };
    EXPECT(fg::solve(line, space, go_on).value().outcome(1) == outcome::win);

    const graph broken{3, {1, 7}};
    EXPECT(fg::solve(broken, fg::allocating).error() == error::move_out_of_range);
    const auto mistake = fg::diagnose(broken, fg::allocating);
    EXPECT(mistake.cause == error::move_out_of_range && mistake.number == 7 && mistake.position == 1 &&
           mistake.field[0] == '\0');
}

} // namespace

int main() {
    options();
    at_run_time();
}
