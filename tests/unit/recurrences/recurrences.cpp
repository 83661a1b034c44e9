// Recurrences agree with a plain loop at both times, and their check rejects each wrong entry.
#include <foregone/hana.hpp>
#include <foregone/recurrence.hpp>
#include <support/catch.hpp>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace {

constexpr auto fibonacci_step = [](auto& earlier, int n) {
    return n < 2 ? static_cast<std::uint64_t>(n) : earlier(n - 1) + earlier(n - 2);
};
constexpr auto fibonacci = fg::recurrence<std::uint64_t>(fg::range<0, 20>, fibonacci_step);

constexpr auto guess_step = [](auto& earlier, int lo, int hi) {
    int best = lo == hi ? 0 : 1 << 30;
    for (int k = lo; k < hi; ++k) {
        best = std::min(best, k + std::max(earlier(lo, k - 1), earlier(k + 1, hi)));
    }
    return best;
};
constexpr auto guess_cost = fg::recurrence<int>(fg::intervals<1, 12>, guess_step);

constexpr auto paths_step = [](const auto& earlier, auto i, auto j) {
    return i == 0 || j == 3 ? 1 : earlier(i - 1, j) + earlier(i, j + 1);
};
constexpr auto paths_domain = fg::grid(fg::range<0, 5>, fg::descending(fg::range<-2, 3>));

struct best {
    BOOST_HANA_DEFINE_STRUCT(best, (int, cost), (std::uint8_t, choice));
};

/// Each entry mixes up to three earlier ones, at distances that the seed picks.
constexpr std::int64_t mixed(std::uint64_t seed, int n, int first, const auto& earlier) {
    std::uint64_t state = seed * 0x9E37'79B9'7F4A'7C15U + static_cast<std::uint64_t>(n);
    std::int64_t total = n;
    for (int read = 0; read != 3 && n != first; ++read) {
        state = state * 6'364'136'223'846'793'005U + 1;
        total += earlier(n - 1 - static_cast<int>((state >> 33U) % static_cast<std::uint64_t>(n - first))) *
                 (read - 2);
    }
    return total % static_cast<std::int64_t>(1 + (seed << seed % 40));
}

std::vector<std::int64_t> by_loop(std::uint64_t seed, int first, int last) {
    std::vector<std::int64_t> values;
    for (int n = first; n <= last; ++n) {
        values.push_back(
            mixed(seed, n, first, [&](int at) { return values.at(static_cast<std::size_t>(at - first)); }));
    }
    return values;
}

template <std::uint64_t Seed, class Layout>
void compiled_agrees_with_a_loop() {
    constexpr auto table = fg::recurrence<std::int64_t, Layout>(
        fg::range<-50, 600>, [](auto& earlier, int n) { return mixed(Seed, n, -50, earlier); });
    const std::vector<std::int64_t> expected = by_loop(Seed, -50, 900);
    CHECK(std::ranges::equal(table, std::span(expected).first(651)));
    CHECK(fg::with_fallback(table, fg::allocating)(900).value() == expected.back());
}

} // namespace

TEST_CASE("each kind of domain is filled in its order") {
    STATIC_REQUIRE((fibonacci[20] == 6'765 && fg::verified(fibonacci)));
    STATIC_REQUIRE((guess_cost(1, 10) == 16 && guess_cost.size() == 78 && fg::verified(guess_cost)));
    STATIC_REQUIRE((guess_cost(5, 4) == 0 && guess_cost.at(5, 4).error() == fg::error::empty_range));
    STATIC_REQUIRE((guess_cost.at(0, 4).error() == fg::error::below_first &&
                    guess_cost.at(1, 13).error() == fg::error::past_last));
    STATIC_REQUIRE(fg::verified(guess_cost, fg::non_decreasing));
    constexpr auto paths = fg::recurrence<std::uint8_t>(paths_domain, paths_step);
    STATIC_REQUIRE((paths(5, -2) == 252 && fg::verified(paths)));
    constexpr auto halving =
        fg::recurrence<float, fg::unpacked>(fg::descending(fg::range<-3, 9>), [](auto earlier, int n) {
            return n == 9 ? 1.0 : earlier[n + 1] / 2.0;
        });
    STATIC_REQUIRE((halving[7] == 0.25F && fg::verified(halving)));
}

TEST_CASE("a struct carries the choice beside the cost") {
    constexpr auto steps = fg::recurrence<best>(fg::range<1, 100>, [](auto& earlier, int n) {
        best found{n == 1 ? 0 : earlier(n - 1).cost + 1, 1};
        return n % 2 == 0 && earlier(n / 2).cost + 1 < found.cost ? best{earlier(n / 2).cost + 1, 2} : found;
    });
    STATIC_REQUIRE(
        (steps[100].cost == 8 && steps[100].choice == 2 && fg::verified(steps) && steps.bytes() < 70));
    CHECK(fg::with_fallback(steps, fg::allocating)(1'025).value().cost == 11);
    CHECK(fg::solve(steps, 1'024, fg::allocating).value()[1'024].cost == 10);
}

TEST_CASE("seeded recurrences agree with a plain loop") {
    compiled_agrees_with_a_loop<1, fg::packed>();
    compiled_agrees_with_a_loop<39, fg::unpacked>();
    compiled_agrees_with_a_loop<12, fg::smallest>();
    test::seeded random(13);
    for (int round = 0; round != 40; ++round) {
        const std::uint64_t seed = random.between(1, 1'000);
        const int last = static_cast<int>(random.between(0, 2'000)) - 50;
        const auto step = [seed](auto& earlier, int n) { return mixed(seed, n, -50, earlier); };
        const auto subject = fg::recurrence<std::int64_t>(fg::range<-50, 0>, step);
        std::vector<char> buffer(fg::workspace_bytes(subject, last));
        const auto solved = fg::solve(subject, last, buffer).value();
        REQUIRE(std::ranges::equal(solved, by_loop(seed, -50, last)));
        REQUIRE(fg::check_now(solved, fg::by_step(step), fg::allocating).ok);
    }
}

TEST_CASE("the check names the first entry that breaks the step") {
    const auto each_is_named = [](auto copy, const auto& oracle, const auto& index_of) {
        REQUIRE(fg::check_now(copy, oracle, fg::allocating).ok);
        for (int slot = 0; auto& value : std::span(copy.data(), copy.size())) {
            ++value;
            const auto found = fg::check_now(copy, oracle, fg::allocating);
            REQUIRE((found.cause == fg::error::wrong_value && found.got == value &&
                     index_of(found.index) == slot++));
            --value;
        }
    };
    each_is_named(fg::to_array(fibonacci), fg::by_step(fibonacci_step), [](auto n) { return n; });
    each_is_named(fg::to_array(guess_cost), fg::by_step(guess_step), [](auto ends) {
        const auto length = ends[1] - ends[0];
        return length * (25 - length) / 2 + ends[0] - 1;
    });
}

TEST_CASE("an adopted table is checked against a step") {
    static constexpr std::uint64_t right[] = {0, 1, 1, 2, 3, 5};
    static constexpr std::uint64_t wrong[] = {0, 1, 1, 2, 4, 6};
    static constexpr int square[3][3] = {{0, 1, 2}, {99, 0, 2}, {99, 99, 0}};
    STATIC_REQUIRE(fg::verified(fg::adopt<right>, fg::by_step(fibonacci_step)));
    STATIC_REQUIRE(fg::check(fg::adopt<wrong>, fg::by_step(fibonacci_step)).index == 4);
    constexpr auto from_0 = [](auto& earlier, int lo, int hi) {
        const auto shifted = [&](int a, int b) { return earlier(a - 1, b - 1); };
        return guess_step(shifted, lo + 1, hi + 1);
    };
    STATIC_REQUIRE(fg::verified(fg::adopt<square>, fg::by_step(fg::intervals<0, 2>, from_0)));
    STATIC_REQUIRE(fg::check(fg::adopt<square>, fg::by_step(fg::intervals<0, 3>, from_0)).cause ==
                   fg::error::past_last);

    // An entry that vouches for itself proves nothing.
    STATIC_REQUIRE(
        fg::check(fg::adopt<wrong>, fg::by_step([](auto& earlier, int n) { return earlier(n); })).cause ==
        fg::error::read_ahead);
    STATIC_REQUIRE(
        fg::check(fg::adopt<wrong>, fg::by_step([](auto& earlier, int n) { return earlier(n - 1); })).cause ==
        fg::error::read_outside);
}

TEST_CASE("at run time a bad step is refused with its index") {
    const auto why = [](const auto& subject) {
        const auto found = fg::diagnose(subject, fg::allocating);
        CHECK(fg::solve(subject, fg::allocating).error() == found.cause);
        return found;
    };
    const auto ahead = why(fg::recurrence<int>(fg::intervals<1, 4>, [](auto& earlier, int lo, int hi) {
        return lo == 2 && hi == 3 ? earlier(1, 4) : 0;
    }));
    CHECK((ahead.cause == fg::error::read_ahead && ahead.index == fg::coordinates<2>(2, 3) &&
           ahead.read == fg::coordinates<2>(1, 4)));
    const auto outside = why(fg::recurrence<int>(
        fg::range<0, 9>, [](auto& earlier, int n) { return n == 7 ? earlier(-2) + earlier(8) : 0; }));
    CHECK((outside.cause == fg::error::read_outside && outside.index == 7 && outside.read[0] == -2));
    const auto wide = why(fg::recurrence<std::uint8_t, fg::unpacked>(
        fg::range<0, 999>, [](auto& /*earlier*/, int n) { return n; }));
    CHECK((wide.cause == fg::error::overflow && wide.index == 256 && wide.number == 256));
    CHECK(why(fg::recurrence<bool>(fg::range<0, 9>, [](auto& /*earlier*/, int n) { return n; })).index == 2);
    CHECK(!why(guess_cost).refused());
}

TEST_CASE("solve reports progress, stops when asked, and keeps to its buffer") {
    constexpr auto large = fg::recurrence<std::uint32_t, fg::unpacked>(
        fg::range<0, 400'000>, [](auto& earlier, int n) { return n == 0 ? 0U : earlier(n / 2) + 1; });
    std::vector<char> buffer(fg::workspace_bytes(large));
    CHECK(buffer.size() < 400'001 * 4 + 8);
    std::vector<std::uint64_t> seen;
    const auto solved = fg::solve(large, buffer, [&](std::uint64_t done, std::uint64_t /*total*/) {
                            seen.push_back(done);
                        }).value();
    CHECK(
        (solved[400'000] == 19 && seen.size() > 1 && std::ranges::is_sorted(seen) && seen.back() == 400'001));
    CHECK(fg::check_now(solved, fg::allocating).ok);
    CHECK(fg::solve(large, buffer, [](auto, auto) { return false; }).error() == fg::error::cancelled);
    CHECK(fg::solve(large, std::span(buffer).first(1'000)).error() == fg::error::workspace_too_small);
    CHECK(fg::solve(large, 100'000'000, fg::allocating).error() == fg::error::past_limit);
    CHECK(fg::solve(large, -1, fg::allocating).error() == fg::error::below_first);
    CHECK(std::ranges::equal(fg::solve(guess_cost, fg::allocating).value(), guess_cost));
}

TEST_CASE("the fallback carries on from the table's end") {
    std::array<char, fg::answer_bytes(fibonacci, 90)> buffer{};
    STATIC_REQUIRE((buffer.size() == 70 * 8 + 7 && fg::answer_bytes(fibonacci, 20) == 0));
    const auto at = fg::with_fallback(fibonacci, buffer);
    CHECK(
        (at(20).value() == 6'765 && at(21).value() == 10'946 && at(90).value() == 2'880'067'194'370'816'120));
    CHECK(at(91).error() == fg::error::workspace_too_small);
    CHECK(at(-1).error() == fg::error::below_first);
    CHECK(at(UINT64_MAX).error() == fg::error::past_limit);

    constexpr auto counting = fg::recurrence<std::uint8_t>(
        fg::range<0, 9>, [](auto& earlier, std::int16_t n) { return n == 0 ? 0 : earlier(n - 1) + 1; });
    CHECK(fg::with_fallback(counting, fg::allocating)(256).error() == fg::error::overflow);
    CHECK(fg::with_fallback(counting, fg::allocating)(40'000).error() == fg::error::narrow_parameter);
    STATIC_REQUIRE(
        fg::with_fallback(fg::tabulate(fg::range<-5, 5>, [](int n) { return n / 2.0; }))(7).value() == 3.5);
}
