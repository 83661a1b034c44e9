#include "formulas.hpp"

#include <foregone/io/write_c.hpp>
#include <foregone/tables.hpp>
#include <support/catch.hpp>

#include <sstream>
#include <type_traits>

namespace {

using fg::error;
using shape = fg::detail::polynomial_shape;

void compare_with_every_input(unsigned count, uint32_t least_span, uint32_t most_span) {
    test::seeded random(most_span);
    for (unsigned kind = 0; kind != count; ++kind) {
        test::fitted table = test::random_fit(
            random.any(), kind, kind % 3 == 0 ? most_span : random.between(least_span, most_span));
        CAPTURE(kind, table.problem.number, fg::message(table.problem.cause));
        REQUIRE(!table.problem.refused());
        CHECK(table.worst_error() <= table.bound);
        CHECK(table.bound <= static_cast<double>(table.goal.tolerance));
    }
}

constexpr auto wave = fg::approximate<1>(fg::range<0, 0xFFFF'FFFF>, [](auto phase) {
    return 32767 * fg::math::sin(phase * (2 * fg::math::pi / 4294967296.0));
});

constexpr auto root = fg::approximate<2, fg::monotonic>(fg::range<-100, 900>,
                                                        [](auto n) { return 7 * fg::math::sqrt(n + 100); });

} // namespace

TEST_CASE("intervals: each function holds its value and derivatives, and closely") {
    const test::any_formula formulas[] = {
        FORMULA(sin(3 * x) * cos(x * x)),
        FORMULA(tan(x)),
        FORMULA(atan(5 * x - 2)),
        FORMULA(asin(x) * acos(-x)),
        FORMULA(exp(x * x) - exp2(-3 * x)),
        FORMULA(sinh(2 * x) / cosh(x)),
        FORMULA(tanh(3 * x - 1)),
        FORMULA(erf(3 * x - 1)),
        FORMULA(log(x) * log2(x + 1) + log10(x)),
        FORMULA(sqrt(x) + cbrt(x - 2)),
        FORMULA(pow(x, 2.2) + pow(x - 2, -3) + pow(1.5, x) + pow(x, x)),
        FORMULA(hypot(x, 1 - x)),
        FORMULA(atan2(x, 1 - 3 * x) + 2 * atan2(-x, x - 0.5)),
        FORMULA(abs(x - 0.5) * floor(3 * x) + ceil(x) + round(-4 * x)),
        FORMULA(min(x * x, 0.25L) + max(1 - x, x)),
    };
    test::seeded random(4);
    for (const test::any_formula& formula : formulas) {
        CAPTURE(&formula - formulas);
        int held = 0, wrong = 0;
        for (int round = 0; round != 100; ++round) {
            const double x = random.between(100'000, 900'000) / 1e6, half = round % 2 == 0 ? 1e-2 : 1e-4;
            fg::math::detail::trace log;
            const auto point = fg::math::detail::enclose<false>(formula, {x, 0}, log).value;
            wrong += std::fabs(point.centre - formula.exact(x)) > point.radius || point.radius > 1e-10;
            const auto f = fg::math::detail::enclose<true>(formula, {x, half}, log, {1, 0});
            if (log.doubts == 0) {
                const long double at = x + half * (random.between(0, 180) / 100.0 - 0.9), h = 1e-6L;
                const long double low = formula.exact(at - h), middle = formula.exact(at),
                                  high = formula.exact(at + h);
                wrong += std::fabs(f.value.centre - middle) > f.value.radius;
                wrong += std::fabs(f.slope.centre - (high - low) / (2 * h)) > f.slope.radius + 1e-8;
                wrong += std::fabs(f.curvature.centre - (high - 2 * middle + low) / (h * h)) >
                         f.curvature.radius + 1e-5;
                held += f.curvature.radius < 1;
            }
        }
        CHECK(wrong == 0);
        CHECK(held >= 40);
    }
}

TEST_CASE("approximate: seeded formulas keep their proved bound at every input") {
    compare_with_every_input(32, 1, 31);
    compare_with_every_input(32, 500, 8191);
    compare_with_every_input(3, 70'000, 131'071);
}

TEST_CASE("approximate: so do those over 2^32, at a sample of inputs") {
    test::seeded random(5);
    for (unsigned kind = 0; kind != 16; ++kind) {
        test::fitted table = test::random_fit(random.any(), kind, UINT32_MAX - kind % 3 * 700'000'001U);
        CAPTURE(kind, table.problem.number, fg::message(table.problem.cause));
        REQUIRE(!table.problem.refused());
        CHECK(table.worst_error(1'000'003) <= table.bound);
    }
}

TEST_CASE("approximate: a changed table passes its proof only if it is right at every input") {
    const test::fitted tables[] = {
        {FORMULA(900 * sin(x * (2 * pi / 1024))), 0, 1023, 1},
        {FORMULA(200 * sqrt(x)), 0, 700, 2},
        {FORMULA(5000 / (x + 300)), 0, 900, 1, true},
        {FORMULA(3e8 * exp(x / 2000)), -200, 500, 1000},
    };
    test::seeded random(6);
    int passed = 0, rejected = 0;
    for (unsigned round = 0; round != 600; ++round) {
        test::fitted table = tables[round % 4];
        REQUIRE(!table.problem.refused());
        shape& format = table.shape;
        const int change = (random.any() % 2 == 0 ? 1 : -1) * (1 << random.between(0, 6));
        const auto column = random.between(0, format.even ? 3 : 5);
        switch (round % 25) {
        case 0:
            format.most += change;
            break;
        case 1:
            format.least += change;
            break;
        case 2:
            format.bits += static_cast<unsigned>(change % 8);
            break;
        case 3:
            format.fraction += change % 4;
            break;
        case 4:
            format.outer.sum += change, format.outer.between ^= 1U;
            break;
        case 5:
            format.clamps_above = format.clamps_below = format.mends_first = format.mends_last =
                format.split = false;
            break;
        default:
            uint64_t& cell = table.cell(column, random.between(0, format.segments - 1));
            cell = (cell + static_cast<uint64_t>(change)) & fg::detail::low_bits(format.formats[column].bits);
        }
        const auto found = table.prove(table.formula);
        CAPTURE(round);
        REQUIRE((!found.ok || table.worst_error() <= found.worst));
        REQUIRE((!found.ok || found.worst <= static_cast<double>(table.goal.tolerance)));
        ++(found.ok ? passed : rejected);
    }
    CHECK(passed > 50);
    CHECK(rejected > 200);
}

TEST_CASE("approximate: the proof finds a fault that is 40 inputs wide among 2^30, or narrower") {
    test::fitted table(FORMULA(x / 1e6), 0, 1 << 30, 1);
    REQUIRE(!table.problem.refused());
    constexpr int64_t place = 700'000'123;
    const auto fails_near = [&](const test::any_formula& formula) {
        const auto found = table.prove(formula);
        return !found.ok && std::abs(found.index - place) <= 40;
    };
    CHECK(fails_near(FORMULA(x / 1e6 + (x >= place && x < place + 40 ? 3 : 0))));
    CHECK(fails_near(FORMULA(x / 1e6 + (x == place ? 3 : 0))));
    CHECK(fails_near(FORMULA(x / 1e6 + 3 * exp(-pow((x - place) / 10, 2)))));
    CHECK(fails_near(FORMULA(x / 1e6 + max(3 - abs(x - place) / 7, 0))));
    CHECK(fails_near(FORMULA(x / 1e6 + 1e-9 / (x - place))));
    CHECK(fails_near(FORMULA(x / 1e6 + 0 * sqrt(abs(x - place) - 0.5))));
    CHECK(fails_near(FORMULA(x / 1e6 + (x < place || x > 1e9 ? 0 : 3))));
    // Doubles find these equal at that input, but the real numbers that were meant need not be.
    CHECK(fails_near(FORMULA(x / 1e6 + (x * 0.1 < place * 0.1 && x >= place ? 3 : 0))));

    table.cell(shape::rise, 0) += 40;
    CHECK(!table.prove(table.formula).ok);
}

TEST_CASE("approximate: the proof sees a product overflow, and a value that falls back") {
    test::fitted line(FORMULA(x / 2), 0, 32'767, 1);
    REQUIRE((line.shape.even && line.shape.outer.centre == 0));
    line.shape.segments = 1, line.shape.shift = 15;
    line.shape.formats[shape::base].bits = line.shape.formats[shape::rise].bits = 32;
    line.shape.bits = 15, line.shape.fraction = 2, line.shape.split = false;
    line.cell(shape::base, 0) = 2, line.cell(shape::rise, 0) = 65'536;
    CHECK(!line.prove(line.formula).ok);
    line.shape.split = true;
    CHECK(line.prove(line.formula).ok);

    test::fitted arch(FORMULA(1000 * sin(x / 600)), 0, 1000, 8);
    arch.goal.monotonic = true;
    CHECK(arch.prove(arch.formula).cause != error::none);
}

TEST_CASE("approximate: what cannot be met is refused, with its input") {
    const auto refused = [](const test::fitted& table, error cause, int64_t input, int64_t within = 0) {
        return table.problem.cause == cause && std::abs(table.problem.number - input) <= within;
    };
    CHECK(refused({FORMULA(1e4 / (x - 1000)), 0, 1 << 20, 1}, error::no_value, 1000));
    CHECK(refused({FORMULA(1e4 / (x - 1000.3)), 0, 1 << 20, 1}, error::no_value, 1000, 1));
    CHECK(refused({FORMULA(1e3 / pow(x - 1000.3, 2)), 0, 1 << 20, 1}, error::no_value, 1000, 1));
    CHECK(refused({FORMULA(100 * log(x)), 0, 1000, 1}, error::no_value, 0));
    CHECK(refused({FORMULA(100 * sqrt(500 - x)), 0, 1000, 1}, error::no_value, 501));
    CHECK(refused({FORMULA(x * 1e12), 0, 1000, 1U << 30U}, error::no_value, 71));
    CHECK(refused({FORMULA(x < 1024 ? x : x + 50), -5, 1 << 20, 1}, error::jump, 1024));
    CHECK(refused({FORMULA(x < 1024 ? x : x + 50), -5, 1 << 20, 1, true}, error::jump, 1024));
    CHECK(refused({FORMULA(x >= 700'000'000 && x < 700'000'040 ? 1000 : x / 1e6), 0, 1 << 30, 1}, error::jump,
                  700'000'000));
    CHECK(refused({FORMULA(x < 512 ? 0 : 1000), 0, 1023, 1}, error::jump, 512));
    CHECK(refused({FORMULA(1000 / abs(x - 511.5)), 0, 1023, 1}, error::no_value, 511, 1));
    CHECK(refused({FORMULA(100 * sin(x / 300)), 0, 1000, 1, true}, error::not_monotonic, 471, 471));
    CHECK(refused({FORMULA(x + 1e14 - 1e14), 0, 1000, 1}, error::double_too_narrow, 500, 500));
    CHECK(test::fitted(FORMULA(30'000 * sin(x / 1000)), 0, 1 << 30, 1).problem.cause ==
          error::too_many_segments);
    CHECK(test::fitted(FORMULA(round(x / 1000)), 0, 1 << 30, 1).problem.cause == error::too_much_to_prove);
}

TEST_CASE("approximate: a narrow peak that the samples miss is fitted once the proof has found it") {
    test::fitted table(FORMULA(x / 1e3 + 1000 * exp(-pow((x - 70'123) / 10, 2))), 0, 100'000, 1);
    REQUIRE(!table.problem.refused());
    CHECK(table.worst_error() <= table.bound);
    CHECK(table.shape.most == 1070);
}

TEST_CASE("approximate: it is an ordinary table, which clamps") {
    STATIC_REQUIRE(
        (std::is_same_v<decltype(wave(0)), int16_t> && std::is_same_v<decltype(root[0]), uint8_t>));
    STATIC_REQUIRE((wave(0) == 0 && wave(1U << 30U) == 32767 && wave(3U << 30U) == -32767 && wave(-1) == 0));
    STATIC_REQUIRE((wave.size() == uint64_t{1} << 32U && wave.max_error() == 1 && wave.bytes() < 128));
    STATIC_REQUIRE((root(-100) == 0 && root(900) == 221 && root[INT32_MIN] == 0 && root(INT32_MAX) == 221));
    STATIC_REQUIRE((root(UINT64_MAX) == 221 && root(int8_t{-128}) == 0 && root.clamped(901U) == 221));
    STATIC_REQUIRE((root.at(-101).error() == error::below_first && root.at(901).error() == error::past_last));
    STATIC_REQUIRE(fg::verified(root));
    CHECK(fg::check_now(wave, fg::allocating).ok);
    CHECK(fg::check_now(root, fg::non_decreasing, fg::allocating).ok);
    CHECK(fg::check_now(root, fg::close_to<2>([](int n) { return 7 * std::sqrt(n + 100); }), fg::allocating)
              .ok);
    CHECK(std::is_sorted(root.begin(), root.end()));

    std::ostringstream text;
    CHECK(fg::write_c(text, wave, {"wave"}) == error::none);
    CHECK(text.str().find("#define wave_BYTES " + std::to_string(wave.bytes())) != std::string::npos);
}

TEST_CASE("approximate: a function of a plain number is checked at each input") {
    constexpr auto squares = [](int n) { return n * n / 7 - (n > 100 ? 500 : 0); };
    constexpr auto table = fg::approximate<3>(fg::range<-20, 200>, squares);
    CHECK(fg::check_now(table, fg::close_to<3>(squares), fg::allocating).ok);
    STATIC_REQUIRE((table(-21) == squares(-20) && table(200) == squares(200) && table.max_error() <= 3));
}
