// The layouts that plan or choose, in tables that the compiler builds.
#include <foregone/io.hpp>
#include <support/catch.hpp>
#include <support/curves.hpp>
#include <support/process.hpp>

#include <algorithm>
#include <sstream>
#include <string_view>

namespace fg = foregone;

namespace {

using namespace std::string_view_literals;

template <class Table>
std::uint64_t worst_error(Table table, auto function) {
    std::int64_t worst = 0;
    for (std::uint32_t n = 0; n <= table.last(); ++n) {
        worst = std::max(worst, std::abs(std::int64_t{table[n]} - function(n)));
    }
    return static_cast<std::uint64_t>(worst);
}

constexpr auto measured = [] {
    std::array<std::int16_t, 60> ramp{};
    std::ranges::generate(ramp, [next = -110]() mutable { return static_cast<std::int16_t>(next += 20); });
    return ramp;
}();

template <class... Layout>
std::string as_c(const auto& table, const char* name) {
    std::ostringstream out;
    REQUIRE(fg::write_c<Layout...>(out, table, {name}) == fg::error::none);
    return out.str();
}

} // namespace

TEST_CASE("the sine and gamma take few bytes, exactly") {
    constexpr auto sine = fg::tabulate<4'095, fg::smallest>(test::sine);
    STATIC_REQUIRE((sine.layout_name() == "curves"sv && sine.flash_bytes() <= 500 && sine.max_error() == 0));
    CHECK(worst_error(sine, test::sine) == 0);

    constexpr auto gamma = fg::tabulate<255, fg::curves>(test::gamma);
    STATIC_REQUIRE((gamma.bytes() <= 64 && fg::verified(gamma, test::gamma)));
    CHECK(worst_error(gamma, test::gamma) == 0);
}

TEST_CASE("within gives its real worst error") {
    constexpr auto sine = fg::tabulate<4'095, fg::within<2>>(test::sine);
    STATIC_REQUIRE((sine.flash_bytes() <= 180 && sine.max_error() <= 2));
    CHECK(worst_error(sine, test::sine) == sine.max_error());

    constexpr auto celsius = fg::tabulate<4'095, fg::within<10, fg::monotonic>>(test::thermistor);
    STATIC_REQUIRE(
        (celsius.layout_name() == "lines"sv && celsius.bytes() <= 200 && celsius.max_error() <= 10));
    CHECK(worst_error(celsius, test::thermistor) == celsius.max_error());
    CHECK(std::ranges::is_sorted(celsius, std::greater()));

    constexpr auto loose = fg::tabulate<255, fg::within<100, fg::curves>>(test::gamma);
    STATIC_REQUIRE((loose.layout_name() == "curves"sv && loose.max_error() < 100));
    CHECK(worst_error(loose, test::gamma) == loose.max_error());
}

TEST_CASE("both ends are exact, whatever the error allowed") {
    constexpr auto lamp = fg::tabulate<fg::within<8>>(fg::range<0, 255>, test::gamma);
    STATIC_REQUIRE((lamp[0] == 0 && lamp[255] == 255 && lamp.max_error() != 0));
    CHECK((lamp.clamped(-1) == 0 && lamp.clamped(256) == 255));

    constexpr auto falling = [](int n) { return 70'001 - n * n * n / 7; };
    constexpr auto coarse = fg::tabulate<fg::within<900, fg::monotonic>>(fg::range<3, 99>, falling);
    constexpr auto curved = fg::tabulate<fg::within<900, fg::curves>>(fg::range<3, 99>, falling);
    for (const int end : {3, 99}) {
        CHECK((coarse[end] == falling(end) && curved[end] == falling(end)));
    }
}

TEST_CASE("smallest serves games, their columns and adopted data") {
    constexpr auto race = fg::race::moves(2, 4, 7);
    constexpr auto moves = fg::table<race.winning_move(), 600, fg::smallest>;
    STATIC_REQUIRE((moves.bytes() < fg::table<race.winning_move(), 600>.bytes() && fg::verified(moves)));
    CHECK(std::ranges::equal(moves, fg::table<race.winning_move(), 600>));

    constexpr auto wins = fg::table<fg::divisor::rules{}, 1'000, fg::smallest>;
    STATIC_REQUIRE((wins.bytes() < 4 && fg::verified(wins)));

    constexpr auto copy = fg::tabulate<59, fg::smallest>([](auto n) { return fg::adopt<measured>[n]; });
    STATIC_REQUIRE(copy.bytes() == 0);
    CHECK(std::ranges::equal(copy, measured));
    CHECK(test::contains(as_c<fg::smallest>(fg::adopt<measured>, "t"), "#define t_BYTES 0U"));
}

TEST_CASE("smallest serves grids, recurrences and values of 64 bits") {
    constexpr auto cell = [](int row, int column) { return column * column * (row % 2) - 50; };
    constexpr auto map = fg::tabulate<fg::smallest>(fg::grid(fg::range<0, 15>, fg::range<-4, 3>), cell);
    STATIC_REQUIRE((map.layout_name() == "shared_blocks"sv && fg::verified(map, cell)));

    constexpr auto sums =
        fg::recurrence<std::int64_t, fg::smallest>(fg::range<0, 99>, [](auto& earlier, int n) {
            return n == 0 ? INT64_MIN : earlier(n - 1) + n * std::int64_t{1'000'000'007};
        });
    STATIC_REQUIRE((sums.layout_name() == "curves"sv && sums.bytes() < 100 && fg::verified(sums)));
}

TEST_CASE("a table within an error is exported as it is, with no second error") {
    constexpr auto bent = [](int n) { return n * n * n / 900 + n % 5 * 2 - 300; };
    constexpr auto from_0 = fg::tabulate<99, fg::within<3, fg::curves>>(bent);
    constexpr auto signed_range = fg::tabulate<fg::within<3, fg::lines>>(fg::range<-50, 49>, bent);
    std::string expected = std::to_string(from_0.bytes()) + ' ' + std::to_string(signed_range.bytes()) + '\n';
    for (int n = 0; n != 100; ++n) {
        expected += std::to_string(from_0[n]) + ' ' + std::to_string(signed_range[n - 50]) + '\n';
    }
    CHECK(test::run_c(as_c(from_0, "a") + as_c(signed_range, "b") + R"(#include <stdio.h>
int main(void) {
    int n;
    printf("%u %u\n", a_BYTES, b_BYTES);
    for (n = 0; n != 100; ++n) printf("%d %d\n", a_get((uint16_t)n), b_get((int16_t)(n - 50)));
    return 0;
})") == expected);
}
