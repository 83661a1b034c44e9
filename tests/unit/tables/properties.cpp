// Each property passes what is true, and rejects each single entry that breaks it, at that index.
#include "subjects.hpp"

#include <support/catch.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace {

using namespace subjects;

constexpr double no_number = std::numeric_limits<double>::quiet_NaN();
constexpr double with_no_number[] = {1, no_number, 3};
constexpr double only_no_number[] = {no_number};

constexpr auto shuffled = fg::tabulate(fg::range<-8, 7>, [](int n) { return (n + 8) * 5 % 16 - 8; });
constexpr auto unshuffled = fg::tabulate(fg::range<-8, 7>, [](int n) { return (n + 8) * 13 % 16 - 8; });

auto now(const auto& table, const auto&... oracle) {
    return fg::check_now(table, oracle..., fg::allocating);
}

/// Changes each entry in turn, and expects the check to fail for that reason at or just after it.
void each_change_is_caught(auto copy, const auto& oracle, fg::error cause, const auto& change) {
    REQUIRE(now(copy, oracle).ok);
    for (auto& value : std::span(copy.data(), copy.size())) {
        const auto kept = value;
        change(value);
        REQUIRE(now(copy, oracle).cause == cause);
        value = kept;
    }
}

} // namespace

TEST_CASE("a function, a table and known values check any table") {
    constexpr fg::error wrong = fg::error::wrong_value;
    each_change_is_caught(fg::to_array(fahrenheit), to_fahrenheit, wrong, [](int& value) { ++value; });
    each_change_is_caught(fg::to_array(spark), advance, wrong, [](int& value) { --value; });
    each_change_is_caught(fg::to_array(ports), ports, wrong, [](int& value) { ++value; });
    each_change_is_caught(fg::to_array(window), window, wrong,
                          [](float& value) { value = std::nextafter(value, 2.0F); });
    each_change_is_caught(fg::to_array(cells), make_cell, wrong,
                          [](cell& value) { value.valid = !value.valid; });
    each_change_is_caught(fg::to_array(plains), make_plain, wrong, [](plain& value) { value.pair[1] = 0; });

    STATIC_REQUIRE(fg::verified(fahrenheit, fg::known<fg::entry{-40, -40}, fg::entry{100, 212}>));
    STATIC_REQUIRE(fg::verified(ratios, fg::known<fg::entry{gear::reverse, -10}>));
    STATIC_REQUIRE(fg::check(fahrenheit, fg::known<fg::entry{-40, 40}>).index == -40);
    STATIC_REQUIRE(fg::check(fahrenheit, fg::known<fg::entry{UINT64_MAX, 31}>).cause == fg::error::past_last);
    STATIC_REQUIRE(fg::check(ports, fg::known<fg::entry{80, 0}>).cause == fg::error::not_a_key);
    STATIC_REQUIRE(fg::check(halves, fg::known<fg::entry{2, 1}, fg::entry{3, 1}>).index == 3);
    STATIC_REQUIRE(fg::check(fg::guess::costs<5>, fg::known<fg::entry{-1, 0}>).cause ==
                   fg::error::below_first);
}

TEST_CASE("a known sum counts negative entries") {
    constexpr auto numbers = fg::tabulate(fg::range<-3, 9>, [](int n) { return n; });
    STATIC_REQUIRE(
        (fg::verified(numbers, fg::known_sum<39>) && fg::check(numbers, fg::known_sum<45>).got == 39));
    STATIC_REQUIRE(fg::check(numbers, fg::known_sum<UINT64_MAX - 2>, fg::range<-3, 2>).cause ==
                   fg::error::overflow);
}

TEST_CASE("a float equals an integer only if it is that integer") {
    constexpr auto rounded = fg::tabulate<0>([](int) { return 16'777'216.0F; });
    STATIC_REQUIRE(fg::verified(rounded, [](int) { return 16'777'216; }));
    STATIC_REQUIRE(!fg::check(rounded, [](int) { return 16'777'217; }).ok);
    STATIC_REQUIRE(
        !fg::check(fg::tabulate<0>([](int) { return 0x1p64; }), [](int) { return UINT64_MAX; }).ok);
}

TEST_CASE("two tables are compared where both have entries, and must have some") {
    constexpr auto warm = fg::tabulate<200>(to_fahrenheit);
    STATIC_REQUIRE((fg::verified(fahrenheit, warm) && fg::verified(warm, fahrenheit)));
    STATIC_REQUIRE(fg::check(fahrenheit, warm, fg::range<-1, 5>).cause == fg::error::below_first);
    STATIC_REQUIRE(fg::check(fg::tabulate(fg::range<-9, -1>, to_fahrenheit), warm).cause ==
                   fg::error::empty_range);
    STATIC_REQUIRE(fg::check(warm, fg::tabulate(fg::range<-9, -1>, to_fahrenheit)).cause ==
                   fg::error::empty_range);
    STATIC_REQUIRE(fg::check(warm, fg::tabulate(fg::keys<-9, 300>, to_fahrenheit)).cause ==
                   fg::error::empty_range);
}

TEST_CASE("a range limits a check, and must lie inside the table") {
    constexpr auto is_positive = fg::holds([](auto /*n*/, auto value) { return value > 0; });
    STATIC_REQUIRE(fg::verified(fahrenheit, is_positive, fg::range<-17, 125>));
    STATIC_REQUIRE(fg::check(fahrenheit, is_positive, fg::range<-18, 125>).index == -18);
    STATIC_REQUIRE(fg::check(fahrenheit, is_positive, fg::range<0, 126>).cause == fg::error::past_last);
    STATIC_REQUIRE(fg::check(fahrenheit, is_positive, fg::range<5, 4>).cause == fg::error::empty_range);
    STATIC_REQUIRE(fg::verified(halves, is_positive, fg::range<1, 4>));
    STATIC_REQUIRE(fg::check(halves, is_positive, fg::range<0, 4>).index == 0);
    STATIC_REQUIRE(fg::verified(ratios, is_positive, fg::range<gear::first, gear::second>));
    STATIC_REQUIRE(fg::check(fg::guess::costs<9>, is_positive, fg::range<-1, 5>).cause ==
                   fg::error::below_first);
    STATIC_REQUIRE(fg::check(fahrenheit, fg::by_rules<fg::guess::rules{}>).cause == fg::error::below_first);
}

TEST_CASE("holds gives the index and the value, and narrows neither") {
    constexpr auto found = fg::check(
        spark, fg::holds([](int rpm, int load, int value) { return value < 44 || rpm + load > 99; }));
    STATIC_REQUIRE((found.cause == fg::error::does_not_hold && found.index == fg::coordinates<2>(14, -2) &&
                    found.got == 44));
    constexpr fg::error narrow = fg::error::narrow_parameter;
    STATIC_REQUIRE(fg::check(fahrenheit, fg::holds([](int, std::int8_t) { return true; })).cause == narrow);
    STATIC_REQUIRE(fg::check(fahrenheit, fg::holds([](unsigned, int) { return true; })).cause == narrow);
    STATIC_REQUIRE(fg::check(window, fg::holds([](int, int) { return true; })).cause == narrow);
    STATIC_REQUIRE(fg::check(halves, fg::holds([](int, float) { return true; })).cause == narrow);
    STATIC_REQUIRE(fg::verified(window, fg::holds([](std::uint8_t, double value) { return value <= 1; })));
    STATIC_REQUIRE(fg::check(spark, [](int rpm, unsigned /*load*/) { return rpm; }).cause == narrow);

    const int limit = 200;
    CHECK(now(fahrenheit, fg::holds([&](int, int value) { return value < limit; })).index == 94);
}

TEST_CASE("close_to allows just its tolerance") {
    constexpr auto exact = [](int c) { return c * 1.8 + 32; };
    STATIC_REQUIRE(fg::verified(fahrenheit, fg::close_to<81, 100>(exact)));
    STATIC_REQUIRE(fg::check(fahrenheit, fg::close_to<79, 100>(exact)).cause == fg::error::too_far);
    each_change_is_caught(fg::to_array(fahrenheit), fg::close_to<2>(fahrenheit), fg::error::too_far,
                          [](int& value) { value -= 3; });
    STATIC_REQUIRE(fg::verified(fahrenheit, fg::close_to<2>([](int c) { return to_fahrenheit(c) + 2; })));
    STATIC_REQUIRE(fg::check(fahrenheit, fg::close_to<2>(fg::guess::costs<5>)).cause ==
                   fg::error::below_first);

    constexpr auto greatest = fg::tabulate<0>([](int) { return UINT64_MAX; });
    STATIC_REQUIRE(!fg::check(greatest, fg::close_to<5>([](int) { return -1; })).ok);
    STATIC_REQUIRE(!fg::check(greatest, fg::close_to<UINT64_MAX>([](int) { return -2; })).ok);
    STATIC_REQUIRE(!fg::check(greatest, fg::close_to<1>([](int) { return UINT64_MAX - 2; })).ok);
    STATIC_REQUIRE(fg::verified(greatest, fg::close_to<UINT64_MAX>([](int) { return 0; })));
}

TEST_CASE("each order holds along every coordinate") {
    constexpr auto stairs = fg::tabulate<9>([](int n) { return n / 2; });
    constexpr auto down = fg::tabulate(fg::keys<1, 10, 100>, [](int n) { return n < 10 ? 1 : 0; });
    STATIC_REQUIRE((fg::verified(stairs, fg::non_decreasing) && fg::verified(down, fg::non_increasing)));
    STATIC_REQUIRE(
        (fg::check(stairs, fg::increasing).index == 1 && fg::check(stairs, fg::non_increasing).index == 2));
    STATIC_REQUIRE(
        (fg::check(down, fg::decreasing).index == 100 && fg::check(down, fg::non_decreasing).index == 10));
    STATIC_REQUIRE((fg::verified(stairs, fg::increasing, fg::range<1, 2>) &&
                    fg::verified(down, fg::decreasing, fg::range<1, 10>)));
    STATIC_REQUIRE(fg::verified(halves, fg::increasing));
    STATIC_REQUIRE(fg::check(spark, fg::increasing).index == fg::coordinates<2>(0, -1));
    STATIC_REQUIRE(fg::check(spark, fg::decreasing).index == fg::coordinates<2>(1, -2));

    auto rising = fg::to_array(fahrenheit);
    for (int c = -39; c <= 125; ++c) {
        std::swap(rising[c - 1], rising[c]);
        const auto found = now(rising, fg::non_decreasing);
        REQUIRE((found.index == c && found.got == fahrenheit[c - 1] && found.expected == fahrenheit[c]));
        std::swap(rising[c - 1], rising[c]);
    }
}

TEST_CASE("a permutation has each index once, and an inverse takes it back") {
    STATIC_REQUIRE(
        (fg::verified(shuffled, fg::permutation) && fg::verified(shuffled, fg::inverse_of(unshuffled))));
    each_change_is_caught(fg::to_array(shuffled), fg::permutation, fg::error::not_a_permutation,
                          [](int& value) { ++value; });
    each_change_is_caught(fg::to_array(shuffled), fg::inverse_of(unshuffled), fg::error::not_inverse,
                          [](int& value) { value ^= 1; });
    each_change_is_caught(fg::to_array(shuffled), fg::inverse_of(unshuffled), fg::error::past_last,
                          [](int& value) { value += 16; });
    STATIC_REQUIRE(!fg::check(shuffled, fg::permutation, fg::range<-8, 0>).ok);
    STATIC_REQUIRE(fg::verified(
        fg::tabulate(fg::grid(fg::range<0, 9>, fg::range<0, 9>), [](int i, int j) { return 10 * j + i; }),
        fg::permutation));
    STATIC_REQUIRE(fg::verified(fg::tabulate<299>([](int n) { return n * 7 % 300; }), fg::permutation));
    STATIC_REQUIRE(fg::check(fg::tabulate<299>([](int n) { return n * 2 % 300; }), fg::permutation).index ==
                   150);
}

TEST_CASE("a NaN passes no comparison") {
    constexpr auto table = fg::adopt<with_no_number>;
    STATIC_REQUIRE(fg::check(table, table).index == 1);
    STATIC_REQUIRE(fg::check(table, fg::close_to<100>([](int) { return 2; })).index == 1);
    STATIC_REQUIRE(fg::check(halves, fg::close_to<100>([](int) { return no_number; })).cause ==
                   fg::error::too_far);
    STATIC_REQUIRE(
        (fg::check(table, fg::non_decreasing).index == 1 && fg::check(table, fg::non_increasing).index == 1));
    STATIC_REQUIRE(!fg::check(fg::adopt<only_no_number>, fg::non_decreasing).ok);
}

TEST_CASE("a table within a tolerance is checked to that tolerance") {
    constexpr auto square = [](int n) { return n * n / 7 + n % 3; };
    constexpr auto rough = fg::tabulate<fg::within<5>>(fg::range<-200, 200>, square);
    STATIC_REQUIRE((fg::verified(rough) && rough.max_error() <= 5 && !fg::check(rough, square).ok));
}
