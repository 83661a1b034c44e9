// solve.hpp alone: tables, plans and checks at run time.
#include <foregone/solve.hpp>

#include "expect.hpp"

#include <vector>

namespace fg = foregone;
using fg::error;
using fg::outcome;

namespace {

bool go_on(uint64_t done, uint64_t total) {
    return done <= total;
}

template <class Layout>
void solve_in_a_buffer() {
    std::vector<unsigned char> buffer(fg::solve_bytes<Layout>(fg::guess::rules{}, 200), 0xFF);
    const auto solved = fg::solve<Layout>(fg::guess::rules{}, 200, buffer);
    const auto& costs = solved.value();
    EXPECT(costs.first() == 1 && costs.last() == 200 && costs[100] == 400 && costs.bytes() > 0);
    EXPECT(costs.at(10).value() == 16 && costs.at(201).error() == error::past_last);
    EXPECT(costs.end() - costs.begin() == 200 && costs.begin()[9] == 16);
}

void tables() {
    solve_in_a_buffer<fg::packed>();
    solve_in_a_buffer<fg::pieces>();

    constexpr auto moves = fg::race::moves(1, 2);
    static unsigned char buffer[fg::solve_bytes<fg::periodic>(moves, 100)];
    const auto endless = fg::solve<fg::periodic>(moves, 100, buffer).value();
    static_assert(fg::lookup_table<decltype(endless)>);
    EXPECT(endless.preperiod() == 0 && endless.period() == 3 && endless.horizon() == 100);
    EXPECT(endless[3'000'000'000'001] == outcome::win && endless.winning_move(5).value() == 2);
    EXPECT(endless.best_move(6).value() == 1 && fg::choose_move(endless, 5, 100, 0).value() == 2);

    char tiny[1];
    EXPECT(fg::solve(moves, 10'000, tiny).error() == error::workspace_too_small);
    EXPECT(fg::solve(moves, UINT64_MAX, fg::allocating).error() == error::past_limit &&
           fg::solve_bytes(moves, UINT64_MAX) == 0);
    const auto stop = [](uint64_t /*done*/, uint64_t /*total*/) { return false; };
    EXPECT(fg::solve(fg::divisor::rules{}, 5'000'000, fg::allocating, stop).error() == error::cancelled);
}

void plans() {
    std::vector<char> buffer(fg::workspace_bytes(fg::guess::rules{}, 10));
    const auto plan = fg::guess::solve_plan(10, buffer).value();
    EXPECT(plan.cost() == 16 && plan.last() == 10);
    static_cast<void>(plan.bytes());
    auto search = plan.start();
    EXPECT(search.guess() == 7 && search.higher().value() == 9 && search.lower().value() == 8 &&
           search.done());
    EXPECT(fg::guess::solve_plan(1000, fg::allocating, go_on).value().cost() == 6753);
}

void checks() {
    const auto moves = fg::race::moves(std::vector{1, 2});
    const auto race = fg::solve(moves, 50, fg::allocating, go_on).value();
    EXPECT(fg::check_now(race, fg::allocating).ok && fg::check_now(race, moves, fg::allocating, go_on).ok);
    EXPECT(!fg::check_now(race, moves.misere(), fg::allocating).ok);
    uint64_t period = 3;
    const auto wins = [&period](uint64_t n) { return n % period != 0; };
    EXPECT(fg::check_now(race, wins, fg::allocating).ok);
    period = 4;
    const auto found = fg::check_now(race, wins, fg::allocating);
    EXPECT(!found.ok && found.index == 3 && found.got == outcome::loss && found.cause == error::wrong_value);

    const auto costs = fg::solve(fg::guess::rules{}, 100, fg::allocating).value();
    EXPECT(fg::check_now(costs, fg::allocating).ok &&
           fg::check_now(fg::guess::costs<50>, costs, fg::allocating).ok);
    EXPECT(fg::check_now(costs, fg::known_sum<17'575>, fg::allocating).ok);
    EXPECT(fg::check_now(costs, fg::known<fg::entry{10, 16}>, fg::allocating).ok);
}

} // namespace

int main() {
    tables();
    plans();
    checks();
}
