#include <foregone/solve.hpp>
#include <support/catch.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <type_traits>
#include <vector>

namespace {
constexpr auto costs = fg::guess::costs<200>;
}

TEST_CASE("inside the table no workspace is needed") {
    constexpr auto race = fg::race::wins<200, 1, 2>;
    std::array<std::byte, 1> tiny{};
    STATIC_REQUIRE(fg::workspace_bytes(race, 200) == 0);
    STATIC_REQUIRE(fg::with_fallback(costs, fg::allocating)(10).value() == 16);
    CHECK(fg::with_fallback(race, tiny)(200).value());
    CHECK(fg::with_fallback(race, tiny)(201).error() == fg::error::workspace_too_small);
}

TEST_CASE("workspace_bytes is exactly enough, at any address, in a used buffer") {
    const auto whole = fg::solve(fg::guess::rules{}, 20'000, fg::allocating).value();
    test::seeded random(2);
    for (std::uint32_t round = 0; round != 300; ++round) {
        const std::uint32_t n = round < 250 ? 2 + round : random.between(2, 20'000);
        const std::size_t needed = fg::workspace_bytes(fg::guess::up_to(n));
        const std::size_t shift = round % 4;
        std::vector<unsigned char> memory(needed + shift, 0xA5);
        REQUIRE(fg::solve(fg::guess::up_to(n), std::span(memory).subspan(shift)).value().cost() == whole[n]);
        REQUIRE(fg::solve(fg::guess::up_to(n), std::span(memory).first(needed - 1)).error() ==
                fg::error::workspace_too_small);
        REQUIRE(needed >= fg::workspace_bytes(fg::guess::up_to(n - 1)));
    }
}

TEST_CASE("a guess plan needs O(n / log n) memory") {
    for (std::uint64_t n = 1'000; n <= 100'000'000; n *= 10) {
        CHECK(fg::workspace_bytes(fg::guess::up_to(n)) <= 40 * n / fg::detail::bit_width(n));
    }
}

TEST_CASE("a guess cost needs no memory, yet workspace_bytes can size an array") {
    unsigned char buffer[fg::workspace_bytes(costs, 100'000'000)];
    STATIC_REQUIRE(sizeof(buffer) == 1);
    CHECK(fg::with_fallback(costs, buffer)(100'000'000).value() == 2'193'553'177);
    CHECK(fg::with_fallback(costs)(1'000).value() == 6'753);
    CHECK(fg::answer(fg::guess::rules{}, 1'000, std::span<char>()).value() == 6'753);
}

TEST_CASE("a passed limit is an error, never a number") {
    const auto beyond = fg::with_fallback(costs, fg::allocating);
    CHECK(beyond(0).error() == fg::error::below_first);
    CHECK(beyond(-7).error() == fg::error::below_first);
    CHECK(beyond(fg::guess::most_numbers + 1).error() == fg::error::past_limit);
    CHECK(beyond((std::uint64_t{1} << 32U) + 10).error() == fg::error::overflow);
    CHECK(fg::solve(fg::divisor::rules{}, 10'000'001, fg::allocating).error() == fg::error::past_limit);
    CHECK(fg::solve(fg::race::moves(1), 100'000'001, fg::allocating).error() == fg::error::past_limit);
    CHECK(fg::answer(fg::race::moves(1, 0), 5, fg::allocating).error() == fg::error::move_not_positive);
    CHECK(fg::answer(fg::race::moves(1'000'001), 5, fg::allocating).error() == fg::error::move_too_large);
    CHECK(fg::answer(fg::race::moves(std::vector<int>{}), 5, fg::allocating).error() == fg::error::no_moves);
}

TEST_CASE("the win games answer any 64-bit number from a few bytes") {
    unsigned char buffer[64];
    CHECK(fg::with_fallback(fg::divisor::wins<10>, buffer)(UINT64_MAX - 1).value());
    CHECK(!fg::with_fallback(fg::divisor::wins<10>, buffer)(UINT64_MAX).value());
    // With moves 1 to 10 the multiples of 11 lose.
    constexpr auto race = fg::race::wins<10, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10>;
    CHECK(!fg::with_fallback(race, buffer)(UINT64_MAX / 11 * 11).value());
    CHECK(fg::with_fallback(race, buffer)(UINT64_MAX).value());
    CHECK(fg::answer(race.rules().winning_move(), UINT64_MAX, buffer).value() == UINT64_MAX % 11);
}

TEST_CASE("a tabulated function is its own fallback") {
    const auto squares =
        fg::with_fallback(fg::tabulate<10>([](std::uint64_t n) { return n * n; }), fg::allocating);
    CHECK(squares(100'000).value() == 10'000'000'000);
    CHECK(squares(std::uint64_t{1} << 31U).error() == fg::error::past_limit);
}

TEST_CASE("a fallback takes no workspace where its solver needs none") {
    constexpr auto squares = fg::with_fallback(fg::tabulate<10>([](std::uint64_t n) { return n * n; }));
    STATIC_REQUIRE(std::is_empty_v<decltype(squares)>);
    STATIC_REQUIRE(squares(100'000).value() == 10'000'000'000);
    CHECK(squares(7).value() == 49);
    CHECK(squares(-1).error() == fg::error::below_first);
    CHECK(squares(std::uint64_t{1} << 31U).error() == fg::error::past_limit);
    CHECK(fg::with_fallback(fg::divisor::wins<10>)(UINT64_MAX - 1).value());
    CHECK(!fg::with_fallback(fg::divisor::wins<10>)(UINT64_MAX).value());
    CHECK(fg::workspace_bytes(fg::divisor::wins<10>, UINT64_MAX) == 0);
}

TEST_CASE("progress is reported between slices, and can cancel") {
    std::uint64_t seen = 0;
    const auto stop_half_way = [&](std::uint64_t done, std::uint64_t total) {
        CHECK(done > seen);
        seen = done;
        return done < total / 2;
    };
    CHECK(fg::solve(fg::guess::up_to(2'000'000), fg::allocating, stop_half_way).error() ==
          fg::error::cancelled);
    CHECK(seen < 2'000'000);
    const auto stop = [](std::uint64_t /*done*/, std::uint64_t /*total*/) { return false; };
    CHECK(fg::answer(fg::guess::rules{}, 1'000, fg::allocating, stop).error() == fg::error::cancelled);
}

TEST_CASE("a temporary container is not a workspace") {
    STATIC_REQUIRE(fg::workspace<std::vector<char>&>);
    STATIC_REQUIRE(fg::workspace<std::span<char>>);
    STATIC_REQUIRE(!fg::workspace<std::vector<char>>);
    STATIC_REQUIRE(!fg::workspace<const std::vector<char>&>);
}

TEST_CASE("guess costs to the limit are the least, and no workspace is outgrown", "[.slow]") {
    CHECK(
        fg::check_now(fg::solve(fg::guess::rules{}, 100'000'000, fg::allocating).value(), fg::allocating).ok);
    // What a solve needs only grows with n, so it is enough to try the last n of each workspace size.
    for (std::uint32_t n = 1; n <= 100'000'000; ++n) {
        if (fg::workspace_bytes(fg::guess::up_to(n + 1)) != fg::workspace_bytes(fg::guess::up_to(n))) {
            REQUIRE(fg::solve(fg::guess::up_to(n), fg::allocating).value().cost() ==
                    fg::guess::cost(n).value());
        }
    }
}

TEST_CASE("the win games reach their run-time limits", "[.slow]") {
    const auto divisor = fg::solve(fg::divisor::rules{}, 10'000'000, fg::allocating).value();
    CHECK(fg::check_now(divisor, [](std::uint64_t n) { return n % 2 == 0; }, fg::allocating).ok);
    const auto rules = fg::race::moves(3, 41, 1'000'000);
    CHECK(fg::solve(rules, 100'000'000, fg::allocating).value()[100'000'000] ==
          fg::answer(rules, 100'000'000, fg::allocating).value());
}
