// The checker must reject, and say where.
#include <foregone/solve.hpp>
#include <support/catch.hpp>

#include <array>

namespace {

constexpr auto costs = fg::guess::costs<200>;

template <class Report>
constexpr bool rejects_at(const Report& found, std::uint64_t index,
                          fg::error cause = fg::error::wrong_value) {
    return !found.ok && found.index == index && found.cause == cause;
}

std::array<std::uint32_t, 60> changed_costs;
std::array<bool, 60> changed_wins;
constexpr std::array<int, 5> first_costs{0, 1, 2, 4, 6};

} // namespace

TEST_CASE("a report has the first index that differs and both values") {
    constexpr auto found = fg::check(costs, [](auto n) { return n - 1; });
    STATIC_REQUIRE((rejects_at(found, 4) && found.got == 4 && found.expected == 3));
    STATIC_REQUIRE(fg::verified(costs, [](auto n) { return n - 1; }, fg::range<1, 3>));
    STATIC_REQUIRE(
        rejects_at(fg::check(fg::divisor::wins<99>, [](auto n) { return n % 2 == 0 || n == 99; }), 99));
    STATIC_REQUIRE(rejects_at(fg::check(costs, fg::known<fg::entry{10, 16}, fg::entry{12, 25}>), 12));
    STATIC_REQUIRE(fg::check(costs, fg::known_sum<17'574>, fg::range<1, 100>).got == 17'575);
}

TEST_CASE("values are compared as numbers, whatever their types") {
    constexpr auto all_ones = fg::tabulate<3>([](int) { return UINT64_MAX; });
    STATIC_REQUIRE(rejects_at(fg::check(all_ones, [](int) { return -1; }), 0));
    STATIC_REQUIRE(
        rejects_at(fg::check(costs, [](auto n) { return costs[n] + (std::uint64_t{1} << 32U); }), 1));
    STATIC_REQUIRE(rejects_at(fg::check(all_ones, fg::known_sum<0>), 1, fg::error::overflow));
    STATIC_REQUIRE(fg::verified(fg::table<fg::divisor::rules{}, 99>, [](auto n) { return n % 2 == 0; }));
}

TEST_CASE("a check that would cover nothing, or reach outside the table, fails") {
    STATIC_REQUIRE(rejects_at(fg::check(costs, costs, fg::range<5, 4>), 5, fg::error::empty_range));
    STATIC_REQUIRE(rejects_at(fg::check(costs, costs, fg::range<0, 4>), 0, fg::error::below_first));
    STATIC_REQUIRE(
        rejects_at(fg::check(costs, fg::guess::costs<9>, fg::range<1, 10>), 10, fg::error::past_last));
    STATIC_REQUIRE(rejects_at(fg::check(costs, fg::known<fg::entry{201, 0}>), 201, fg::error::past_last));
    STATIC_REQUIRE(fg::check(costs, fg::adopt<first_costs, 300>).cause == fg::error::empty_range);
}

TEST_CASE("a costly oracle gets smaller slices") {
    constexpr auto slow_parity = [](std::uint64_t n) {
        bool even = true;
        for (std::uint64_t i = 0; i != n + 400; ++i) {
            even = !even;
        }
        return even;
    };
    STATIC_REQUIRE(fg::verified(fg::divisor::wins<99>, slow_parity));
}

TEST_CASE("the rules accept the tables, and data from elsewhere") {
    STATIC_REQUIRE(fg::verified(costs));
    STATIC_REQUIRE(fg::verified(fg::guess::plan<100>));
    STATIC_REQUIRE(fg::verified(fg::divisor::wins<99>));
    STATIC_REQUIRE(fg::verified(fg::table<fg::divisor::rules{}.winning_move(), 99>));
    STATIC_REQUIRE(fg::verified(fg::adopt<first_costs, 1>, fg::by_rules<fg::guess::rules{}>));
}

TEST_CASE("the rules reject each single wrong entry") {
    constexpr auto rules = fg::race::moves(1, 5, 7);
    for (std::uint32_t wrong = 0; wrong != 60; ++wrong) {
        for (std::uint32_t i = 0; i != 60; ++i) {
            changed_costs[i] = costs[i + 1] + (i != wrong ? 0 : i % 2 == 0 ? 1 : UINT32_MAX);
            changed_wins[i] = fg::race::wins<60, 1, 5, 7>[i] != (i == wrong);
        }
        REQUIRE(rejects_at(fg::check_now(fg::adopt<changed_costs, 1>, fg::guess::rules{}, fg::allocating),
                           wrong + 1));
        REQUIRE(rejects_at(fg::check_now(fg::adopt<changed_wins>, rules, fg::allocating), wrong));
    }
}

TEST_CASE("no entry below the range is trusted") {
    static constexpr bool inverted[] = {true, false, true, false, true, false,
                                        true, false, true, false, true};
    STATIC_REQUIRE(
        rejects_at(fg::check(fg::adopt<inverted>, fg::by_rules<fg::race::moves(1)>, fg::range<1, 10>), 1));
}

TEST_CASE("an expected value is not narrowed to the table's type") {
    static constexpr std::uint8_t zeros[201] = {};
    static constexpr std::uint64_t all_ones[] = {UINT64_MAX};
    static constexpr std::int64_t minus_one[] = {-1};
    constexpr auto found = fg::check(fg::adopt<zeros>, fg::by_rules<fg::race::moves(256).winning_move()>);
    STATIC_REQUIRE((rejects_at(found, 1) && found.expected == 256));
    STATIC_REQUIRE(rejects_at(fg::check(fg::adopt<all_ones>, fg::known<fg::entry{0, -1}>), 0));
    STATIC_REQUIRE(rejects_at(fg::check(fg::adopt<minus_one>, fg::known<fg::entry{0, UINT64_MAX}>), 0));
    STATIC_REQUIRE(rejects_at(fg::check(fg::adopt<minus_one>, fg::adopt<all_ones>), 0));
    STATIC_REQUIRE(fg::verified(fg::adopt<all_ones>, fg::known<fg::entry{0, UINT64_MAX}>));
}

TEST_CASE("a table's own rules heed the range") {
    STATIC_REQUIRE(fg::check(fg::guess::costs<20>, {}, fg::range<50, 900>).cause == fg::error::past_last);
    STATIC_REQUIRE(fg::verified(fg::guess::costs<20>, {}, fg::range<5, 20>));
    CHECK(fg::check_now(fg::guess::costs<20>, {}, fg::range<5, 21>, fg::allocating).cause ==
          fg::error::past_last);
}

TEST_CASE("check_now takes views, solved plans and progress") {
    const fg::view view = costs;
    CHECK(fg::check_now(view, fg::guess::rules{}, fg::allocating).ok);
    CHECK(fg::check_now(fg::solve(fg::guess::up_to(100), fg::allocating).value(), fg::allocating).ok);

    bool finished = false;
    const auto watch = [&](std::uint64_t done, std::uint64_t total) { finished = done == total; };
    const auto stop = [](std::uint64_t, std::uint64_t) { return false; };
    CHECK((fg::check_now(costs, fg::allocating, watch).ok && finished));
    CHECK(rejects_at(fg::check_now(costs, fg::allocating, stop), 0, fg::error::cancelled));
    CHECK(rejects_at(fg::check_now(costs, view, fg::range<1, 9>, fg::allocating, stop), 0,
                     fg::error::cancelled));
}
