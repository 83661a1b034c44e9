#include "brute_force.hpp"

#include <support/plans.hpp>

using namespace test;
using fg::error;
using fg::threshold::levels;

namespace {

template <class Rules>
Rules limited_as(const threshold_game& game, Rules rules) {
    rules = rules.max_fails(game.max_fails).max_probes(game.max_probes);
    return game.mirror ? rules.mirror() : rules;
}

template <class Rules>
void compare(threshold_game game, const Rules& unlimited) {
    CAPTURE(game.pass, game.fail, game.max_fails, game.max_probes, game.mirror);
    const Rules rules = limited_as(game, unlimited);
    if (game.cost() >= impossible) {
        REQUIRE(refusal_of(rules) == error::no_plan);
        return;
    }
    const auto plan = solved(rules);
    REQUIRE(plan.cost() == game.cost());
    REQUIRE(game.worst_of(plan) == plan.cost());
    REQUIRE(fg::check_now(plan, rules, fg::allocating).ok);
}

constexpr auto eggs = fg::plan<levels(100).max_fails(2)>;

using nine_levels = std::remove_const_t<decltype(fg::plan<levels(9)>)>;

struct boastful : nine_levels {
    static constexpr std::uint64_t cost() { return 3; }
};

struct lost : nine_levels {
    static constexpr std::uint8_t split(fg::detail::candidates<std::uint8_t> left) { return left.high; }
};

/// It costs what it says, but bisection costs less.
struct one_by_one : nine_levels {
    static constexpr std::uint64_t cost() { return 9; }
    static constexpr std::uint8_t split(fg::detail::candidates<std::uint8_t> left) { return left.low; }
};

} // namespace

TEST_CASE("threshold search equals brute force for all kinds of prices and limits") {
    seeded random(7);
    for (int round = 0; round != 600; ++round) {
        const std::uint32_t n = random.between(1, 14);
        threshold_game game{some_prices(random, n), some_prices(random, n),
                            random.between(0, 3) == 0 ? 99 : random.between(0, 5),
                            random.between(0, 3) == 0 ? 99 : random.between(0, n + 1), round % 2 == 0};
        if (round % 3 == 0) {
            game.pass = game.fail = price_list(n, 1);
            compare(game, levels(n));
        } else {
            compare(game, fg::threshold::priced(game.pass, game.fail));
        }
    }
}

TEST_CASE("two eggs and a hundred floors take 14 drops") {
    STATIC_REQUIRE(eggs.cost() == 14);
    STATIC_REQUIRE(fg::verified(eggs));
    STATIC_REQUIRE(sizeof(eggs.start()) == 3);
    CHECK(solved(levels(100).priced(1, 1).max_fails(2).mirror()).cost() == 14);
    CHECK(threshold_game{price_list(100, 1), price_list(100, 1), 2, 14, false}.worst_of(eggs) == 14);
}

// From LeetCode 887.
TEST_CASE("the egg-drop puzzle has its published answers") {
    CHECK(solved(levels(2).max_fails(1).mirror()).cost() == 2);
    CHECK(solved(levels(6).max_fails(2).mirror()).cost() == 3);
    CHECK(solved(levels(14).max_fails(3).mirror()).cost() == 4);
}

TEST_CASE("a compiled threshold plan is the run-time one") {
    constexpr auto rules =
        levels(24).priced([](std::uint32_t x) { return x * x % 11; }, 9).max_fails(3).max_probes(7).mirror();
    STATIC_REQUIRE(fg::verified(fg::plan<rules>));
    const auto now = solved(rules);
    CHECK(now.cost() == fg::plan<rules>.cost());
    CHECK(same_choices(now.start(), fg::plan<rules>.start()));
}

TEST_CASE("a threshold cursor reports an unfinished search, no level, and answers after the end") {
    auto at = fg::plan<levels(1)>.start();
    CHECK(at.level().error() == error::search_unfinished);
    CHECK(at.failed().value() == 0);
    CHECK(at.level().error() == error::no_level);
    CHECK(at.passed().error() == error::search_finished);
    CHECK(at.failed().error() == error::search_finished);
    CHECK(at.probe() == 0);
}

TEST_CASE("the limits that are said to suffice do, and one less does not") {
    for (std::uint32_t n = 2; n < 200; n += 13) {
        const auto rules = levels(n).max_fails(n % 3).max_probes(n % 11);
        const fg::threshold::limits a = rules.enough_by_probes();
        const fg::threshold::limits b = rules.enough_by_fails();
        CHECK(refusal_of(rules.max_fails(a.fails).max_probes(a.probes)) == error::none);
        CHECK(refusal_of(rules.max_fails(a.fails).max_probes(a.probes - 1)) == error::no_plan);
        CHECK(refusal_of(rules.max_fails(b.fails).max_probes(b.probes)) == error::none);
        CHECK(refusal_of(rules.max_fails(b.fails - 1).max_probes(b.probes)) == error::no_plan);
    }
}

TEST_CASE("the checker rejects a plan that breaks its promise or the limits") {
    constexpr auto too_dear = fg::check(boastful{});
    STATIC_REQUIRE(too_dear.cause == error::wrong_value && too_dear.got == 4 && too_dear.expected == 3);
    constexpr auto not_least = fg::check(one_by_one{});
    STATIC_REQUIRE(not_least.cause == error::not_least && not_least.got == 9 && not_least.expected == 4);
    STATIC_REQUIRE(fg::check(lost{}).cause == error::no_candidate);
    const auto cause = [](const auto& rules) { return fg::check_now(eggs, rules, fg::allocating).cause; };
    CHECK(cause(levels(100)) == error::none);
    CHECK(cause(levels(100).max_fails(1)) == error::too_many_fails);
    CHECK(cause(levels(100).max_probes(13)) == error::too_many_probes);
    CHECK(cause(levels(100).priced(0, 1)) == error::wrong_value);
    CHECK(cause(levels(100).priced(1, 2)) == error::wrong_value);
    CHECK(cause(levels(100).mirror()) == error::other_search);
    CHECK(cause(fg::guess::between(1, 100)) == error::other_search);
}

TEST_CASE("threshold searches past a limit are refused") {
    CHECK(refusal_of(levels(0)) == error::below_first);
    CHECK(refusal_of(levels(1'000'001)) == error::past_limit);
    CHECK(refusal_of(levels(10'001).priced(1, 2).max_fails(1)) == error::past_limit);
    CHECK(refusal_of(levels(3'100).priced(1, 2)) == error::too_much_work);
    CHECK(refusal_of(levels(10'000).priced(1, 2).max_fails(5'000).max_probes(9'000)) == error::too_much_work);
    CHECK(refusal_of(levels(5).max_probes(-1)) == error::negative_limit);
    CHECK(refusal_of(levels(5).priced(1, -2)) == error::negative_price);
    CHECK(refusal_of(fg::threshold::priced(price_list(3), price_list(4))) == error::price_count);
    CHECK(fg::workspace_bytes(levels(3'000).priced(1, 2)) != 0);
}

TEST_CASE("threshold search reaches its stated sizes", "[.slow]") {
    const auto passes = [](const auto& rules) {
        return fg::check_now(solved(rules), rules, fg::allocating).ok;
    };
    CHECK(passes(
        levels(1'000).priced([](std::uint32_t x) { return x * x % 1009; }, 700).max_fails(5).max_probes(20)));
    CHECK(passes(levels(10'000).priced(1, 2).max_fails(2)));
    CHECK(solved(levels(1'000'000).max_fails(2)).cost() == 1'414);
}
