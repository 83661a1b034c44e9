// Every figure for a buffer is enough, wherever the buffer lies and whatever it held.
#include <foregone/heap.hpp>
#include <foregone/search.hpp>
#include <support/catch.hpp>
#include <support/games.hpp>
#include <support/plans.hpp>

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

using fg::error;

namespace {

using buffer = std::span<unsigned char>;

/// The buffer ends where its allocation does, so ASan sees any overrun.
void at_each_alignment(std::size_t bytes, const std::function<bool(buffer)>& works) {
    for (std::size_t shift = 0; shift != 8; ++shift) {
        CAPTURE(bytes, shift);
        std::vector<unsigned char> memory(shift + bytes, 0xA5);
        REQUIRE(works(buffer(memory).subspan(shift)));
    }
}

template <class... Arguments>
void check_fits(const Arguments&... arguments) {
    const std::size_t bytes = fg::check_bytes(arguments...);
    at_each_alignment(bytes, [&](buffer given) { return fg::check_now(arguments..., given).ok; });
    if (bytes != 0) {
        std::vector<char> less(bytes - 1);
        REQUIRE(fg::check_now(arguments..., less).cause == error::workspace_too_small);
    }
}

template <class Layout = fg::packed, class Rules>
void table_fits(const Rules& rules, std::uint32_t least = 1) {
    for (const std::uint32_t last : {least, least + 1, least + 31, least + 63, least + 300}) {
        CAPTURE(last);
        const auto right = fg::solve(rules, last, fg::allocating).value();
        at_each_alignment(fg::workspace_bytes<Layout>(rules, last), [&](buffer given) {
            const auto solved = fg::solve<Layout>(rules, last, given);
            return solved.has_value() && std::ranges::equal(solved.value(), right);
        });
        at_each_alignment(fg::answer_bytes(rules, last), [&](buffer given) {
            const auto answer = fg::answer(rules, last, given);
            return answer.has_value() && answer.value() == right[last];
        });
    }
    const auto table = fg::solve<Layout>(rules, least + 200, fg::allocating).value();
    check_fits(table);
    check_fits(table, rules, fg::range<130, 150>);
}

template <class Rules>
void plan_fits(const Rules& rules) {
    const auto right = fg::solve(rules, fg::allocating).value();
    at_each_alignment(fg::workspace_bytes(rules), [&](buffer given) {
        const auto plan = fg::solve(rules, given);
        return plan.has_value() && test::same_choices(plan.value().start(), right.start());
    });
    at_each_alignment(fg::workspace_bytes(fg::each_size(rules)), [&](buffer given) {
        const auto sizes = fg::solve(fg::each_size(rules), given);
        return sizes.has_value() &&
               sizes.value().at(right.last() - right.first() + 1).value().cost == right.cost();
    });
    check_fits(right, rules);
}

struct split_in_two {
    static constexpr void moves(std::uint32_t n, auto&& leave) {
        for (std::uint32_t small = 1; 2 * small < n && small < 9; ++small) {
            leave(small, n - small);
        }
    }
};

} // namespace

TEST_CASE("a table is solved, answered and checked in the buffers that it asks for") {
    constexpr fg::divisor::rules divisor{};
    table_fits(fg::guess::rules{});
    table_fits<fg::pieces>(fg::guess::rules{});
    table_fits(divisor);
    table_fits(divisor.winning_move());
    table_fits(divisor.misere().remoteness());
    table_fits(divisor.budget(2, 3));
    table_fits(divisor.players(3));
    table_fits(fg::race::moves(2, 3, 70).exact());
    table_fits<fg::pieces>(fg::race::moves(2, 3, 70).winning_move());
    table_fits<fg::periodic>(fg::race::moves(2, 4, 7), 100);
    table_fits<fg::periodic>(fg::race::moves(2, 4, 7).winning_move(), 100);
    table_fits(fg::race::once(1, 2, 20, 90, 200));
    table_fits(fg::heap::subtract(2, 4, 7));
    table_fits<fg::periodic>(fg::heap::subtract(2, 4, 7), 100);
    table_fits(fg::heap::octal("0.137"));
    table_fits<fg::periodic>(fg::heap::octal("0.77"), 200);
    table_fits(fg::heap::rules<split_in_two>{});
}

TEST_CASE("a plan is solved and checked in the buffers that it asks for") {
    const auto price = [](std::uint32_t x) { return x * x % 17; };
    for (const int n : {1, 2, 9, 24, 25, 60}) {
        CAPTURE(n);
        plan_fits(fg::guess::up_to(n));
        plan_fits(fg::guess::between(5, 4 + n).priced(price).pay_last());
        plan_fits(fg::threshold::levels(n).max_fails(2));
        plan_fits(fg::threshold::levels(n).priced(price, 5).max_fails(3).max_probes(8).mirror());
    }
}

TEMPLATE_TEST_CASE("a game is solved and checked in the buffers that it asks for", "", TEST_GAMES) {
    constexpr std::size_t bytes = fg::workspace_bytes(TestType{});
    at_each_alignment(bytes, [](buffer given) {
        const auto solved = fg::solve(TestType{}, given);
        return solved.has_value() && std::ranges::equal(solved.value().remoteness_column(),
                                                        fg::solution<TestType>.remoteness_column());
    });
    check_fits(fg::solution<TestType>);
    check_fits(fg::solve(TestType{}, fg::allocating).value());
}

TEST_CASE("what would be refused needs no buffer, and diagnose gives its numbers") {
    const auto says = [](const fg::refusal& problem, error cause, std::int64_t number, std::int64_t limit) {
        return problem.cause == cause && problem.number == number && problem.limit == limit;
    };
    constexpr auto race = fg::race::moves(1, 2);
    STATIC_REQUIRE(!fg::diagnose(race, 100'000'001).refused());
    CHECK(says(fg::diagnose<fg::packed>(race, 100'000'001), error::past_limit, 100'000'001, 100'000'000));
    CHECK(says(fg::diagnose(fg::guess::rules{}, -4), error::below_first, -4, 1));
    CHECK(says(fg::diagnose(fg::guess::between(0, 10'000)), error::past_limit, 10'001, 10'000));
    CHECK(fg::workspace_bytes<fg::packed>(race, 100'000'001) == 0);
    CHECK(fg::workspace_bytes(fg::guess::rules{}, -4) == 0);
    CHECK(fg::workspace_bytes(fg::guess::up_to(0)) == 0);
}

TEST_CASE("workspace_bytes with no layout is enough for solve, and for one answer") {
    const auto is_enough = [](const auto& rules, int n) {
        std::vector<char> buffer(fg::workspace_bytes(rules, n));
        return fg::solve(rules, n, buffer).has_value() && fg::answer(rules, n, buffer).has_value();
    };
    CHECK(is_enough(fg::race::moves(1, 5, 7), 100'000));
    CHECK(is_enough(fg::race::moves(1, 5'000), 3));
    CHECK(is_enough(fg::guess::rules{}, 1'000));
    CHECK(fg::answer_bytes(fg::guess::rules{}, 1'000) == 1);

    constexpr auto squares = fg::tabulate<9>([](int n) { return n * n; });
    std::vector<char> buffer(fg::workspace_bytes(squares, 999));
    CHECK(fg::solve(squares, 999, buffer).value()[999] == 998'001);
}
