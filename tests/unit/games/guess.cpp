#include <foregone/reference.hpp>
#include <foregone/solve.hpp>
#include <support/catch.hpp>
#include <support/plans.hpp>

#include <algorithm>

namespace {

/// The most that the plan pays over all hidden numbers; it must find each one.
template <class Plan>
std::uint64_t worst_case(const Plan& plan) {
    std::uint64_t worst = 0;
    for (std::uint32_t hidden = 1; hidden <= plan.last(); ++hidden) {
        std::uint64_t paid = 0;
        for (auto search = plan.start(); search.guess() != hidden;) {
            paid += search.guess();
            if (!(hidden > search.guess() ? search.higher() : search.lower()).has_value()) {
                FAIL("the plan for " << plan.last() << " loses " << hidden);
            }
        }
        worst = std::max(worst, paid);
    }
    return worst;
}

} // namespace

TEST_CASE("the linear method equals the cubic one") {
    STATIC_REQUIRE(
        fg::verified(fg::guess::costs<200>, fg::table<fg::reference::cubic_cost, 30>, fg::range<1, 30>));
    const auto cubic = fg::solve(fg::reference::cubic_cost, 300, fg::allocating).value();
    CHECK(fg::check_now(fg::guess::costs<300>, cubic, fg::allocating).ok);
}

TEST_CASE("the tutorials' window is only an upper bound") {
    constexpr auto first =
        fg::check(fg::table<fg::reference::windowed_upper_bound, 20>, fg::guess::costs<200>);
    STATIC_REQUIRE((!first.ok && first.index == 12 && first.got == 25 && first.expected == 21));

    const auto windowed = fg::solve(fg::reference::windowed_upper_bound, 200, fg::allocating).value();
    int too_high = 0;
    for (int n = 1; n <= 200; ++n) {
        REQUIRE(windowed[n] >= fg::guess::costs<200>[n]);
        too_high += windowed[n] > fg::guess::costs<200>[n] ? 1 : 0;
    }
    CHECK(too_high == 188);
}

TEST_CASE("the worked game 5, 7, 9 is not the optimum for n = 10") {
    CHECK(fg::guess::plan<10>.start().guess() == 7);
    CHECK(worst_case(fg::guess::plan<10>) < 5 + 7 + 9);
}

TEST_CASE("the two-dimensional table can be read") {
    STATIC_REQUIRE(fg::reference::cost_between<4>(2, 4).value() == 3);
    STATIC_REQUIRE(fg::reference::cost_between<4>(3, 3).value() == 0);
    CHECK(fg::reference::cost_between<4>(3, 2).error() == fg::error::empty_range);
    CHECK(fg::reference::cost_between<4>(0, 2).error() == fg::error::below_first);
    CHECK(fg::reference::cost_between<4>(1, 5).error() == fg::error::past_last);
}

TEST_CASE("every plan pays at most its cost, and exactly that for some number") {
    CHECK(worst_case(fg::guess::plan<1>) == 0);
    CHECK(worst_case(fg::guess::plan<255>) == fg::guess::costs<300>[255]);
    CHECK(worst_case(fg::guess::plan<256>) == fg::guess::costs<300>[256]);
    CHECK(worst_case(fg::guess::plan<1000>) == fg::guess::plan<1000>.cost());

    const auto costs = fg::solve(fg::guess::rules{}, 20'000, fg::allocating).value();
    test::seeded random(1);
    for (std::uint32_t round = 1; round <= 153; ++round) {
        const std::uint32_t n = round <= 150 ? round : random.between(151, 5'000);
        REQUIRE(worst_case(fg::solve(fg::guess::up_to(n), fg::allocating).value()) == costs[n]);
    }
}

TEST_CASE("a plan makes the same choices at compile time and at run time") {
    const auto solved = fg::solve(fg::guess::up_to(1000), fg::allocating).value();
    CHECK(test::same_choices(solved.start(), fg::guess::plan<1000>.start()));
}

TEST_CASE("a cursor reports impossible answers and stays where it was") {
    auto search = fg::guess::plan<2>.start();
    CHECK(search.lower().error() == fg::error::no_candidate);
    CHECK(search.guess() == 1);
    CHECK(search.higher().value() == 2);
    CHECK(search.done());
    CHECK(search.higher().error() == fg::error::search_finished);
    CHECK(search.lower().error() == fg::error::search_finished);
    CHECK(search.guess() == 2);
    STATIC_REQUIRE(sizeof(fg::guess::plan<1000>.start()) <= 6);
}

TEST_CASE("costs to 200,000 are proved least, and have Project Euler 328's sum") {
    const auto costs = fg::solve(fg::guess::rules{}, 200'000, fg::allocating).value();
    CHECK(fg::check_now(costs, fg::allocating).ok);
    CHECK(fg::check_now(costs, fg::known_sum<260'511'850'222>, fg::allocating).ok);
}
