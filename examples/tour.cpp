// The library in one page: tables that the compiler solves and checks, and a fallback beyond them.
#include <foregone/foregone.hpp>
#include <foregone/tables.hpp>

#include <cstdio>

namespace fg = foregone;

constexpr auto fahrenheit = fg::tabulate(fg::range<-40, 125>, [](int c) { return c * 9 / 5 + 32; });
constexpr auto costs = fg::guess::costs<200>;
constexpr auto race = fg::race::wins<100, 1, 5, 7>;

static_assert(fg::verified(fahrenheit, fg::increasing));
static_assert(costs[10] == 16);
static_assert(fg::verified(race));
static_assert(fg::verified(fg::divisor::wins<1000>, [](auto n) { return n % 2 == 0; }));

int main() {
    std::printf("The compiler packed a function of -40..125 into %u bytes, and checked it: 100 C is %d F.\n",
                fahrenheit.bytes(), fahrenheit[100]);
    std::printf("It solved guess costs to 200 into %u bytes: 1..100 costs %u.\n", costs.bytes(), costs[100]);

    constexpr auto cost_of = fg::with_fallback(costs);
    std::printf("Past the table, a fallback answers with no memory: 1..1000000 costs %u.\n",
                cost_of(1'000'000).value());
    std::printf("Past 32 bits, its answer is an error: %s.\n", fg::message(cost_of(1'000'000'000).error()));
    std::printf("In 64 bits, 1..10^12 costs %llu, and no plan costs less.\n",
                static_cast<unsigned long long>(fg::guess::cost(1'000'000'000'000).value()));

    constexpr uint32_t hidden = 42;
    std::printf("A plan of %u bytes finds %u in 1..100:", fg::guess::plan<100>.bytes(), hidden);
    auto search = fg::guess::plan<100>.start();
    while (search.guess() != hidden) {
        std::printf(" %u", search.guess());
        hidden > search.guess() ? search.higher() : search.lower();
    }
    std::printf(" %u.\n", search.guess());

    std::printf("Racing to 11 with moves 1, 5 and 7, the first player wins by adding %u.\n",
                race.winning_move(11).value());
}
