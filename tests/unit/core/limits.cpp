// The run-time limits that the command cannot reach. command/limits.cpp has the others.
#include <foregone/game.hpp>
#include <foregone/heap.hpp>
#include <foregone/reference.hpp>
#include <support/catch.hpp>

using fg::error;

namespace {

/// Each position but 0 has `Repeats` moves to the one before.
template <unsigned Repeats>
struct countdown {
    std::uint64_t positions = 0;

    static void moves(std::uint32_t from, auto&& visit) {
        for (unsigned i = 0; i != Repeats && from != 0; ++i) {
            visit(from - 1);
        }
    }
};

struct short_countdown : countdown<1> {
    std::uint32_t start = 9;
};

constexpr fg::heap::rules<countdown<1>> take_one;
constexpr auto parity = fg::tabulate<0>([](std::uint64_t n) { return n % 2 != 0; });

} // namespace

TEST_CASE("one past each limit is refused") {
    CHECK(fg::solve(countdown<1>{50'000'001}, fg::allocating).error() == error::too_many_positions);
    CHECK(fg::solve(take_one, 1'000'001, fg::allocating).error() == error::past_limit);
    CHECK(fg::solve(parity, 100'000'000, fg::allocating).error() == error::past_limit);
    CHECK(fg::with_fallback(parity)(1U << 31U).error() == error::past_limit);
    CHECK(fg::answer(fg::reference::cubic_cost, 2'001, fg::allocating).error() == error::past_limit);
}

TEST_CASE("each limit is reached", "[.slow]") {
    {
        const auto solved = fg::solve(countdown<1>{50'000'000}, fg::allocating).value();
        CHECK(solved.remoteness(49'999'999) == 49'999'999);
        CHECK(fg::check_now(solved, fg::allocating).ok);
    }
    CHECK(fg::solve(short_countdown{{1U << 31U}}, fg::allocating).value().size() == 10);
    CHECK(fg::solve(take_one, 1'000'000, fg::allocating).value()[999'999] == 1);
    CHECK(fg::solve(parity, 99'999'999, fg::allocating).value()[99'999'999]);
    CHECK(fg::with_fallback(parity)(INT32_MAX).value());
    CHECK(fg::answer(fg::reference::cubic_cost, 2'000, fg::allocating).value() ==
          fg::answer(fg::guess::rules{}, 2'000, fg::allocating).value());
}

TEST_CASE("a game may have as many moves as the limit, and no more", "[.slow]") {
    CHECK(fg::solve(countdown<500>{1'000'001}, fg::allocating).value().remoteness(1'000'000) == 1'000'000);
    CHECK(fg::solve(countdown<500>{1'000'002}, fg::allocating).error() == error::game_too_large);
}
