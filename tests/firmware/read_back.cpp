// Reads every entry of each kind of table, plays a plan and runs the fallback, printing a digest of each.
#include "digest.hpp"

#include <foregone/foregone.hpp>

namespace fg = foregone;
using namespace test;

namespace {

#ifdef FOREGONE_TEST_LINT
constexpr uint32_t large = 100;
#else
constexpr uint32_t large = 65'535;
#endif

constexpr auto costs = fg::guess::costs<2'000>;
static_assert(costs.bytes() > 2'048, "larger than the ATmega328P's RAM");

bool edges_are_right_or_errors() {
    const auto at = [](uint64_t n) { return costs.at(hidden_from_optimiser(n)); };
    absorb(at(1'999).value());
    absorb(at(2'000).value());
    return at(2'001).error() == fg::error::past_last && at(65'536 + 10).error() == fg::error::past_last &&
           at(UINT64_MAX).error() == fg::error::past_last && at(0).error() == fg::error::below_first;
}

bool plan_keeps_its_promise() {
    constexpr auto plan = fg::guess::plan<large>;
    for (uint32_t hidden = 1; hidden <= large; hidden += 217) {
        uint32_t paid = 0;
        for (auto search = plan.start(); search.guess() != hidden;) {
            paid += search.guess();
            if (!(hidden > search.guess() ? search.higher() : search.lower()).has_value() ||
                paid > plan.cost()) {
                return false;
            }
        }
        absorb(paid);
    }
    read_all("plan", decltype(plan)::column<true>{});
    read_all("plan", decltype(plan)::column<false>{});
    return true;
}

bool fallback_works() {
    constexpr auto race = fg::race::wins<1'000, 2, 7, 40>;
    static unsigned char buffer[fg::workspace_bytes(race, UINT64_MAX)];
    static unsigned char tiny[1];
    const auto cost = fg::with_fallback(fg::guess::costs<10>);
    const uint64_t far = hidden_from_optimiser(UINT64_MAX);
    absorb(fg::with_fallback(race, buffer)(far).value() ? 1 : 0);
    absorb(fg::with_fallback(fg::divisor::wins<1'000>)(far).value() ? 1 : 0);
    absorb(cost(hidden_from_optimiser(60'000U)).value());
    report("fallback");
    return cost(hidden_from_optimiser(200U)).value() == costs[200] &&
           cost(far >> 32U).error() == fg::error::overflow &&
           fg::with_fallback(race, tiny)(far).error() == fg::error::workspace_too_small;
}

} // namespace

int main() {
    constexpr auto misere = fg::race::moves(2, 4, 7).misere();
    read_all("packed", costs);
    read_all("pieces", fg::guess::costs<large, fg::pieces>);
    read_all("divisor", fg::divisor::wins<1'000>);
    read_all("race", fg::race::wins<1'000, 2, 7, 40>);
    read_all("moves", fg::table<misere.winning_move(), 100>);
    read_all("periodic", fg::table<misere, 100, fg::periodic>, 70'000);
    read_all("19 bits", fg::tabulate<50>([](uint32_t n) { return n * n * n * 3; }));
    read_all("32 bits", fg::tabulate<50>([](uint32_t n) { return n * uint32_t{2'654'435'761}; }));
    read_all("signed", fg::tabulate<50>([](int n) { return 100 - 9 * n; }));
    read_all("biased", fg::tabulate<50>([](uint32_t n) { return 70'000 + n % 13; }));
    const bool right = edges_are_right_or_errors() && plan_keeps_its_promise() && fallback_works();
    return finish(right);
}
