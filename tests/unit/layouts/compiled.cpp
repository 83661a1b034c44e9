// The layouts that plan or choose, in tables that the compiler builds.
#include <foregone/io.hpp>
#include <support/catch.hpp>
#include <support/curves.hpp>

#include <algorithm>
#include <string_view>
#include <vector>

namespace fg = foregone;

namespace {

template <class Table>
constexpr std::string_view name_of(Table /*table*/) {
    return Table::layout_name();
}

template <class Table>
constexpr std::uint64_t max_error_of(Table /*table*/) {
    return Table::max_error();
}

template <class Table>
std::uint64_t worst_error(Table table, auto function) {
    std::int64_t worst = 0;
    for (std::uint32_t n = 0; n <= table.last(); ++n) {
        worst = std::max(worst, std::abs(std::int64_t{table[n]} - function(n)));
    }
    return static_cast<std::uint64_t>(worst);
}

constexpr std::array<std::int16_t, 12> measured{-90, -70, -50, -30, -10, 10, 30, 50, 70, 90, 110, 130};

} // namespace

TEST_CASE("the sine and gamma take few bytes, exactly") {
    constexpr auto sine = fg::tabulate<4'095, fg::smallest>(test::sine);
    STATIC_REQUIRE((name_of(sine) == "curves" && sine.bytes() <= 1'400 && max_error_of(sine) == 0));
    CHECK(worst_error(sine, test::sine) == 0);

    constexpr auto gamma = fg::tabulate<255, fg::curves>(test::gamma);
    STATIC_REQUIRE((gamma.bytes() <= 64 && fg::verified(gamma, test::gamma)));
    CHECK(worst_error(gamma, test::gamma) == 0);
}

TEST_CASE("within gives its real worst error") {
    constexpr auto sine = fg::tabulate<4'095, fg::within<2>>(test::sine);
    STATIC_REQUIRE((sine.bytes() <= 400 && max_error_of(sine) <= 2));
    CHECK(worst_error(sine, test::sine) == max_error_of(sine));

    constexpr auto celsius = fg::tabulate<4'095, fg::within<10, fg::monotonic>>(test::thermistor);
    STATIC_REQUIRE((name_of(celsius) == "lines" && celsius.bytes() <= 200 && max_error_of(celsius) <= 10));
    CHECK(worst_error(celsius, test::thermistor) == max_error_of(celsius));
    CHECK(std::ranges::is_sorted(celsius, std::greater()));

    constexpr auto loose = fg::tabulate<255, fg::within<100, fg::curves>>(test::gamma);
    STATIC_REQUIRE((name_of(loose) == "curves" && max_error_of(loose) < 100));
    CHECK(worst_error(loose, test::gamma) == max_error_of(loose));
}

TEST_CASE("smallest serves games, their columns and adopted data") {
    constexpr auto race = fg::race::moves(2, 4, 7);
    constexpr auto moves = fg::table<race.winning_move(), 600, fg::smallest>;
    STATIC_REQUIRE((moves.bytes() < fg::table<race.winning_move(), 600>.bytes() && fg::verified(moves)));
    CHECK(std::ranges::equal(moves, fg::table<race.winning_move(), 600>));

    constexpr auto wins = fg::table<fg::divisor::rules{}, 1'000, fg::smallest>;
    STATIC_REQUIRE((wins.bytes() < 4 && fg::verified(wins)));

    constexpr auto copy = fg::tabulate<11, fg::smallest>([](auto n) { return fg::adopt<measured>[n]; });
    STATIC_REQUIRE(copy.bytes() == 0);
    CHECK(std::ranges::equal(copy, measured));
}
