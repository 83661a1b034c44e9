// heap.hpp alone: variants of the two win games, Grundy values, periods and sums.
#include <foregone/heap.hpp>

#include "expect.hpp"

#include <array>
#include <string>
#include <vector>

namespace fg = foregone;
using fg::error;
using fg::outcome;

namespace {

constexpr fg::divisor::rules divisor{};
static_assert(fg::table<divisor.any(), 12>[9] == outcome::win &&
              fg::table<divisor.any().winning_move(), 12>[9] == 9);
static_assert(fg::table<divisor.misere(), 12>[1] == outcome::win &&
              fg::table<divisor.misere(), 12>[2] == outcome::loss);
static_assert(fg::table<divisor.budget(1, 2), 12>[2] == outcome::win &&
              fg::table<divisor.budget(1, 2), 12>[4] == outcome::loss);
static_assert(fg::table<divisor.any().misere().budget(2, 2), 12>[1] == outcome::loss);
static_assert(fg::table<divisor.players(3), 12>[1] == 3 && fg::table<divisor.players(3), 12>[2] == 1 &&
              fg::table<divisor.players(3), 12>[3] == 2);
static_assert(fg::table<divisor.players(3).best_move(), 12>[4] == 2 &&
              fg::table<divisor.players(3).best_move(), 12>[1] == 0);
static_assert(fg::table<divisor.remoteness(), 12>[1] == 0 && fg::table<divisor.remoteness(), 12>[4] == 3);
static_assert(fg::verified(fg::table<divisor.misere(), 12>) &&
              fg::verified(fg::table<divisor.players(3), 12>));

constexpr auto once = fg::race::once(1, 2, 3);
static_assert(fg::table<once, 7>[3] == outcome::win && fg::table<once, 7>[4] == outcome::loss &&
              fg::table<once, 7>[7] == outcome::draw);
static_assert(fg::table<once.exact(), 7>[7] == outcome::win &&
              fg::table<once.misere(), 7>[1] == outcome::loss);
static_assert(fg::table<once.winning_move(), 7>[3] == 3 && fg::verified(fg::table<once, 7>));

constexpr auto subtraction = fg::table<fg::heap::subtract(2, 4, 7), 100, fg::periodic>;
static_assert(subtraction.preperiod() == 8 && subtraction.period() == 3 && subtraction[7] == 3 &&
              subtraction[1'000'000] == 2);
static_assert(fg::verified(subtraction));

constexpr auto kayles = fg::table<fg::heap::octal("0.77"), 200, fg::periodic>;
static_assert(kayles.preperiod() == 71 && kayles.period() == 12 && kayles.bytes() <= 42);
static_assert(kayles[11] == 6 && kayles[1'000'000'000'000] == 1 && fg::verified(kayles));

struct take_one_or_two {
    static constexpr void moves(uint32_t n, auto&& leave) {
        for (uint32_t taken = 1; taken <= 2 && taken <= n; ++taken) {
            leave(n - taken);
        }
    }
};

struct split_unequally {
    static constexpr void moves(uint32_t n, auto&& leave) {
        for (uint32_t small = 1; 2 * small < n; ++small) {
            leave(small, n - small);
        }
    }
};

constexpr auto thirds = fg::table<fg::heap::rules<take_one_or_two>{}, 20>;
static_assert(fg::verified(thirds) && fg::verified(thirds, [](auto n) { return n % 3; }));
static_assert(fg::table<fg::heap::rules<split_unequally>{}, 20>[5] == 2 &&
              fg::table<fg::heap::rules<split_unequally>{}, 20>[7] == 0);

constexpr int rows[] = {3, 8};
static_assert(fg::heap::sum(kayles).grundy(rows).value() == 2);
static_assert(fg::heap::sum(kayles).winning_move(rows).value() == fg::heap::move{0, 1, 0});

void sums() {
    static constexpr uint8_t pasted[] = {0, 1, 2, 0, 1, 2};
    const auto game = fg::heap::sum(fg::adopt<pasted>, fg::heap::subtract(1, 2));
    const std::vector heaps{0, 5};
    const fg::heap::move best = game.best_move(heaps).value();
    EXPECT(best.index == 1 && best.left == 3 && best.right == 0 && game.grundy(heaps).value() == 2);
    EXPECT(fg::choose_move(game, heaps, 100, 0).value() == best);
    int options = 0;
    game.for_each_option(heaps, [&](const fg::option<fg::heap::move>& each) {
        ++options;
        EXPECT(each.outcome == (each.move == best ? outcome::win : outcome::loss));
    });
    EXPECT(options == 2 && game.winning_move(std::array{4, 4}).error() == error::no_winning_move);
    EXPECT(game.best_move(std::array{0, 0}).error() == error::game_over);
}

void at_run_time() {
    const auto rules = fg::heap::octal(std::string("0.77"));
    const auto solved = fg::solve<fg::periodic>(rules, 200, fg::allocating).value();
    EXPECT(solved.period() == 12 && fg::check_now(solved, fg::allocating).ok &&
           fg::heap::sum(solved).grundy(rows).value() == 2);
    EXPECT(fg::solve<fg::periodic>(rules, 50, fg::allocating).error() == error::no_period);
    EXPECT(fg::answer(rules, 1'000'000'000'000, fg::allocating).value() == 1);
    EXPECT(fg::answer(fg::heap::octal("4.0"), 2, fg::allocating).value() == 1);
    EXPECT(fg::answer(fg::heap::octal("0.8"), 2, fg::allocating).error() == error::bad_octal_code);
    EXPECT(fg::answer(fg::heap::subtract(std::vector{2, 4, 7}), 1'000'000, fg::allocating).value() == 2);
    EXPECT(fg::answer(fg::race::once(std::vector{1, 1, 1}), 3, fg::allocating).value() == outcome::win);
    EXPECT(fg::answer(divisor.players(1), 3, fg::allocating).error() == error::too_few_players);
    static unsigned char buffer[fg::workspace_bytes(thirds, 101)];
    EXPECT(fg::with_fallback(thirds, buffer)(101).value() == 2);
}

} // namespace

int main() {
    sums();
    at_run_time();
}
