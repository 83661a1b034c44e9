// Each kind of table as CSV, JSON and C.
#include "subjects.hpp"

#include <foregone/io.hpp>
#include <support/catch.hpp>
#include <support/process.hpp>

#include <limits>
#include <sstream>

namespace {

using namespace subjects;

struct message {
    BOOST_HANA_DEFINE_STRUCT(message, (const char*, text), (double, n));
};

struct point {
    BOOST_HANA_DEFINE_STRUCT(point, (int, x));
};

struct clashing {
    BOOST_HANA_DEFINE_STRUCT(clashing, (point, at), (int, at_x));
};

constexpr auto messages = fg::tabulate(fg::range<0, 1>, [](int n) {
    return n == 0 ? message{"=1+1", -std::numeric_limits<double>::infinity()} : message{"a \"b\", c", -0.1};
});
constexpr auto widths = fg::tabulate(fg::intervals<-1, 2>, [](int lo, int hi) { return 10 * lo + hi; });

std::string csv(const auto& table) {
    std::ostringstream out;
    REQUIRE(fg::write_csv(out, table) == fg::error::none);
    return out.str();
}

std::string json(const auto& table) {
    std::ostringstream out;
    REQUIRE(fg::write_json(out, table) == fg::error::none);
    return out.str();
}

std::string c(const auto& table, const std::string& name) {
    std::ostringstream out;
    REQUIRE(fg::write_c(out, table, {.name = name}) == fg::error::none);
    return out.str();
}

std::string lines(const auto& table, const auto& spell) {
    std::string all;
    for (const auto& value : table) {
        all += std::to_string(spell(value)) + '\n';
    }
    return all;
}

} // namespace

TEST_CASE("CSV and JSON have a column for each coordinate and each field") {
    CHECK(csv(ports) == "n,value\n-7,-7\n22,2\n443,3\n50000,0\n");
    CHECK(csv(spark).starts_with("i,j,value\n0,-2,2\n0,-1,1\n"));
    CHECK(csv(widths).starts_with("lo,hi,value\n-1,-1,-11\n"));
    CHECK(csv(ratios).starts_with("n,value\n-1,-10\n"));
    CHECK(csv(window).starts_with("n,value\n0,0\n1,0.012345365\n"));
    CHECK(csv(cells).starts_with("n,offset,gain,valid\n0,30000,0,true\n1,30001,0.25,false\n"));
    CHECK(csv(plains).starts_with("n,value_0,value_1_0,value_1_1,value_2\n1,-1,1,7,0.125\n"));
    CHECK(json(spark).starts_with("[\n{\"i\": 0, \"j\": -2, \"value\": 2},\n"));
}

TEST_CASE("text stays text, and no heading is there twice") {
    CHECK(csv(messages) == "index_n,text,n\n0,'=1+1,'-inf\n1,\"a \"\"b\"\", c\",-0.1\n");
    CHECK(json(messages) == R"([
{"index_n": 0, "text": "=1+1", "n": "-inf"},
{"index_n": 1, "text": "a \"b\", c", "n": -0.1}
]
)");
    std::ostringstream named;
    REQUIRE(fg::write_json(named, fg::tabulate<0>([](int /*n*/) { return 7; }), "n") == fg::error::none);
    CHECK(named.str() == "[\n{\"index_n\": 0, \"n\": 7}\n]\n");
    std::ostringstream out;
    CHECK(fg::write_c(out, fg::tabulate<1>([](int n) { return clashing{{n}, n}; })) == fg::error::bad_name);
    CHECK(out.str().empty());
}

TEST_CASE("exported C reads every entry, and refuses every other index") {
    constexpr auto rough =
        fg::tabulate<fg::within<5>>(fg::range<-200, 200>, [](int n) { return n * n / 7 + n % 3; });
    constexpr auto bytes = fg::tabulate<fg::unpacked>(
        fg::range<1, 9>, [](int n) { return static_cast<std::int16_t>(-999 * n); });
    constexpr auto far =
        fg::tabulate(fg::grid(fg::keys<UINT64_MAX, 3U>, fg::range<INT64_MIN, INT64_MIN + 1>),
                     [](auto i, auto j) { return static_cast<int>(i % 7) + static_cast<int>(j % 7); });
    const std::string headers = c(fahrenheit, "f") + c(spark, "spark") + c(ports, "ports") +
                                c(window, "window") + c(halves, "halves") + c(cells, "cells") +
                                c(plains, "plains") + c(widths, "widths") + c(rough, "rough") +
                                c(bytes, "bytes") + c(far, "far") + c(ratios, "ratios");
    const std::string printed = test::run_c(headers + R"(
#include <stdio.h>
#define EACH(n, first, last) for (n = (first); n <= (last); ++n)
#define SHOW(type, format, read) { type value; if (read) printf(format "\n", value); }
int main(void) {
    int64_t i, j;
    EACH(i, f_FIRST - 9, f_LAST + 9) SHOW(int16_t, "%d", f_at(i, &value))
    EACH(i, -2, 20) EACH(j, -9, 9) SHOW(int8_t, "%d", spark_at((uint64_t)i, j, &value))
    EACH(i, -70000, 120000) SHOW(int8_t, "%d", ports_at(i, &value))
    EACH(i, 0, 255) printf("%f\n", (double)window_get((uint16_t)i));
    EACH(i, -9, 9) SHOW(double, "%f", halves_at(-i, &value))
    EACH(i, 0, 200) SHOW(uint16_t, "%d", cells_offset_at((uint64_t)i, &value))
    EACH(i, 0, 99) printf("%f\n", (double)cells_gain_get((uint16_t)i));
    EACH(i, 0, 9) SHOW(double, "%f", plains_2_at((uint64_t)i, &value))
    EACH(j, -9, 9) EACH(i, -9, 9) SHOW(int8_t, "%d", widths_at(i, i + j, &value))
    EACH(i, -200, 200) printf("%d\n", rough_get((int16_t)i));
    EACH(i, 0, 8) printf("%d\n", (int16_t)bytes_data[i] + bytes_get((uint16_t)(i + 1)));
    EACH(i, -9, 9) EACH(j, 0, 9) SHOW(uint8_t, "%d", far_at((uint64_t)(2 - i), far_FIRST_J + j, &value))
    EACH(i, -9, 9) SHOW(int8_t, "%d", ratios_at(i, &value))
    return 0;
}
)");
    const auto itself = [](auto value) { return value; };
    CHECK(printed == lines(fahrenheit, itself) + lines(spark, itself) + lines(ports, itself) +
                         lines(window, itself) + lines(halves, itself) +
                         lines(cells, [](cell each) { return each.offset; }) +
                         lines(cells, [](cell each) { return each.gain; }) +
                         lines(plains, [](plain each) { return each.scale; }) + lines(widths, itself) +
                         lines(rough, itself) + lines(bytes, [](int value) { return 2 * value; }) +
                         lines(far, itself) + lines(ratios, itself));
}

TEST_CASE("exported C compares the true value of an index of any type") {
    constexpr auto top = fg::tabulate(fg::range<UINT64_MAX - 2, UINT64_MAX>, [](auto n) { return n % 10; });
    const std::string headers = c(fahrenheit, "f") + c(spark, "spark") + c(top, "top") +
                                c(fg::guess::costs<200>, "costs") +
                                c(fg::table<fg::race::moves(1, 2), 30, fg::periodic>, "race");
    CHECK(test::run_c(headers + R"(
#include <stdio.h>
int main(void) {
    int16_t degrees;
    uint8_t small;
    int n = 124;
    printf("%d %d %d ", f_at(UINT64_MAX, &degrees), top_at(-1, &small), race_at(-1, &small));
    printf("%d %d %d\n", f_at(-1, &degrees), top_at(UINT64_MAX, &small), race_at(UINT64_MAX, &small));
    printf("%d %d %d %d ", f_clamped(INT64_MIN), f_clamped(UINT64_MAX), f_clamped(UINT32_MAX), f_clamped(n++));
    printf("%d\n", n);
    printf("%d %d %d %d\n", costs_clamped(-1), costs_clamped(10U), costs_clamped(65546L), top_clamped(-1));
    printf("%d %d\n", spark_clamped(-1, 99U) == spark_get(0, 5), spark_clamped(16, -3) == spark_get(15, -2));
    return 0;
}
)") == "0 0 0 1 1 1\n-40 257 257 255 125\n0 16 952 3\n1 1\n");
}

TEST_CASE("a table of too many entries is refused before a record is written") {
    constexpr auto wide = fg::approximate<1>(fg::range<0, 100'000'000>, [](auto n) { return n / 1'000'000; });
    std::ostringstream out;
    CHECK((fg::write_csv(out, wide) == fg::error::past_limit &&
           fg::write_json(out, wide) == fg::error::past_limit));
    CHECK(out.str().empty());
}
