// The library in one page: tables that the compiler solves and checks, and a fallback beyond them.
#include <foregone/foregone.hpp>

#include <cstdio>

namespace fg = foregone;

constexpr auto costs = fg::guess::costs<200>;
constexpr auto race = fg::race::wins<100, 1, 5, 7>;

static_assert(costs[10] == 16);
static_assert(fg::verified(race));
static_assert(fg::verified(fg::divisor::wins<1000>, [](auto n) { return n % 2 == 0; }));

int main() {
    std::printf("The compiler solved guess costs to 200 into %u bytes: 1..100 costs %u.\n", costs.bytes(),
                costs[100]);

    static unsigned char buffer[fg::workspace_bytes(costs, 1000)];
    std::printf("Past the table, the same solver runs in a buffer of %zu bytes: 1..1000 costs %u.\n",
                sizeof(buffer), fg::with_fallback(costs, buffer)(1000).value());
    std::printf("Past the buffer, the answer is an error: %s.\n",
                fg::message(fg::with_fallback(costs, buffer)(1'000'000).error()));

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
