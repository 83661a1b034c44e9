// Plans with the least mean, against a list of every plan.
#include "brute_force.hpp"

#include <support/plans.hpp>

#include <numeric>

using namespace test;
using fg::error;
using fg::guess::between;
using fg::threshold::levels;

namespace {

/// What each plan pays for each thing that may be hidden, in order.
using bills = std::vector<price_list>;

/// Adds each way to follow one try with a plan of `lower` and one of `upper`. `right` is a right guess.
void add_plans(bills& all, const bills& lower, std::uint64_t below, const price_list& right,
               const bills& upper, std::uint64_t above) {
    for (const price_list& first : lower) {
        for (const price_list& second : upper) {
            price_list& bill = all.emplace_back();
            std::ranges::transform(first, std::back_inserter(bill), [&](auto paid) { return paid + below; });
            bill.insert(bill.end(), right.begin(), right.end());
            std::ranges::transform(second, std::back_inserter(bill), [&](auto paid) { return paid + above; });
        }
    }
}

bills every_guess_plan(const price_list& prices, bool pay_last, std::size_t from, std::size_t end) {
    bills all(from == end ? 1 : 0);
    for (std::size_t k = from; k != end; ++k) {
        add_plans(all, every_guess_plan(prices, pay_last, from, k), prices[k], {pay_last ? prices[k] : 0},
                  every_guess_plan(prices, pay_last, k + 1, end), prices[k]);
    }
    return all;
}

/// "No level" is last, or first if mirrored.
bills every_probe_plan(const threshold_game& game, std::size_t from, std::size_t end, std::uint32_t fails,
                       std::uint32_t probes) {
    bills all(from == end ? 1 : 0, price_list{0});
    const std::uint32_t lost_below = game.mirror ? 1 : 0;
    for (std::size_t k = from; k != end && fails != 0 && probes != 0; ++k) {
        add_plans(all, every_probe_plan(game, from, k, fails - lost_below, probes - 1),
                  (game.mirror ? game.fail : game.pass)[k], {},
                  every_probe_plan(game, k + 1, end, fails - 1 + lost_below, probes - 1),
                  (game.mirror ? game.pass : game.fail)[k]);
    }
    return all;
}

fg::weighted_mean least_mean(const bills& all, const price_list& weights) {
    fg::weighted_mean least{impossible, std::reduce(weights.begin(), weights.end())};
    for (const price_list& bill : all) {
        least.total = std::min(
            least.total, std::transform_reduce(bill.begin(), bill.end(), weights.begin(), std::uint64_t{0}));
    }
    return least;
}

/// Often 0, but not all of them.
price_list some_weights(seeded& random, std::uint32_t count) {
    price_list weights(count);
    const std::uint32_t most = random.between(0, 1) == 0 ? 2 : 90;
    std::ranges::generate(weights, [&] { return random.between(0, most); });
    ++weights[random.between(0, count - 1)];
    return weights;
}

constexpr auto zigzag = [](std::uint32_t x) { return x * x % 17; };
constexpr auto bell = [](std::uint32_t x) { return x * (41 - x); };

constexpr auto nine = levels(9).least_mean();

struct boastful : std::remove_const_t<decltype(fg::plan<nine>)> {
    static constexpr fg::weighted_mean mean_cost() { return {33, 10}; }
};

} // namespace

TEST_CASE("a guess plan has the least mean of all plans") {
    seeded random(14);
    for (int round = 0; round != 200; ++round) {
        const std::uint32_t n = random.between(1, 7);
        const price_list prices = some_prices(random, n), weights = some_weights(random, n);
        const bool pay_last = round % 2 == 0;
        CAPTURE(prices, weights, pay_last);
        const auto free_last = between(5, 4 + n).least_mean().weights(weights).priced(prices);
        const auto rules = pay_last ? free_last.pay_last() : free_last;
        const auto plan = solved(rules);
        REQUIRE(plan.mean_cost() == least_mean(every_guess_plan(prices, pay_last, 0, n), weights));
        REQUIRE(plan.cost() == worst_guessing(plan, prices, pay_last));
        REQUIRE(fg::check_now(plan, rules, fg::allocating).ok);
    }
}

TEST_CASE("a threshold plan has the least mean of all plans that keep the limits") {
    seeded random(15);
    for (int round = 0; round != 400; ++round) {
        const std::uint32_t n = random.between(1, 7), none = random.between(0, 2) * random.between(0, 20);
        const threshold_game game{some_prices(random, n), some_prices(random, n),
                                  random.between(0, 2) == 0 ? 99 : random.between(1, 3),
                                  random.between(0, 2) == 0 ? 99 : random.between(2, 6), round % 2 == 0};
        const price_list weights = some_weights(random, n);
        CAPTURE(game.pass, game.fail, game.max_fails, game.max_probes, game.mirror, weights, none);
        auto rules = levels(n)
                         .weights(weights, none)
                         .max_fails(game.max_fails)
                         .priced(game.pass, game.fail)
                         .least_mean()
                         .max_probes(game.max_probes);
        rules = game.mirror ? rules.mirror() : rules;
        const bills all = every_probe_plan(game, 0, n, game.max_fails, game.max_probes);
        if (all.empty()) {
            REQUIRE(refusal_of(rules) == error::no_plan);
            continue;
        }
        price_list with_none = weights;
        with_none.insert(game.mirror ? with_none.begin() : with_none.end(), none);
        const auto plan = solved(rules);
        REQUIRE(plan.mean_cost() == least_mean(all, with_none));
        REQUIRE(plan.cost() == game.worst_of(plan));
        REQUIRE(fg::check_now(plan, rules, fg::allocating).ok);
    }
}

TEST_CASE("longer plans pass their proof, and neither the other objective nor bisection has a lower mean") {
    seeded random(16);
    const auto holds = [](const auto& worst) {
        const auto mean = worst.least_mean();
        const auto plan = solved(mean);
        const auto other = solved(worst);
        const auto halving = fg::reference::bisection(mean);
        const fg::weighted_mean halved = halving.mean_cost();
        // Bisection may break the limits; short of that, it is wrong only in not being least.
        const error bisected = fg::check_now(halving, mean, fg::allocating).cause;
        REQUIRE(fg::check_now(plan, mean, fg::allocating).ok);
        REQUIRE(fg::check_now(other, worst, fg::allocating).ok);
        REQUIRE((plan.mean_cost().total <= other.mean_cost().total && plan.cost() >= other.cost()));
        if (bisected != error::too_many_fails) {
            REQUIRE(bisected == (halved == plan.mean_cost() ? error::none : error::not_least));
        }
    };
    for (int round = 0; round != 12; ++round) {
        const std::uint32_t n = random.between(8, 24);
        const price_list pass = some_weights(random, n), fail = some_weights(random, n),
                         weights = some_weights(random, n);
        holds(between(1, n).priced(pass).weights(weights));
        holds(between(1, n).priced(pass).weights(weights).pay_last());
        holds(levels(n).priced(pass, fail).weights(weights, 3).max_fails(round % 3 == 0 ? 99 : 2).mirror());
    }
}

TEST_CASE("without weights every level weighs 1, and so does no level; with them, no level weighs 0") {
    STATIC_REQUIRE(fg::plan<nine>.mean_cost() == fg::weighted_mean{6 * 3 + 4 * 4, 10});
    STATIC_REQUIRE(fg::plan<nine.weights(1, 1)>.mean_cost() == fg::plan<nine>.mean_cost());
    STATIC_REQUIRE(fg::plan<nine.weights(1)>.mean_cost().weight == 9);
    STATIC_REQUIRE(fg::plan<between(1, 3).least_mean()>.mean_cost() == fg::weighted_mean{4, 3});
}

TEST_CASE("a compiled plan of least mean is the run-time one") {
    constexpr auto probes = levels(40).priced(zigzag, 9).weights(bell, 50).least_mean().max_fails(3);
    constexpr auto guesses = between(1, 40).priced(zigzag).weights(bell).least_mean();
    STATIC_REQUIRE((fg::verified(fg::plan<probes>) && fg::verified(fg::plan<guesses>)));
    const auto probing = solved(probes);
    const auto guessing = solved(guesses);
    CHECK(probing.mean_cost() == fg::plan<probes>.mean_cost());
    CHECK(same_choices(probing.start(), fg::plan<probes>.start()));
    CHECK(same_choices(guessing.start(), fg::plan<guesses>.start()));
}

TEST_CASE("the checker rejects a mean that is misstated, or not least") {
    constexpr auto misstated = fg::check(boastful{});
    STATIC_REQUIRE(misstated.cause == error::wrong_value && misstated.got == 34 && misstated.expected == 33);
    const auto worst = levels(12).priced(zigzag, 3);
    CHECK(fg::check_now(solved(worst), worst.least_mean(), fg::allocating).cause == error::not_least);
    CHECK(fg::check_now(solved(worst.least_mean()), worst, fg::allocating).cause == error::not_least);
    CHECK(fg::check_now(solved(worst), worst.weights(INT64_MAX), fg::allocating).cause ==
          error::weights_too_large);
}

TEST_CASE("means are exact up to their limit") {
    // One part in 2^61 decides which level is tried first.
    constexpr std::uint64_t heavy = std::uint64_t{1} << 61U;
    const auto first_probe = [](std::uint64_t lowest, std::uint64_t none) {
        return solved(levels(2).least_mean().weights(price_list{lowest, 0}, none)).start().probe();
    };
    CHECK(first_probe(heavy, heavy - 1) == 1);
    CHECK(first_probe(heavy - 1, heavy) == 2);
    CHECK(refusal_of(levels(2).least_mean().weights(price_list{heavy, 0}, heavy)) ==
          error::weights_too_large);
}

TEST_CASE("bad weights, and sizes past the limit, are refused") {
    CHECK(refusal_of(nine.weights(-1)) == error::negative_weight);
    CHECK(refusal_of(nine.weights(1, -1)) == error::negative_weight);
    CHECK(refusal_of(nine.weights(0)) == error::no_weight);
    CHECK(refusal_of(nine.weights(0).mirror()) == error::no_weight);
    CHECK(refusal_of(nine.weights(0, 1)) == error::none);
    CHECK(refusal_of(nine.weights(0, 1).mirror()) == error::none);
    CHECK(refusal_of(nine.weights(price_list(10, 1))) == error::weight_count);
    CHECK(refusal_of(nine.priced(0, 0).weights(UINT64_MAX)) == error::weights_too_large);
    CHECK(refusal_of(between(1, 9).weights(0)) == error::no_weight);
    CHECK(refusal_of(between(1, 300).weights([](std::uint8_t x) { return x; })) == error::narrow_parameter);
    CHECK(refusal_of(levels(10'001).least_mean().max_fails(1)) == error::past_limit);
    CHECK(!fg::diagnose(levels(3'090).least_mean()).refused());
    CHECK(!fg::diagnose(between(1, 3'090).least_mean()).refused());
    CHECK(refusal_of(levels(3'091).least_mean()) == error::too_much_work);
    CHECK(refusal_of(between(1, 3'091).least_mean()) == error::too_much_work);
}

TEST_CASE("the least mean reaches 1,000 numbers or levels", "[.slow]") {
    const auto probes = levels(1'000).priced(zigzag, 9).weights(zigzag).least_mean();
    const auto guesses = between(1, 1'000).least_mean();
    CHECK(fg::check_now(solved(probes), probes, fg::allocating).ok);
    CHECK(fg::check_now(solved(guesses), guesses, fg::allocating).ok);
}
