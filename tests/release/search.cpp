// search.hpp alone: priced guesses and thresholds.
#include <foregone/search.hpp>

#include "expect.hpp"

#include <array>
#include <vector>

namespace fg = foregone;
using fg::error;

namespace {

constexpr int prices[] = {3, 40, 6};
constexpr int pass[] = {2, 10, 40};
constexpr int fail[] = {5, 20, 60};

constexpr auto middle = fg::plan<fg::guess::between(5, 9)>;
static_assert(middle.cost() == 14 && middle.first() == 5 && middle.last() == 9 && middle.bytes() > 0 &&
              fg::verified(middle));
static_assert(fg::plan<fg::guess::priced(prices)>.cost() == 9 &&
              fg::plan<fg::guess::priced(prices).pay_last()>.cost() == 46);
static_assert(fg::plan<fg::guess::between(11, 13).priced(std::array{3, 40, 6})>.cost() == 9);
static_assert(fg::plan<fg::guess::between(1, 7).priced(5)>.cost() == 10);
static_assert(fg::plan<fg::guess::between(1, 10).priced([](auto n) { return 2 * n; })>.cost() == 32);

constexpr auto eggs = fg::plan<fg::threshold::levels(100).max_fails(2).mirror()>;
static_assert(eggs.cost() == 14 && eggs.first() == 1 && eggs.last() == 100 && eggs.bytes() <= 100 &&
              fg::verified(eggs));
static_assert(fg::plan<fg::threshold::levels(7).max_probes(3)>.cost() == 3);
static_assert(fg::plan<fg::threshold::priced(pass, fail)>.cost() == 60);
static_assert(fg::plan<fg::threshold::levels(3).priced(pass, fail)>.cost() == 60);
static_assert(fg::plan<fg::threshold::levels(7).priced(2, 2)>.cost() == 6 &&
              fg::plan<fg::threshold::priced(pass, 0)>.cost() == 40);

/// The number of probes that it takes to find `hidden`.
template <class Plan>
uint32_t probes_to_find(const Plan& plan, uint32_t hidden, bool mirrored) {
    auto search = plan.start();
    uint32_t probes = 0;
    for (; !search.done(); ++probes) {
        EXPECT(search.level().error() == error::search_unfinished);
        const bool passes = mirrored ? search.probe() <= hidden : search.probe() >= hidden;
        const fg::result<uint32_t> next = passes ? search.passed() : search.failed();
        EXPECT(next.value() == search.probe());
    }
    EXPECT(search.probe() == 0 && search.passed().error() == error::search_finished);
    EXPECT(hidden == 0 ? search.level().error() == error::no_level : search.level().value() == hidden);
    return probes;
}

void thresholds() {
    for (uint32_t floor = 0; floor <= 100; ++floor) {
        EXPECT(probes_to_find(eggs, floor, true) <= 14);
    }
    const auto rules = fg::threshold::levels(7);
    std::vector<char> buffer(fg::solve_bytes(rules));
    const auto plan = fg::solve_plan(rules, buffer).value();
    EXPECT(plan.cost() == 3 && plan.first() == 1 && plan.last() == 7 && plan.bytes() > 0);
    EXPECT(probes_to_find(plan, 5, false) == 3 &&
           probes_to_find(fg::reference::bisection(rules), 5, false) == 3);
    EXPECT(fg::check_now(plan, rules, fg::allocating).ok);
    EXPECT(!fg::check_now(plan, rules.max_fails(1), fg::allocating).ok);
    EXPECT(fg::check_now(plan, fg::threshold::levels(8), fg::allocating).cause == error::other_search);

    const auto tight = fg::threshold::levels(100).max_fails(2).max_probes(7);
    EXPECT(fg::solve_plan(tight, fg::allocating).error() == error::no_plan);
    const auto [same_fails, more_probes] = tight.enough_by_probes();
    const auto [more_fails, same_probes] = tight.enough_by_fails();
    EXPECT(same_fails == 2 && more_probes == 14 && more_fails == 5 && same_probes == 7);
}

void guesses() {
    std::vector<int> list{3, 40, 6};
    const auto rules = fg::guess::priced(list);
    const auto go_on = [](uint64_t done, uint64_t total) { return done <= total; };
    const auto plan = fg::solve_plan(rules, fg::allocating, go_on).value();
    EXPECT(plan.cost() == 9 && fg::check_now(plan, rules, fg::allocating).ok);
    EXPECT(fg::solve_plan(fg::guess::between(1, 4).priced(list), fg::allocating).error() ==
           error::price_count);
    list[1] = -1;
    EXPECT(fg::solve_plan(fg::guess::priced(list), fg::allocating).error() == error::negative_price);

    auto search = fg::plan<fg::guess::between(5, 7)>.start();
    EXPECT(search.guess() == 6 && !search.done() && search.lower().value() == 5 && search.done());
    auto halving = fg::reference::bisection(fg::guess::between(1, 7)).start();
    EXPECT(halving.guess() == 4 && halving.higher().value() == 6);
}

} // namespace

int main() {
    thresholds();
    guesses();
}
