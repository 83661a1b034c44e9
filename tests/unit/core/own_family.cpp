// A family that lives wholly in a test. Its rules have a member that a subtraction game has too.
#include <foregone/heap.hpp>
#include <support/catch.hpp>

#include <algorithm>

namespace {

struct squares {
    using value_type = std::uint32_t;

    decltype(fg::heap::subtract(1, 2).removals) removals = fg::heap::subtract(1, 2).removals;

    constexpr std::uint32_t operator()(std::uint64_t n) const { return static_cast<std::uint32_t>(n * n); }

    static constexpr std::uint32_t first() { return 0; }
    static constexpr std::uint64_t largest(fg::detail::stage /*when*/) { return 1'000; }
    static constexpr fg::refusal problem() { return {}; }
};

} // namespace

template <>
struct fg::detail::solvers<squares> {
    static constexpr closed_form<squares> table(squares /*rules*/, std::uint32_t /*last*/) { return {}; }
    static constexpr closed_form<squares> answer(squares /*rules*/, std::uint64_t /*n*/) { return {}; }
};

TEST_CASE("a new family has its own values, and every verb") {
    constexpr auto table = fg::table<squares{}, 20>;
    STATIC_REQUIRE(fg::verified(table, [](auto n) { return n * n; }));
    CHECK(std::ranges::equal(fg::solve<fg::pieces>(squares{}, 20, fg::allocating).value(), table));
    CHECK(fg::with_fallback(table, fg::allocating)(1'000).value() == 1'000'000);
    CHECK(fg::answer(squares{}, 1'001, fg::allocating).error() == fg::error::past_limit);
}
