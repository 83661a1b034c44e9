// The same as read_back.cpp for heap games, variants, users' games and priced searches.
#include "digest.hpp"

#include <benchmark/subjects/game_tangle.hpp>
#include <foregone/game.hpp>
#include <foregone/heap.hpp>
#include <foregone/search.hpp>

#if __has_include(<boost/hana.hpp>)
#include <games/stone_game.hpp>
#endif

namespace fg = foregone;
using namespace test;

namespace {

/// Only the even numbers can be reached, so the solution has an index.
struct even_tangle {
    static constexpr uint32_t positions = 400;
    static constexpr uint32_t start = 2;

    static constexpr void moves(uint32_t from, auto&& visit) {
        tangle<200>::moves(from / 2, [&](uint64_t to) { visit(2 * to); });
    }
};

void read_solution() {
    constexpr auto solved = fg::solution<even_tangle>;
    for (uint32_t at = 0; at != even_tangle::positions; ++at) {
        absorb(static_cast<uint32_t>(solved.at(at).error()));
        if (solved.at(at).has_value()) {
            absorb(static_cast<uint32_t>(solved.outcome(at)));
            absorb(solved.remoteness(at));
            absorb(solved.best_move(at).value_or(at));
        }
    }
    report("solution");
}

bool plans_find_everything() {
    constexpr auto uneven = [](uint64_t x) { return x * x * 7919 % 100'003; };
    constexpr auto probes = fg::plan<fg::threshold::levels(20).priced(uneven, 900).max_fails(3).mirror()>;
    constexpr auto guesses = fg::plan<fg::guess::between(70'001, 70'020).priced(uneven)>;
    bool right = true;
    for (uint32_t hidden = 1; hidden <= 20; ++hidden) {
        auto search = probes.start();
        for (; !search.done(); search.probe() <= hidden ? search.passed() : search.failed()) {
            absorb(search.probe());
        }
        right = right && search.level().value() == hidden;
        for (auto at = guesses.start(); at.guess() != 70'000 + hidden;) {
            absorb((70'000 + hidden > at.guess() ? at.higher() : at.lower()).value());
        }
    }
    report("plans");
    return right;
}

/// Struct positions need Boost.Hana, which only the host and ARM have.
bool structs_work() {
#if __has_include(<boost/hana.hpp>)
    constexpr auto solved = fg::solution<games::stone_game<3, 7, 2, 3>>;
    const int end = hidden_from_optimiser(4);
    return solved.margin({0, end}) == 5 && solved.best_move({0, end}).value().end == 3;
#else
    return true;
#endif
}

} // namespace

int main() {
    read_all("kayles", fg::table<fg::heap::octal("0.77"), 200, fg::periodic>, 1'000);
    read_all("subtraction", fg::table<fg::heap::subtract(2, 5, 7, 30), 1'500>);
    read_all("podium", fg::table<fg::divisor::rules{}.players(3), 100>);
    read_all("once", fg::table<fg::race::once(1, 2, 3, 4, 5), 20>);
    read_solution();
    static unsigned char buffer[fg::workspace_bytes(fg::heap::subtract(2, 5, 7), UINT64_MAX)];
    absorb(fg::answer(fg::heap::subtract(2, 5, 7), hidden_from_optimiser(UINT64_MAX), buffer).value());
    return finish(plans_find_everything() && structs_work());
}
