// No index is narrowed on its way to a user's function: the last that fits is passed, and the next is
// refused.
#include <foregone/heap.hpp>
#include <foregone/io.hpp>
#include <support/catch.hpp>

#include <functional>
#include <limits>
#include <sstream>
#include <string>

namespace {

constexpr fg::error narrow = fg::error::narrow_parameter;
constexpr fg::error fine = fg::error::none;

template <class Index>
struct same_number {
    constexpr int operator()(Index n) const { return n; }
};

template <class Index>
constexpr std::uint32_t most = std::numeric_limits<Index>::max();

struct no_play {
    std::uint32_t positions;

    static void moves(std::uint32_t /*from*/, auto&& /*visit*/) {}
};

template <class Index>
struct narrow_moves : no_play {
    static void moves(Index /*from*/, auto&& /*visit*/) {}
};

template <class Index>
struct narrow_ending : no_play {
    static fg::outcome ending(Index /*at*/) { return fg::outcome::win; }
};

template <class Index>
struct narrow_canonical : no_play {
    static int canonical(Index at) { return at; }
};

} // namespace

#define NARROW_TYPES std::int8_t, std::uint8_t

TEMPLATE_TEST_CASE("a fallback stops where its function's parameter does", "", NARROW_TYPES, std::int16_t) {
    constexpr auto table = fg::tabulate<9>(same_number<TestType>{});
    const auto beyond = fg::with_fallback(table, fg::allocating);
    CHECK(beyond(most<TestType>).value() == int{most<TestType>});
    CHECK(beyond(most<TestType> + 1).error() == narrow);
    CHECK(fg::solve(table, most<TestType>, fg::allocating).error() == fine);
    CHECK(fg::solve(table, most<TestType> + 1, fg::allocating).error() == narrow);
}

TEMPLATE_TEST_CASE("an oracle is not asked past its parameter", "", NARROW_TYPES) {
    constexpr auto table =
        fg::tabulate<most<TestType> + 1>([](int n) { return int{static_cast<TestType>(n)}; });
    constexpr same_number<TestType> oracle;
    STATIC_REQUIRE(fg::verified(table, oracle, fg::range<0, most<TestType>>));
    STATIC_REQUIRE(fg::check(table, oracle).cause == narrow);
    CHECK(fg::check_now(table, oracle, fg::allocating).cause == narrow);
    CHECK(fg::check_now(table, std::function<int(TestType)>(oracle), fg::allocating).cause == narrow);
    int (*const pointer)(TestType) = [](TestType n) { return int{n}; };
    CHECK(fg::check_now(table, pointer, fg::allocating).cause == narrow);
}

TEST_CASE("an oracle is not asked past its parameter in an endless table") {
    constexpr auto table = fg::table<fg::race::moves(1), 20, fg::periodic>;
    constexpr auto far = fg::range<UINT32_MAX, std::uint64_t{UINT32_MAX} + 2>;
    STATIC_REQUIRE(fg::check(table, [](std::uint32_t n) { return n % 2 == 1; }, far).cause == narrow);
    STATIC_REQUIRE(fg::verified(table, [](auto n) { return n % 2 == 1; }, far));
}

TEMPLATE_TEST_CASE("prices and names are not asked past their parameter", "", NARROW_TYPES) {
    constexpr same_number<TestType> price;
    const auto name = [](TestType n) { return std::to_string(n); };
    for (const std::uint32_t last : {most<TestType>, most<TestType> + 1}) {
        const fg::error due = last == most<TestType> ? fine : narrow;
        const auto numbers = fg::guess::between(last - 3, last);
        const auto levels = fg::threshold::levels(last).max_fails(1);
        CHECK(fg::solve(numbers.priced(price), fg::allocating).error() == due);
        CHECK(fg::solve(levels.priced(price, 1), fg::allocating).error() == due);
        CHECK(fg::solve(levels.priced(1, price), fg::allocating).error() == due);

        const auto plan = fg::solve(numbers, fg::allocating).value();
        CHECK(fg::check_now(plan, numbers.priced(price), fg::allocating).cause == due);
        std::ostringstream out;
        CHECK(fg::write_dot(out, plan, name) == due);
        CHECK(out.str().empty() == (due == narrow));
    }
}

TEMPLATE_TEST_CASE("rules are not asked past their parameter", "", NARROW_TYPES) {
    for (const std::uint32_t last : {most<TestType>, most<TestType> + 1}) {
        const fg::error due = last == most<TestType> ? fine : narrow;
        CHECK(fg::solve(narrow_moves<TestType>{{last + 1}}, fg::allocating).error() == due);
        CHECK(fg::solve(narrow_ending<TestType>{{last + 1}}, fg::allocating).error() == due);
        CHECK(fg::solve(narrow_canonical<TestType>{{last + 1}}, fg::allocating).error() == due);
        CHECK(fg::measure(narrow_moves<TestType>{{last + 1}}, fg::allocating).error() == due);

        const auto zeros = fg::solve(fg::heap::subtract(999), last, fg::allocating).value();
        CHECK(fg::check_now(fg::proposed(narrow_moves<TestType>{{last + 1}}, zeros, zeros), fg::allocating)
                  .cause == due);

        constexpr fg::heap::rules<narrow_moves<TestType>> heap_rules;
        CHECK(fg::solve(heap_rules, last, fg::allocating).error() == due);
        CHECK(fg::answer(heap_rules, last, fg::allocating).error() == due);
        CHECK(fg::check_now(zeros, heap_rules, fg::allocating).cause == due);
        const std::uint32_t heaps[] = {last};
        CHECK(fg::heap::sum(zeros, heap_rules).best_move(heaps).error() ==
              (due == fine ? fg::error::game_over : due));
    }
}
