#include "accuracy.hpp"

#include <foregone/math.hpp>
#include <support/catch.hpp>

#include <array>
#include <type_traits>

namespace {

namespace math = fg::math;
using limits = std::numeric_limits<double>;

constexpr test::functions<double> ours{math::sin,  math::cos,  math::atan, math::exp,   math::log,
                                       math::sqrt, math::pow,  math::log2, math::log10, math::tan,
                                       math::asin, math::acos, math::exp2, math::sinh,  math::cosh,
                                       math::tanh, math::erf,  math::cbrt, math::atan2, math::hypot};

/// Tells -0 from 0, and takes all NaNs as equal.
bool identical(double a, double b) {
    return std::isnan(a) ? std::isnan(b) : std::bit_cast<uint64_t>(a) == std::bit_cast<uint64_t>(b);
}

/// Zeros, infinities and NaNs must be the C library's own; other results may be its neighbours.
bool agrees(double found, double wanted, double ulps = 1) {
    return wanted == 0 || !std::isfinite(wanted) ? identical(found, wanted)
                                                 : test::ulps(found, wanted) <= ulps;
}

std::vector<double> edges() {
    std::vector<double> all;
    for (const double x : {0.0,
                           limits::denorm_min(),
                           limits::min(),
                           1e-20,
                           0.5,
                           1.0,
                           std::sqrt(2.0),
                           1.5,
                           2.0,
                           3.0,
                           std::log(limits::max()),
                           745.0,
                           746.0,
                           1023.0,
                           1024.0,
                           1074.0,
                           1075.0,
                           0x1p52,
                           0x1p53,
                           0x1p63,
                           1e20,
                           limits::max(),
                           limits::infinity(),
                           limits::quiet_NaN()}) {
        for (const double near : {std::nextafter(x, 0), x, std::nextafter(x, limits::infinity())}) {
            all.insert(all.end(), {near, -near});
        }
    }
    return all;
}

constexpr std::array<double, 8> every_function(int n) {
    const double x = n * 1.37 + 0.01;
    return {math::sin(x * x), math::cos(x),  math::atan(x / 50),   math::exp(-5 * x),
            math::log(x),     math::sqrt(x), math::pow(x, n - 50), math::round(x)};
}

} // namespace

TEST_CASE("math: each function is within its stated ulp of the C library") {
    for (const test::accuracy& each : test::measure_accuracy(ours, 20'000)) {
        INFO(each.name);
        CHECK(each.worst <= each.stated);
        CHECK(each.worst > 0.49); // rounding alone costs that much
    }
}

TEST_CASE("math: the measure of error sees a wrong result") {
    CHECK(test::ulps(1 + 3 * limits::epsilon(), 1) == 3);
    CHECK(test::ulps(2 * limits::denorm_min(), 0) == 2);
    CHECK(test::ulps(limits::quiet_NaN(), 1) == limits::infinity());
    CHECK(test::ulps(limits::max(), 1e400L) == limits::infinity());
}

TEST_CASE("math: at run time, edges and bad arguments give what the C library gives") {
    for (const double x : edges()) {
        CAPTURE(x);
        const bool in_range = std::fabs(x) <= 1e7;
        CHECK(agrees(math::sin(x), in_range ? std::sin(x) : limits::quiet_NaN()));
        CHECK(agrees(math::cos(x), in_range ? std::cos(x) : limits::quiet_NaN()));
        CHECK(agrees(math::atan(x), std::atan(x)));
        CHECK(agrees(math::exp(x), std::exp(x)));
        CHECK(agrees(math::log(x), std::log(x)));
        CHECK(agrees(math::log2(x), std::log2(x)));
        CHECK(agrees(math::log10(x), std::log10(x)));
        CHECK(agrees(math::sqrt(x), std::sqrt(x)));
        CHECK(identical(math::round(x), std::round(x)));
        CHECK(identical(math::abs(x), std::fabs(x)));
        CHECK(agrees(math::tan(x), in_range ? std::tan(x) : limits::quiet_NaN(), 3));
        CHECK(agrees(math::asin(x), std::asin(x), 3));
        CHECK(agrees(math::acos(x), std::acos(x), 3));
        CHECK(agrees(math::exp2(x), std::exp2(x), 3));
        CHECK(agrees(math::sinh(x), std::sinh(x), 3));
        CHECK(agrees(math::cosh(x), std::cosh(x), 3));
        CHECK(agrees(math::tanh(x), std::tanh(x), 3));
        CHECK(agrees(math::erf(x), std::erf(x), 3));
        CHECK(agrees(math::cbrt(x), std::cbrt(x), 3));
        CHECK(identical(math::floor(x), std::floor(x)));
        CHECK(identical(math::ceil(x), std::ceil(x)));
        for (const double y : edges()) {
            // A NaN always gives NaN, where the C library may pass over one.
            const double nan = std::isnan(x) || std::isnan(y) ? limits::quiet_NaN() : 0;
            if (!agrees(math::atan2(x, y), std::atan2(x, y), 2) ||
                !agrees(math::hypot(x, y), std::hypot(x, y) + nan, 2) ||
                !identical(math::min(x, y) + 0, std::fmin(x, y) + nan) ||
                !identical(math::max(x, y) + 0, std::fmax(x, y) + nan)) {
                FAIL_CHECK("atan2, hypot, min or max is wrong with " << y);
            }
            if (!agrees(math::pow(x, y), std::pow(x, y))) {
                FAIL_CHECK("to the power " << y << " gives " << math::pow(x, y));
            }
        }
    }
}

TEST_CASE("math: results that a double can hold are exact") {
    STATIC_REQUIRE((math::sin(0) == 0 && math::cos(0) == 1 && math::sin(math::pi / 2) == 1));
    STATIC_REQUIRE((math::cos(math::pi) == -1 && 4 * math::atan(1) == math::pi));
    STATIC_REQUIRE((math::exp(0) == 1 && math::log(1) == 0 && math::sqrt(0) == 0));
    STATIC_REQUIRE((math::pow(0, 2.2) == 0 && math::pow(1, 2.2) == 1 && math::pow(0, 0) == 1));
    STATIC_REQUIRE((math::pow(10, 22) == 1e22 && math::pow(-2, 3) == -8 && math::pow(81, 0.25) == 3));
    STATIC_REQUIRE((math::pow(10, -5) == 1e-5 && math::log10(1000) == 3 && math::log2(0.125) == -3));
    STATIC_REQUIRE((math::exp2(-10) == 0x1p-10 && math::cbrt(-27) == -3 && math::hypot(3, -4) == 5));
    STATIC_REQUIRE((math::asin(1) == math::pi / 2 && math::acos(-1) == math::pi && math::acos(1) == 0));
    STATIC_REQUIRE((math::atan2(0, -1) == math::pi && math::atan2(0, 0) == 0 && math::tan(0) == 0));
    STATIC_REQUIRE(
        (math::sinh(0) == 0 && math::cosh(0) == 1 && math::tanh(1e300) == 1 && math::erf(-1e300) == -1));
    STATIC_REQUIRE((math::floor(-0.5) == -1 && math::ceil(2.25) == 3 && math::min(1, 0.5) == 0.5));
    STATIC_REQUIRE(math::max(INT64_MAX, INT64_MAX - 1) - INT64_MAX == 0);

    int wrong = test::wrong_whole_powers(ours);
    for (int base = -1000; base <= 1000; ++base) {
        double product = base;
        for (int exponent = 1; exponent <= 53 && std::fabs(product) < 0x1p53; ++exponent, product *= base) {
            wrong += math::pow(base, exponent) != product;
            wrong += base != 0 && math::pow(base, -exponent) != 1 / product;
        }
    }
    test::seeded random(2);
    for (uint32_t n = 1; n <= 20'000; ++n) {
        for (const double root : {n, random.between(1, 1U << 26U)}) {
            wrong += math::sqrt(root * root) != root || math::pow(root * root, 0.5) != root;
            wrong += math::pow(root / 7, 1) != root / 7;
        }
        wrong += math::cbrt(uint64_t{n} * n * n) != n;
    }
    CHECK(wrong == 0);
}

TEST_CASE("math: round takes halves away from zero, and nothing below them") {
    STATIC_REQUIRE((math::round(0.5) == 1 && math::round(2.5) == 3 && math::round(-2.5) == -3));
    test::seeded random(3);
    for (unsigned shift = 12; shift < 64; ++shift) {
        const auto whole = static_cast<double>(random.any() >> shift);
        CHECK(math::round(whole + 0.5) == whole + 1);
        CHECK(math::round(-whole - 0.5) == -whole - 1);
        CHECK(math::round(std::nextafter(whole + 0.5, 0)) == whole);
    }
}

TEST_CASE("math: a constant has the same bits as the result at run time") {
    constexpr auto constants = [] {
        std::array<std::array<double, 8>, 110> all{};
        for (int n = 0; auto& row : all) {
            row = every_function(n++);
        }
        return all;
    }();
    for (int n = 0; const auto& row : constants) {
        CHECK(row == every_function(n++));
    }
}

TEST_CASE("math: any number converts, and abs keeps an integer's type") {
    enum : uint8_t { sixteen = 16 };
    enum class scoped : uint8_t { one = 1 };
    const auto has_root = [](auto value) { return requires { math::sqrt(value); }; };
    STATIC_REQUIRE((math::sqrt(uint64_t{16}) == 4 && math::sqrt(16.0F) == 4 && math::sqrt(sixteen) == 4));
    STATIC_REQUIRE((has_root(1.0L) && !has_root(scoped::one) && !has_root("16")));

    STATIC_REQUIRE(std::is_same_v<decltype(math::abs(int8_t{})), int8_t>);
    STATIC_REQUIRE(std::is_same_v<decltype(math::abs(1U)), unsigned>);
    STATIC_REQUIRE((std::is_same_v<decltype(math::min(1U, 2U)), unsigned> && math::min(-1, 2U) == -1));
    STATIC_REQUIRE(std::is_same_v<decltype(math::abs(1.0F)), double>);
    STATIC_REQUIRE((math::abs(int8_t{-127}) == 127 && math::abs(5) == 5 && math::abs(-1.5F) == 1.5));
    STATIC_REQUIRE((math::abs(INT64_MIN + 1) == INT64_MAX && math::abs(UINT64_MAX) == UINT64_MAX));
}
