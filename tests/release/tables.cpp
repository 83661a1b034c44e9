// foregone.hpp alone: tables, layouts, views, results, play, checks and the fallback.
#include <foregone/foregone.hpp>

#include "expect.hpp"

#include <array>
#include <iterator>
#include <span>
#include <type_traits>
#include <vector>

namespace fg = foregone;
using fg::error;
using fg::outcome;

extern const fg::view shared_costs;
constinit const fg::view shared_costs = fg::guess::costs<200>;

namespace {

constexpr auto costs = fg::guess::costs<200>;
static_assert(costs[4] == 4 && costs[10] == 16 && costs[100] == 400 && costs[200] == 952);
static_assert(costs.first() == 1 && costs.last() == 200 && costs.bytes() > 0 && costs.bytes() <= 256);
static_assert(std::is_same_v<decltype(costs)::value_type, uint32_t> && std::is_empty_v<decltype(costs)>);
static_assert(fg::guess::costs<200, fg::packed>[100] == 400 && fg::guess::costs<200, fg::pieces>[100] == 400);
static_assert(fg::table<fg::guess::rules{}, 200>[10] == 16 && fg::guess::proved_to >= 200'000);

static_assert(costs.at(10).has_value() && costs.at(10).value() == 16 && costs.at(10).error() == error::none);
static_assert(!costs.at(0).has_value() && costs.at(0).value_or(7) == 7 && costs.at(10).value_or(7) == 16);
static_assert(costs.at(-1).error() == error::below_first && costs.at(201).error() == error::past_last);
static_assert(costs.at((1ULL << 32U) + 10).error() == error::past_last && costs.at(int8_t{10}).value() == 16);
static_assert(std::is_same_v<decltype(costs.at(1)), fg::result<uint32_t>>);
static_assert(!std::is_constructible_v<bool, fg::result<bool>>);
static_assert(costs.end() - costs.begin() == 200 && costs.begin()[9] == 16 && *(costs.end() - 1) == 952);
static_assert(std::random_access_iterator<decltype(costs.begin())>);

static_assert(static_cast<int>(outcome::loss) == 0 && static_cast<int>(outcome::win) == 1 &&
              static_cast<int>(outcome::draw) == 2);
static_assert(fg::opposite(outcome::win) == outcome::loss && fg::opposite(outcome::loss) == outcome::win &&
              fg::opposite(outcome::draw) == outcome::draw);

constexpr auto divisor = fg::divisor::wins<100>;
static_assert(divisor.first() == 1 && divisor[2] && !divisor[99] && divisor.bytes() <= 13);
static_assert(std::is_same_v<decltype(divisor)::value_type, bool>);
static_assert(fg::table<fg::divisor::rules{}, 100>[100] == outcome::win);
static_assert(fg::table<fg::divisor::rules{}.winning_move(), 10>[2] == 1 &&
              fg::table<fg::divisor::rules{}.winning_move(), 10>[9] == 0);

constexpr auto moves = fg::race::moves(1, 5, 7);
constexpr auto race = fg::race::wins<100, 1, 5, 7>;
static_assert(race.first() == 0 && !race[0] && race[7] && !race[10] && race.bytes() <= 13);
static_assert(fg::table<moves, 100>[10] == outcome::loss &&
              fg::table<moves.misere(), 100>[0] == outcome::win);
static_assert(fg::table<moves.misere(), 100>[10] == outcome::win &&
              fg::table<moves.misere().winning_move(), 100>[10] == 1);
static_assert(fg::table<fg::race::moves(2, 5), 10>[1] == outcome::win &&
              fg::table<fg::race::moves(2, 5).exact(), 10>[1] == outcome::loss);
static_assert(fg::table<fg::race::moves(std::array{7, 1, 5}), 100>[10] == outcome::loss);

constexpr auto endless = fg::table<fg::race::moves(1, 2), 100, fg::periodic>;
static_assert(endless.preperiod() == 0 && endless.period() == 3 && endless.horizon() == 100);
static_assert(endless[3'000'000'000'000] == outcome::loss &&
              endless.at(UINT64_MAX - 1).value() == outcome::win);
static_assert(endless.end() - endless.begin() == 101 && endless.bytes() <= 1);

enum class colour : uint8_t { red, green, blue };
constexpr auto squares = fg::tabulate<100>([](int n) { return n * n - 50; });
static_assert(squares.first() == 0 && squares.last() == 100 && squares[3] == -41 && squares[100] == 9950);
static_assert(fg::tabulate<9, fg::pieces>([](auto n) { return n << 40U; })[3] == 3ULL << 40U);
static_assert(fg::tabulate<9>([](uint64_t n) { return static_cast<colour>(n % 3); })[5] == colour::blue);
static_assert(fg::tabulate<9>([](uint64_t n) { return n == 4; })[4]);

constexpr uint8_t pasted[] = {0, 1, 2, 4, 6};
constexpr uint8_t mistyped[] = {0, 1, 2, 5, 6};
static_assert(fg::adopt<pasted>.first() == 0 && fg::adopt<pasted>[3] == 4 && fg::adopt<pasted>.bytes() == 5);
static_assert(fg::adopt<pasted, 1>.last() == 5 && fg::adopt<pasted, 1>[4] == 4);

static_assert(fg::lookup_table<decltype(costs)> && fg::lookup_table<fg::view> && !fg::lookup_table<int>);
static_assert(fg::table_layout<fg::packed> && fg::table_layout<fg::pieces> &&
              fg::table_layout<fg::periodic> && !fg::table_layout<int>);
static_assert(fg::playable<decltype(race), int> && !fg::playable<decltype(costs), int>);
static_assert(fg::workspace<std::vector<char>&> && fg::workspace<std::span<char>> &&
              fg::workspace<decltype(fg::allocating)> && !fg::workspace<int>);
static_assert(fg::progress_callback<bool (*)(uint64_t, uint64_t)> && !fg::progress_callback<int>);

static_assert(fg::verified(costs) && fg::verified(divisor) && fg::verified(race) && fg::verified(endless));
static_assert(fg::verified(divisor, [](auto n) { return n % 2 == 0; }));
static_assert(fg::verified(endless, [](auto n) { return n % 3 != 0; }));
static_assert(fg::verified(costs, [](auto n) { return n - 1; }, fg::range<1, 3>));
static_assert(fg::verified(costs, fg::known<fg::entry{10, 16}, fg::entry{100, 400}>));
static_assert(fg::verified(costs, fg::known_sum<17'575>, fg::range<1, 100>));
static_assert(fg::verified(fg::adopt<pasted, 1>, costs) &&
              fg::verified(fg::adopt<pasted, 1>, fg::by_rules<fg::guess::rules{}>));
static_assert(fg::verified(race, fg::by_rules<moves>, fg::range<20, 30>));

constexpr fg::report found = fg::check(fg::adopt<mistyped, 1>, costs);
static_assert(!found.ok && found.index == 4 && found.got == 5 && found.expected == 4 &&
              found.cause == error::wrong_value);
static_assert(fg::check(costs).ok && fg::check(costs).cause == error::none);
static_assert(!fg::check(costs, fg::known<fg::entry{10, 17}>).ok &&
              !fg::check(costs, fg::known_sum<1>, fg::range<1, 100>).ok);
static_assert(!fg::check(race, fg::by_rules<moves.misere()>).ok);
static_assert(!fg::check(costs, costs, fg::range<5, 4>).ok && !fg::check(costs, costs, fg::range<1, 201>).ok);

void views() {
    EXPECT(shared_costs[100] == 400 && shared_costs.first() == 1 && shared_costs.last() == 200);
    EXPECT(shared_costs.at(201).error() == error::past_last && shared_costs.bytes() == costs.bytes());
    const fg::view_of<int> signed_view = squares;
    EXPECT(signed_view[3] == -41);
    uint32_t sum = 0;
    for (const uint32_t cost : fg::guess::costs<100>) {
        sum += cost;
    }
    EXPECT(sum == 17'575);
}

void guessing() {
    constexpr auto plan = fg::guess::plan<100>;
    static_assert(plan.cost() == 400 && plan.last() == 100 && plan.bytes() > 0 && fg::verified(plan));
    for (uint32_t hidden = 1; hidden <= 100; ++hidden) {
        auto search = plan.start();
        uint32_t paid = 0;
        while (search.guess() != hidden) {
            EXPECT(!search.done());
            paid += search.guess();
            const fg::result<uint32_t> next = hidden > search.guess() ? search.higher() : search.lower();
            EXPECT(next.value() == search.guess());
        }
        EXPECT(paid <= 400);
    }
    auto search = fg::guess::plan<2>.start();
    EXPECT(search.lower().error() == error::no_candidate && search.guess() == 1);
    EXPECT(search.higher().value() == 2 && search.done() &&
           search.higher().error() == error::search_finished);
}

void playing() {
    EXPECT(endless.winning_move(5).value() == 2 && endless.winning_move(6).error() == error::no_winning_move);
    EXPECT(endless.best_move(5).value() == 2 && endless.best_move(6).value() == 1);
    EXPECT(race.best_move(0).error() == error::game_over && divisor.winning_move(2).value() == 1);
    uint32_t options = 0;
    endless.for_each_option(5, [&](fg::option<uint32_t> each) {
        ++options;
        EXPECT(each.outcome == (each.move == 2 ? outcome::win : outcome::loss));
    });
    EXPECT(options == 2);
    uint32_t mistakes = 0;
    for (uint32_t random = 0; random != 32'768; ++random) {
        EXPECT(fg::choose_move(endless, 5, 100, random).value() == 2);
        mistakes += fg::choose_move(endless, 5, 0, random).value() == 1 ? 1 : 0;
    }
    EXPECT(mistakes > 15'000 && mistakes < 18'000);
    EXPECT(fg::choose_move(endless, 5, 101, 0).error() == error::skill_out_of_range);
}

void falling_back() {
    static unsigned char buffer[fg::workspace_bytes(costs, 1000)];
    EXPECT(fg::with_fallback(costs, buffer)(10).value() == 16 &&
           fg::with_fallback(costs, buffer)(1000).value() == 6753);
    EXPECT(fg::with_fallback(costs, buffer)(0).error() == error::below_first);
    const fg::result<uint32_t> beyond = fg::with_fallback(costs, fg::allocating)(1000);
    EXPECT(beyond.value() == 6753);
    EXPECT(fg::with_fallback(divisor, fg::allocating)(1'000'000'000'000).value());
    EXPECT(fg::with_fallback(squares, fg::allocating)(1000).value() == 999'950);

    std::vector<char> space(fg::workspace_bytes(fg::guess::rules{}, 1000) + 1, 'x');
    EXPECT(fg::answer(fg::guess::rules{}, 1000, space).value() == 6753);
    const fg::result<uint32_t> unaligned = fg::answer(fg::guess::rules{}, 1000, std::span(space).subspan(1));
    EXPECT(unaligned.value() == 6753);
    const auto go_on = [](uint64_t done, uint64_t total) { return done <= total; };
    EXPECT(fg::answer(fg::race::moves(std::vector{1, 2}), 3'000'000'000'000, fg::allocating, go_on).value() ==
           outcome::loss);
    EXPECT(fg::answer(fg::race::moves(std::vector<int>{}), 5, fg::allocating).error() == error::no_moves);
    EXPECT(fg::answer(fg::race::moves(0, 1), 5, fg::allocating).error() == error::move_not_positive);
}

} // namespace

int main() {
    views();
    guessing();
    playing();
    falling_back();
}
