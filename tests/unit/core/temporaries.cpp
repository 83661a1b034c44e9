// What is made from a temporary keeps it alive. ASan reports any that does not.
#include <foregone/heap.hpp>
#include <foregone/search.hpp>
#include <support/catch.hpp>
#include <support/games.hpp>

#include <algorithm>
#include <vector>

namespace {

std::vector<int> one_to_ten() {
    return {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
}

struct listed_amounts {
    std::vector<int> amounts = one_to_ten();
    std::uint32_t positions = 30;

    void moves(int from, auto&& visit) const {
        for (const int amount : amounts) {
            if (amount <= from) {
                visit(from - amount);
            }
        }
    }
};

auto solved_now(const auto&... subject) {
    return fg::solve(subject..., fg::allocating).value();
}

} // namespace

TEST_CASE("rules keep temporary prices") {
    const auto guessing = fg::guess::priced(one_to_ten());
    const auto paying = fg::guess::between(1, 10).priced(one_to_ten()).pay_last();
    const auto probing = fg::threshold::priced(one_to_ten(), one_to_ten()).max_fails(1);
    const auto mirrored = fg::threshold::levels(10).priced(one_to_ten(), one_to_ten()).max_fails(1).mirror();
    const auto sizes = fg::each_size(fg::guess::priced(one_to_ten()));
    const auto by_function =
        fg::guess::between(1, 10).priced([list = one_to_ten()](std::size_t x) { return list[x - 1]; });
    CHECK(solved_now(guessing).cost() == 16);
    CHECK(solved_now(paying).cost() == solved_now(fg::guess::between(1, 10).pay_last()).cost());
    CHECK(solved_now(probing).cost() == 55);
    CHECK(solved_now(mirrored).cost() == 55);
    CHECK(solved_now(sizes).at(10).value().cost == 16);
    CHECK(solved_now(by_function).cost() == 16);
}

TEST_CASE("a plan outlives its rules") {
    const auto plan = solved_now(fg::guess::priced(one_to_ten()));
    const auto sizes = solved_now(fg::each_size(fg::guess::priced(one_to_ten())));
    CHECK(fg::check_now(plan, fg::guess::between(1, 10), fg::allocating).ok);
    for (std::uint32_t n = 1; n <= 10; ++n) {
        CHECK(sizes.at(n).value().cost == fg::guess::costs<10>[n]);
    }
}

TEST_CASE("a cursor keeps a temporary plan") {
    auto linear = solved_now(fg::guess::up_to(10)).start();
    auto priced = solved_now(fg::guess::priced(one_to_ten())).start();
    auto probing = solved_now(fg::threshold::levels(10).max_fails(1)).start();
    CHECK((linear.guess() == 7 && linear.higher().value() == 9));
    CHECK((priced.guess() == 7 && priced.higher().value() == 9));
    CHECK((probing.probe() == 10 && probing.passed().value() == 9));
}

TEST_CASE("a column keeps a temporary solution") {
    std::uint32_t position = 0;
    for (const fg::outcome each : fg::solve(listed_amounts{}, fg::allocating).value().outcome_column()) {
        CHECK((each == fg::outcome::loss) == (position++ % 11 == 0));
    }
    CHECK(position == 30);

    const auto moves = solved_now(listed_amounts{}).move_column();
    const auto positions = solved_now(test::halving{}).position_column();
    const auto margins = solved_now(test::scoring{}).margin_column();
    CHECK(moves[15] == 3);
    CHECK(std::ranges::equal(positions, fg::solution<test::halving>.position_column()));
    CHECK(std::ranges::equal(margins, fg::solution<test::scoring>.margin_column()));
}

TEST_CASE("proposed keeps a temporary game and tables") {
    const auto right = fg::proposed(listed_amounts{}, solved_now(listed_amounts{}).outcome_column(),
                                    solved_now(listed_amounts{}).remoteness_column());
    const auto wrong = fg::proposed(listed_amounts{}, solved_now(listed_amounts{}).outcome_column(),
                                    solved_now(listed_amounts{}).move_column());
    CHECK(fg::check_now(right, fg::allocating).ok);
    CHECK(fg::check_now(wrong, fg::allocating).cause == fg::error::wrong_remoteness);
}

TEST_CASE("a sum keeps a temporary table and rules") {
    const auto own = fg::heap::sum(solved_now(fg::heap::subtract(one_to_ten()), 30));
    const auto given =
        fg::heap::sum(solved_now(fg::heap::subtract(one_to_ten()), 30), fg::heap::subtract(one_to_ten()));
    const int heaps[] = {22, 15};
    CHECK(own.grundy(heaps).value() == 4);
    CHECK(own.winning_move(heaps).value() == fg::heap::move{1, 11, 0});
    CHECK(given.winning_move(heaps).value() == fg::heap::move{1, 11, 0});
}
