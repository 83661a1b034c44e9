// Curves and maps that are made while compiling.
#include <firmware/interpolate/tables.hpp>
#include <foregone/hana.hpp>
#include <support/catch.hpp>

#include <array>
#include <cmath>
#include <limits>
#include <utility>

namespace {

constexpr int16_t millivolts[] = {3000, 3600, 3700, 4200};
constexpr std::array<uint8_t, 4> percent{0, 15, 50, 100};
constexpr auto charge = fg::interpolate<millivolts, percent>;

constexpr uint16_t rpm[] = {1000, 1010, 1030};
constexpr int8_t load[] = {8, -8};
constexpr uint8_t rows[3][2] = {{20, 10}, {60, 30}, {200, 30}};
constexpr auto spark = fg::interpolate<rpm, load, rows>;

constexpr float no_number = std::numeric_limits<float>::quiet_NaN();

struct reading {
    int millivolts;
    long percent;
};

constexpr int16_t as_rows[][2] = {{3000, 0}, {3600, 15}, {3700, 50}, {4200, 100}};
constexpr std::pair<uint64_t, int> as_pairs[] = {{4200, 100}, {3700, 50}, {3600, 15}, {3000, 0}};
constexpr std::array<reading, 4> as_structs{{{3000, 0}, {3600, 15}, {3700, 50}, {4200, 100}}};
constexpr auto as_table = fg::tabulate(fg::keys_in<millivolts>, [](int x) { return charge(x); });
constexpr auto as_grid =
    fg::tabulate(fg::grid(fg::keys_in<rpm>, fg::keys<-8, 8>), [](int x, int y) { return spark(x, y); });
constexpr auto as_range = fg::adopt<millivolts, -1>;

constexpr uint32_t slow_steps[] = {0, 3, 2'000'000'000, 2'000'000'001};
constexpr double seconds[] = {-1e300, 0.1, 0.3, 1};

} // namespace

TEST_CASE("a curve is exact at its points, straight between them and clamped past its ends") {
    STATIC_REQUIRE((charge(3600) == 15 && charge(3660) == 36 && charge[3950] == 75));
    STATIC_REQUIRE((charge(2999) == 0 && charge[4201] == 100 && charge.clamped(-1) == 0));
    STATIC_REQUIRE((charge(INT64_MIN) == 0 && charge(uint64_t{1} << 32U | 3000U) == 100));
    STATIC_REQUIRE((charge.at(2999).error() == fg::error::below_first && charge.at(4200).value() == 100));
    STATIC_REQUIRE((fg::interpolate<percent, millivolts>(36) == 3660));
    STATIC_REQUIRE((std::is_same_v<decltype(charge(0)), uint8_t> && std::is_empty_v<decltype(charge)>));
    STATIC_REQUIRE((charge.first() == 3000 && charge.last() == 4200 && charge.size() == 1201));
}

TEST_CASE("a map has a row for each point of its first axis") {
    STATIC_REQUIRE(
        (spark(1010, 8) == 60 && spark(1020, 0) == 80 && spark(0, -100) == 10 && spark(9999, 9) == 200));
    STATIC_REQUIRE((spark.at(1000, 9).error() == fg::error::past_last && spark.at(1005, -8).value() == 20));
}

TEST_CASE("pairs, structs and tables give the same points as arrays") {
    CHECK(std::ranges::equal(fg::interpolate<as_rows>, charge));
    CHECK(std::ranges::equal(fg::interpolate<as_pairs>, charge));
    CHECK(std::ranges::equal(fg::interpolate<as_structs>, charge));
    CHECK(std::ranges::equal(fg::interpolate<as_table>, charge));
    CHECK(std::ranges::equal(fg::interpolate<as_grid>, spark));
    CHECK((fg::interpolate<as_range>(0) == 3600 && fg::interpolate<as_range>(9) == 4200));
}

TEST_CASE("only what a lookup needs is stored") {
    STATIC_REQUIRE(charge.bytes() == 3 * (2 + 1 + 2));
    STATIC_REQUIRE(calibrations::wrapping.bytes() == 3 * (1 + 2)); // no inputs
    STATIC_REQUIRE(calibrations::shifted.bytes() == 4);            // nor slopes
}

TEST_CASE("it is a table for views and the catalogue") {
    constexpr fg::view_of<uint8_t> by_index = charge;
    constexpr fg::view_over<fg::grid(fg::range<1000, 1030>, fg::range<-8, 8>), uint8_t> by_grid = spark;
    CHECK((by_index[3660] == 36 && by_index.clamped(0) == 0 && by_index.bytes() == charge.bytes()));
    CHECK((by_grid(1020, 0) == 80 && by_grid.clamped(9999, 9) == 200));

    constexpr fg::catalogue tables(fg::named<"charge">(charge), fg::named<"again">(charge),
                                   fg::named<"spark">(spark).against(fg::non_decreasing));
    STATIC_REQUIRE((tables.verified() && tables.bytes() == charge.bytes() + spark.bytes()));
}

TEST_CASE("the accuracy is proved, and an order checked, without visiting a wide axis") {
#define PROVE(name, ...) STATIC_REQUIRE(fg::verified(calibrations::name));
    INTEGER_SUBJECTS(PROVE, PROVE)
    FLOAT_SUBJECTS(PROVE, PROVE)

    constexpr auto slow = fg::interpolate<calibrations::unsigned_ends, slow_steps>;
    STATIC_REQUIRE(
        (fg::verified(slow, fg::non_decreasing) && fg::verified(slow, fg::increasing, fg::range<0, 3>)));
    constexpr auto found = fg::check(slow, fg::increasing);
    STATIC_REQUIRE((found.cause == fg::error::out_of_order && slow(found.index) == slow(found.index - 1)));
    STATIC_REQUIRE(!fg::check(calibrations::extreme_map, fg::non_decreasing).ok);
    STATIC_REQUIRE(fg::check(slow, fg::non_decreasing, fg::range<-1, 3>).cause == fg::error::below_first);
    STATIC_REQUIRE(
        fg::verified(fg::interpolate<calibrations::volts, calibrations::gains>, fg::non_decreasing));
    STATIC_REQUIRE(fg::check(calibrations::float_axis, fg::non_increasing).index == 1);
}

TEST_CASE("a formula is compared at every input") {
    constexpr auto line = [](int x) { return 15 + (x - 3600) * 0.35; };
    STATIC_REQUIRE(fg::verified(charge, fg::close_to<1>(line), fg::range<3600, 3700>));
    STATIC_REQUIRE(fg::check(charge, fg::close_to<1>(line), fg::range<3690, 3800>).cause ==
                   fg::error::too_far);
}

TEST_CASE("floats are exact at the points, clamped, and read a NaN as the low end") {
    constexpr auto gain = fg::interpolate<calibrations::volts, calibrations::gains>;
    STATIC_REQUIRE((gain(0.7F) == 0.1F && gain(2.5) == 1e6F && gain(1e300) == 1e6F && gain(-2) == -3.3F));
    STATIC_REQUIRE((gain.first() == -1.25F && calibrations::float_axis(2.0F) == -57));
    CHECK((gain(no_number) == -3.3F && gain(-no_number) == -3.3F &&
           calibrations::float_map(no_number, -20) == calibrations::float_cells[12]));
    CHECK((gain.at(no_number).error() == fg::error::below_first &&
           gain.at(2.6).error() == fg::error::past_last));

    constexpr auto counts = fg::interpolate<seconds, calibrations::unsigned_swings>;
    STATIC_REQUIRE((fg::verified(counts) && counts(0.15) == 1'073'741'824 && counts(-1e301) == UINT32_MAX));
}

TEST_CASE("a map of floats is within the stated part of its neighbours") {
    test::seeded random(1);
    for (int i = 0; i != 2'000; ++i) {
        const size_t row = random.between(0, 2), column = random.between(0, 2);
        const float x = std::lerp(calibrations::volts[row], calibrations::volts[row + 1],
                                  static_cast<float>(random.between(0, 1000)) / 1000);
        const auto tenths = static_cast<int>(random.between(0, 10));
        const double down = (double{x} - calibrations::volts[row]) /
                            (double{calibrations::volts[row + 1]} - calibrations::volts[row]);
        const auto in_row = [&](size_t at) {
            return std::lerp(double{calibrations::float_cells[at]}, double{calibrations::float_cells[at + 1]},
                             tenths / 10.0);
        };
        const double exact = std::lerp(in_row(4 * row + column), in_row(4 * row + column + 4), down);
        REQUIRE(std::abs(calibrations::float_map(x, calibrations::tens[column] + tenths) - exact) <=
                0.4 * 0x1p-19);
    }
}
