#include "brute_force.hpp"

#include <support/plans.hpp>

#include <array>

using namespace test;
using fg::error;
using fg::guess::between;
using fg::guess::priced;

namespace {

constexpr int four[] = {8, 24, 12, 6};

constexpr auto zigzag = [](std::uint32_t x) { return x * x % 17; };

} // namespace

TEST_CASE("priced guessing equals the cubic method, and its plan pays what it promises") {
    seeded random(6);
    for (int round = 0; round != 400; ++round) {
        const price_list prices = some_prices(random, random.between(1, 32));
        const bool pay_last = round % 2 == 0;
        const std::uint32_t low = random.between(0, 3) * 1'400'000'000U;
        const auto free_last = between(low, low + prices.size() - 1).priced(prices);
        const auto rules = pay_last ? free_last.pay_last() : free_last;
        const auto plan = solved(rules);
        CAPTURE(prices, pay_last, low);
        REQUIRE(plan.cost() == cubic_guess_cost(prices, pay_last));
        REQUIRE(worst_guessing(plan, prices, pay_last) == plan.cost());
        REQUIRE(fg::check_now(plan, rules, fg::allocating).ok);
    }
}

TEST_CASE("price x gives the published costs") {
    // OEIS A007078.
    constexpr std::array<std::uint64_t, 6> paying_last{1, 3, 5, 7, 9, 12};
    for (std::size_t n = 1; n <= paying_last.size(); ++n) {
        CHECK(solved(between(1, n).pay_last()).cost() == paying_last[n - 1]);
    }
    CHECK(solved(between(1, 100)).cost() == fg::guess::costs<100>[100]);
}

TEST_CASE("prices come from arrays, functions and constants, and equal lists share a plan") {
    STATIC_REQUIRE(fg::plan<priced(four).pay_last()>.cost() == 42);
    STATIC_REQUIRE(std::is_same_v<decltype(fg::plan<priced(four)>),
                                  decltype(fg::plan<priced(std::array{8, 24, 12, 6})>)>);
    STATIC_REQUIRE(fg::plan<between(1, 15).priced(5)>.cost() == 15);
    STATIC_REQUIRE(fg::plan<between(7, 7)>.start().guess() == 7);
    STATIC_REQUIRE(fg::verified(fg::plan<between(UINT32_MAX - 5, UINT32_MAX)>));

    constexpr auto rules = between(10, 49).priced(zigzag);
    constexpr auto compiled = fg::plan<rules>;
    STATIC_REQUIRE(fg::verified(compiled));
    STATIC_REQUIRE(std::is_empty_v<decltype(compiled)> && sizeof(compiled.start()) == 3 &&
                   compiled.bytes() <= 31);
    const auto now =
        solved(between(10, 49).priced([modulus = 17U](std::uint32_t x) { return x * x % modulus; }));
    CHECK(now.cost() == compiled.cost());
    CHECK(same_choices(now.start(), compiled.start()));
}

TEST_CASE("a guess cursor refuses impossible answers and stays where it is") {
    auto at = fg::plan<between(5, 6)>.start();
    CHECK(at.lower().error() == error::no_candidate);
    CHECK(at.guess() == 5);
    CHECK(at.higher().value() == 6);
    CHECK(at.higher().error() == error::search_finished);
    CHECK(at.lower().error() == error::search_finished);
    CHECK(at.guess() == 6);
}

TEST_CASE("bad ranges and prices are refused") {
    CHECK(refusal_of(between(5, 4)) == error::empty_range);
    CHECK(refusal_of(between(-1, 4)) == error::below_first);
    CHECK(refusal_of(between(0, UINT64_MAX)) == error::past_limit);
    CHECK(refusal_of(between(1, 10'001)) == error::past_limit);
    CHECK(refusal_of(between(1, 5).priced(four)) == error::price_count);
    CHECK(refusal_of(priced(price_list{})) == error::empty_range);
    CHECK(refusal_of(priced(std::array{1, -1})) == error::negative_price);
    CHECK(refusal_of(priced(price_list{INT64_MAX, 1})) == error::prices_too_large);
    CHECK(solved(priced(price_list{INT64_MAX - 1, 1}).pay_last()).cost() == INT64_MAX);
}

TEST_CASE("a plan is solved in a buffer of workspace_bytes, and can be cancelled") {
    std::vector<char> buffer(fg::workspace_bytes(between(1, 10)));
    CHECK(fg::solve(between(1, 10), buffer).value().cost() == 16);
    buffer.pop_back();
    CHECK(fg::solve(between(1, 10), buffer).error() == error::workspace_too_small);
    CHECK(fg::workspace_bytes(between(2, 1)) == 0);
    const auto stop = [](std::uint64_t, std::uint64_t) { return false; };
    CHECK(fg::solve(between(1, 10), fg::allocating, stop).error() == error::cancelled);
}

TEST_CASE("priced guessing reaches its limit, and there agrees with the linear method", "[.slow]") {
    const auto plan = solved(between(1, 10'000));
    const auto linear = fg::solve(fg::guess::rules{}, 10'000, fg::allocating).value();
    const auto sizes = fg::solve(fg::each_size(between(1, 10'000)), fg::allocating).value();
    const auto quadratic = [&](std::uint32_t n) { return sizes.at(n).value().cost; };
    CHECK(fg::check_now(linear, quadratic, fg::allocating).ok);
    CHECK(fg::check_now(plan, between(1, 10'000), fg::allocating).ok);
}
