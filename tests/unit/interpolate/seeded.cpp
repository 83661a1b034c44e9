// Seeded curves and maps against exact fractions. The compiler plans and reads by the same code.
#include <foregone/solve.hpp>
#include <foregone/tables.hpp>
#include <support/catch.hpp>
#include <support/exact_fractions.hpp>

#include <algorithm>
#include <bit>
#include <set>
#include <vector>

namespace {

using numbers = std::vector<int64_t>;

struct generator {
    test::seeded random{22};

    int64_t below(int64_t end) { return static_cast<int64_t>(random.any() % static_cast<uint64_t>(end)); }

    /// They lie within some power of 2, often at its very ends, and fit int32_t or uint32_t.
    numbers any(size_t count) {
        const int64_t width = int64_t{2} << (below(4) == 0 ? 31 : below(32));
        const int64_t low = below((int64_t{1} << 32U) - width + 1) * below(2) + below(2) * INT32_MIN;
        numbers made(count);
        std::ranges::generate(made,
                              [&] { return low + (below(3) == 0 ? below(2) * (width - 1) : below(width)); });
        return made;
    }

    numbers axis() {
        std::set<int64_t> distinct;
        while (distinct.size() < 2) {
            const numbers drawn = any(static_cast<size_t>(2 + below(6)));
            distinct = {drawn.begin(), drawn.end()};
        }
        numbers points(distinct.begin(), distinct.end());
        const int64_t step = (points.back() - points[0]) / (std::ssize(points) - 1), kind = below(4);
        for (size_t i = 1; kind < 2 && i != points.size(); ++i) {
            points[i] =
                points[i - 1] +
                (kind == 0 ? step : static_cast<int64_t>(std::bit_floor(static_cast<uint64_t>(step))));
        }
        if (below(2) == 0) {
            std::ranges::reverse(points);
        }
        return points;
    }

    /// At a point, beside one or between two.
    int64_t input_on(const numbers& points) {
        const auto i = static_cast<size_t>(below(std::ssize(points) - 1));
        const auto [low, high] = std::minmax(points[i], points[i + 1]);
        return below(2) == 0 ? low + below(high - low) : (below(2) == 0 ? low : high) + below(3) - 1;
    }
};

test::bracket bracket_of(const numbers& points, int64_t input) {
    return {[&](unsigned i) { return points[i]; }, static_cast<unsigned>(points.size()), input};
}

} // namespace

TEST_CASE("the oracle rejects a result that is 1 out") {
    const auto value = [](unsigned row, unsigned /*column*/) { return int64_t{10} * row; };
    for (int64_t got = 0; got != 10; ++got) {
        CHECK(test::is_less_than_1_out(got, bracket_of({0, 4}, 1), {}, value) == (got == 2 || got == 3));
        CHECK(test::is_less_than_1_out(got, bracket_of({0, 4}, 2), {}, value) == (got == 5));
    }
}

TEST_CASE("every curve is less than 1 from its lines, and is proved so") {
    generator make;
    for (int round = 0; round != 1'500; ++round) {
        const numbers inputs = make.axis(), values = make.any(inputs.size());
        const auto curve = fg::solve(fg::calibration(inputs, values), fg::allocating).value();
        CAPTURE(inputs, values);
        REQUIRE(fg::check_now(curve, fg::allocating).ok);
        for (int i = 0; i != 20; ++i) {
            const int64_t x = make.input_on(inputs);
            REQUIRE(test::is_less_than_1_out(curve(x), bracket_of(inputs, x), {},
                                             [&](unsigned row, unsigned) { return values[row]; }));
        }
    }
}

TEST_CASE("every map is less than 1 from its surface, keeps its order, and is proved so") {
    generator make;
    for (int round = 0; round != 1'000; ++round) {
        const numbers rows = make.axis(), columns = make.axis();
        numbers values = make.any(rows.size() * columns.size());
        const bool rises = rows[0] < rows[1] && columns[0] < columns[1];
        if (rises) {
            std::ranges::sort(values);
        }
        const auto map = fg::solve(fg::calibration(rows, columns, values), fg::allocating).value();
        CAPTURE(rows, columns, values);
        REQUIRE(fg::check_now(map, fg::allocating).ok);
        REQUIRE((!rises || fg::check_now(map, fg::non_decreasing, fg::allocating).ok));
        for (int i = 0; i != 20; ++i) {
            const int64_t x = make.input_on(rows), y = make.input_on(columns);
            REQUIRE(test::is_less_than_1_out(
                map(x, y), bracket_of(rows, x), bracket_of(columns, y),
                [&](unsigned row, unsigned column) { return values[row * columns.size() + column]; }));
            REQUIRE((!rises || (map(x, y) <= map(x + 1, y) && map(x, y) <= map(x, y + 1))));
        }
    }
}

TEST_CASE("an order by segments fails where a visit to every input first does") {
    generator make;
    for (int round = 0; round != 300; ++round) {
        const numbers inputs{0, 1 + make.below(20), 30}, values{0, make.below(40) - 3, 30 + make.below(20)};
        const auto curve = fg::solve(fg::calibration(inputs, values), fg::allocating).value();
        const auto first_fault = [&](const auto& order) {
            const auto at = std::adjacent_find(curve.begin(), curve.end(), order);
            return at == curve.end() ? 0 : at - curve.begin() + 1;
        };
        REQUIRE(fg::check_now(curve, fg::increasing, fg::allocating).index ==
                first_fault(std::greater_equal()));
        REQUIRE(fg::check_now(curve, fg::non_decreasing, fg::allocating).index ==
                first_fault(std::greater()));
    }
}

TEST_CASE("the proof rejects a change to any stored number") {
    const numbers rows{0, 70, 1000}, columns{5, -300, -301}, values{9, 400, -7, 0, 30, 800, 21, 22, 23};
    const auto spoil_each = [](const auto& points, size_t stored) {
        numbers buffer(fg::workspace_bytes(points) / 8 + 1);
        const auto table = fg::solve(points, buffer).value();
        for (size_t i = 0; i != stored; ++i) {
            CAPTURE(i);
            buffer[i] += 2;
            CHECK(!fg::check_now(table, fg::allocating).ok);
            buffer[i] -= 2;
        }
        CHECK(fg::check_now(table, fg::allocating).ok);
    };
    spoil_each(fg::calibration(rows, columns), 3 * 2);
    spoil_each(fg::calibration(rows, columns, values), 9 + 4 * 2);
}

TEST_CASE("bad points are refused with their list and their place") {
    const auto refusal_of = [](const numbers& inputs, const numbers& values) {
        const fg::refusal found = fg::calibration(inputs, values).problem();
        CHECK(fg::solve(fg::calibration(inputs, values), fg::allocating).error() == found.cause);
        return std::tuple(found.cause, found.position, found.number);
    };
    using enum fg::error;
    CHECK(refusal_of({1}, {1}) == std::tuple(too_few_points, 0, 1));
    CHECK(refusal_of({1, 2, 3}, {1, 2}) == std::tuple(unequal_lengths, 2, 2));
    CHECK(refusal_of({3, 2, 2}, {1, 2, 3}) == std::tuple(repeated_point, 0, 2));
    CHECK(refusal_of({1, 2, 3, 0}, {1, 2, 3, 4}) == std::tuple(unordered_point, 0, 3));
    CHECK(refusal_of({-1, INT32_MAX + int64_t{1}}, {1, 2}) == std::tuple(point_out_of_range, 0, 1));
    CHECK(refusal_of({1, 2}, {INT64_MIN, 0}) == std::tuple(point_out_of_range, 2, 0));
    CHECK(refusal_of(numbers(8'193), numbers(8'193)) == std::tuple(past_limit, 0, 8'193));

    const numbers two{1, 2};
    char too_small[8];
    CHECK(fg::solve(fg::calibration(two, two), too_small).error() == workspace_too_small);
}
