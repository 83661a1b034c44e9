#include "brute_force.hpp"

#include <foregone/heap.hpp>
#include <foregone/solve.hpp>

#include <array>
#include <map>
#include <numeric>
#include <string_view>

using fg::heap::octal;
using fg::heap::subtract;
using numbers = std::vector<std::uint32_t>;

namespace {

struct squares {
    static constexpr void moves(std::uint32_t n, auto&& leave) {
        for (std::uint32_t root = 1; root * root <= n; ++root) {
            leave(n - root * root);
        }
    }
};

struct unequal_splits {
    static constexpr void moves(std::uint32_t n, auto&& leave) {
        for (std::uint32_t low = 1; 2 * low < n; ++low) {
            leave(low, n - low);
        }
    }
};

struct nim {
    static constexpr void moves(std::uint32_t n, auto&& leave) {
        for (std::uint32_t left = 0; left != n; ++left) {
            leave(left);
        }
    }
};

template <int Change>
struct wrong_at_5 {
    static constexpr void moves(std::uint32_t n, auto&& leave) {
        if (n == 5) {
            leave(5 + Change);
        }
    }
};

/// The game tree of a sum, with no Grundy values.
bool sum_wins(const std::string& code, numbers heaps, std::map<numbers, bool>& memo) {
    std::erase(heaps, 0);
    std::sort(heaps.begin(), heaps.end());
    if (const auto known = memo.find(heaps); known != memo.end()) {
        return known->second;
    }
    for (std::size_t i = 0; i != heaps.size(); ++i) {
        for (const auto& [left, right] : test::octal_moves(code, heaps[i])) {
            numbers next = heaps;
            next[i] = left;
            next.push_back(right);
            if (!sum_wins(code, next, memo)) {
                return memo[heaps] = true;
            }
        }
    }
    return memo[heaps] = false;
}

template <class Size>
std::vector<Size> after(std::vector<Size> heaps, const fg::heap::move& move) {
    heaps[move.index] = static_cast<Size>(move.left);
    heaps.push_back(static_cast<Size>(move.right));
    return heaps;
}

constexpr auto kayles = fg::table<octal("0.77"), 200, fg::periodic>;
constexpr std::array<std::uint8_t, 8> kayles_copy{0, 1, 2, 3, 1, 4, 3, 2};
constexpr std::array<std::uint8_t, 8> kayles_miscopied{0, 1, 2, 3, 1, 5, 3, 2};

} // namespace

// From tczajka/octal-games (TrivialGames.md) and OEIS A002187, A014586 and A002188.
TEST_CASE("compiled tables have the published Grundy values") {
    CHECK(test::values_of(kayles, 39) == numbers{0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1, 4, 3, 2,
                                                 1, 4, 6, 7, 4, 1, 2, 8, 5, 4, 7, 2, 1, 8, 6, 7, 4, 1, 2, 3});
    CHECK(test::values_of(fg::table<octal(".137"), 39>, 39) ==
          numbers{0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2, 2, 3, 3,
                  0, 1, 1, 3, 0, 2, 1, 1, 0, 4, 5, 2, 7, 4, 0, 1, 1, 2, 0, 3});
    CHECK(test::values_of(fg::table<fg::heap::rules<squares>{}, 39>, 39) ==
          numbers{0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 0, 1, 0, 1, 2,
                  0, 1, 0, 1, 2, 3, 2, 3, 4, 5, 3, 2, 3, 4, 0, 1, 2, 3, 2, 0});
    CHECK(test::values_of(fg::table<fg::heap::rules<unequal_splits>{}, 39>, 39) ==
          numbers{0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3,
                  0, 4, 3, 0, 4, 3, 0, 4, 1, 2, 3, 1, 2, 4, 1, 2, 4, 1, 2, 4});
    STATIC_REQUIRE(kayles.bytes() < 100);
    STATIC_REQUIRE(kayles[UINT64_MAX] == kayles[72 + UINT64_MAX % 12]);
    STATIC_REQUIRE(fg::verified(fg::table<fg::heap::rules<squares>{}, 39>));
    STATIC_REQUIRE(fg::verified(fg::table<subtract(2, 4, 7), 50, fg::periodic>));
}

TEST_CASE("equal rules share a table") {
    STATIC_REQUIRE(
        std::is_same_v<decltype(fg::table<octal("0.770"), 9>), decltype(fg::table<octal(".77"), 9>)>);
    STATIC_REQUIRE(
        std::is_same_v<decltype(fg::table<subtract(4, 2, 4), 9>), decltype(fg::table<subtract(2, 4), 9>)>);
}

TEST_CASE("random octal games match the definition") {
    test::seeded random(1);
    for (int trial = 0; trial != 150; ++trial) {
        const std::string code = test::random_code(random, trial % 10 == 0 ? 31 : 4);
        const std::uint32_t last = random.between(0, trial % 5 == 1 ? 400 : 140);
        CAPTURE(code, last);
        const numbers expected =
            test::grundy_values(last, [&](std::uint32_t n) { return test::octal_moves(code, n); });
        REQUIRE(test::values_of(fg::solve(octal(code), last, fg::allocating).value(), last) == expected);
        REQUIRE(fg::answer(octal(code), last, fg::allocating).value() == expected.back());
    }
}

TEST_CASE("every three-digit octal game passes the checker", "[.slow]") {
    for (int digits = 0; digits != 1024; ++digits) {
        std::string code = digits < 512 ? "0." : "4.";
        for (const int shift : {6, 3, 0}) {
            code += static_cast<char>('0' + (digits >> shift & 7));
        }
        CAPTURE(code);
        REQUIRE(fg::check_now(fg::solve(octal(code), 1'100, fg::allocating).value(), fg::allocating).ok);
    }
}

TEST_CASE("subtraction games match the definition, with values above 64 too") {
    test::seeded random(2);
    for (int trial = 0; trial != 60; ++trial) {
        const numbers amounts =
            test::random_amounts(random, trial % 10 == 0 ? 250 : 5, trial % 10 == 0 ? 90 : 40);
        CAPTURE(amounts);
        const numbers expected = test::grundy_values(300, [&](std::uint32_t n) {
            test::leavings moves;
            for (const std::uint32_t amount : amounts) {
                if (amount <= n) {
                    moves.emplace_back(n - amount, 0);
                }
            }
            return moves;
        });
        REQUIRE(test::values_of(fg::solve(subtract(amounts), 300, fg::allocating).value(), 300) == expected);
    }
    numbers first_256(256);
    std::iota(first_256.begin(), first_256.end(), 1);
    CHECK(fg::answer(subtract(first_256), 257 * 1'000'000ULL + 256, fg::allocating).value() == 256);
}

TEST_CASE("a user's rule may have large values, and may not leave a heap that is no smaller") {
    const auto heaps = fg::solve(fg::heap::rules<nim>{}, 200, fg::allocating).value();
    CHECK(fg::check_now(heaps, [](auto n) { return n; }, fg::allocating).ok);
    CHECK(fg::check_now(heaps, fg::allocating).ok);
    CHECK(fg::answer(fg::heap::rules<wrong_at_5<0>>{}, 9, fg::allocating).error() ==
          fg::error::heap_not_smaller);
    CHECK(fg::answer(fg::heap::rules<wrong_at_5<-6>>{}, 9, fg::allocating).error() ==
          fg::error::heap_not_smaller);
    CHECK(fg::answer(fg::heap::rules<nim>{}, 1'000'001, fg::allocating).error() == fg::error::past_limit);
}

TEST_CASE("a malformed code is refused with its character and place") {
    for (const auto& [code, place] :
         {std::pair{"0.78", 4}, {"1.7", 1}, {"077", 2}, {"0.7.", 4}, {" 0.7", 1}, {"x", 1}}) {
        const auto problem = octal(code).problem();
        CHECK(problem.cause == fg::error::bad_octal_code);
        CHECK(problem.limit == place);
        CHECK(problem.number == code[place - 1]);
    }
    CHECK(octal(std::string_view("0.7\0", 4)).problem().cause == fg::error::bad_octal_code);
    CHECK(fg::answer(octal(""), 1, fg::allocating).error() == fg::error::empty_code);
    CHECK(fg::answer(octal("."), 1, fg::allocating).error() == fg::error::empty_code);
    CHECK(fg::answer(octal("0." + std::string(32, '3')), 1, fg::allocating).error() ==
          fg::error::code_too_long);
    CHECK(fg::answer(octal("0." + std::string(31, '3')), 31, fg::allocating).value() == 31);
}

TEST_CASE("the checker rejects a wrong Grundy value") {
    STATIC_REQUIRE(fg::verified(fg::adopt<kayles_copy>, fg::by_rules<octal("0.77")>));
    constexpr auto found = fg::check(fg::adopt<kayles_miscopied>, fg::by_rules<octal("0.77")>);
    STATIC_REQUIRE((!found.ok && found.index == 5 && found.got == 5 && found.expected == 4));
    CHECK_FALSE(fg::check_now(kayles, octal("0.7704"), fg::allocating).ok);
    CHECK(fg::check_now(kayles, fg::allocating).ok);
}

TEST_CASE("the fallback solves past a table in exactly the stated buffer") {
    constexpr auto table = fg::table<octal(".137"), 39>;
    std::vector<char> buffer(fg::workspace_bytes(table, 500));
    const auto whole = fg::solve(octal(".137"), 500, fg::allocating).value();
    for (const int n : {39, 40, 128, 500}) {
        CHECK(fg::with_fallback(table, buffer)(n).value() == whole[n]);
    }
    buffer.pop_back();
    CHECK(fg::with_fallback(table, buffer)(500).error() == fg::error::workspace_too_small);
}

TEST_CASE("sums match the game tree") {
    test::seeded random(3);
    for (int trial = 0; trial != 150; ++trial) {
        const std::string code = test::random_code(random, 3);
        const numbers heaps = test::random_amounts(random, 3, 7);
        CAPTURE(code, heaps);
        const auto table = fg::solve(octal(code), 7, fg::allocating).value();
        const auto game = fg::heap::sum(table);
        std::map<numbers, bool> memo;
        const bool wins = sum_wins(code, heaps, memo);
        REQUIRE((game.grundy(heaps).value() != 0) == wins);
        REQUIRE(game.winning_move(heaps).has_value() == wins);
        std::size_t unlisted = 0;
        for (const std::uint32_t size : heaps) {
            unlisted += test::octal_moves(code, size).size();
        }
        REQUIRE(game.best_move(heaps).error() == (unlisted == 0 ? fg::error::game_over : fg::error::none));
        bool best_is_listed = unlisted == 0;
        game.for_each_option(heaps, [&](const fg::option<fg::heap::move>& each) {
            const test::leavings legal = test::octal_moves(code, heaps[each.move.index]);
            REQUIRE(std::count(legal.begin(), legal.end(),
                               test::leavings::value_type(each.move.left, each.move.right)) == 1);
            REQUIRE((each.outcome == fg::outcome::win) == !sum_wins(code, after(heaps, each.move), memo));
            best_is_listed |=
                each.move == game.best_move(heaps).value() && (each.outcome == fg::outcome::win) == wins;
            --unlisted;
        });
        REQUIRE((unlisted == 0 && best_is_listed));
    }
}

TEST_CASE("sums play 64-bit heaps, tables with no rules, and refuse heaps outside the table") {
    constexpr auto game = fg::heap::sum(kayles);
    test::seeded random(4);
    for (int trial = 0; trial != 200; ++trial) {
        const std::vector<std::uint64_t> heaps{random.any(), random.any(), random.between(0, 90)};
        if (game.grundy(heaps).value() != 0) {
            REQUIRE(game.grundy(after(heaps, game.winning_move(heaps).value())).value() == 0);
        }
    }
    CHECK(game.for_each_option(std::array{UINT64_MAX}, [](auto) {}) == fg::error::past_limit);
    CHECK(fg::choose_move(game, std::array{3, 4}, 100, 7).value() ==
          game.winning_move(std::array{3, 4}).value());
    CHECK(game.grundy(std::array{3, -1}).error() == fg::error::below_first);

    constexpr auto copied = fg::heap::sum(fg::adopt<kayles_copy>, octal("0.77"));
    STATIC_REQUIRE(copied.winning_move(std::array{7}).value() == fg::heap::move{0, 4, 1});
    STATIC_REQUIRE(copied.winning_move(std::array{8}).error() == fg::error::past_last);
    STATIC_REQUIRE(fg::heap::sum(fg::adopt<kayles_copy>).grundy(std::array{3, 5}).value() == 7);
    constexpr auto splitting = fg::heap::sum(fg::table<fg::heap::rules<unequal_splits>{}, 39>);
    STATIC_REQUIRE(splitting.winning_move(std::array{3}).value() == fg::heap::move{0, 2, 1});
}
