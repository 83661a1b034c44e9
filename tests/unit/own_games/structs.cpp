#include <foregone/hana.hpp>
#include <games/kalah.hpp>
#include <support/catch.hpp>

#include <algorithm>
#include <array>
#include <set>
#include <string>

using fg::bounded;
using fg::error;

namespace {

enum class colour : std::uint8_t { red = 2, green, blue };

struct corner {
    BOOST_HANA_DEFINE_STRUCT(corner, (bool, left), (bool, top));
};

struct every_kind {
    BOOST_HANA_DEFINE_STRUCT(every_kind, (bounded<-2, 1>, level), (bounded<colour::red, colour::blue>, paint),
                             (std::array<bounded<1, 2>, 3>, dice), (corner, place));
};

/// Wythoff's game: take from one heap, or equally from both.
struct wythoff {
    struct position {
        BOOST_HANA_DEFINE_STRUCT(position, (bounded<0, 13>, left), (bounded<0, 13>, right));
    };

    static constexpr position canonical(const position& at) {
        return at.left <= at.right ? at : position{at.right, at.left};
    }

    static constexpr void moves(const position& from, auto&& visit) {
        for (int taken = 1; taken <= from.left || taken <= from.right; ++taken) {
            for (const position to :
                 {position{from.left - taken, from.right}, position{from.left, from.right - taken},
                  position{from.left - taken, from.right - taken}}) {
                if (to.left >= 0 && to.right >= 0) {
                    visit(to);
                }
            }
        }
    }
};

/// Every 64-bit number is one of its values.
struct full_width {
    BOOST_HANA_DEFINE_STRUCT(full_width, (std::uint8_t, low), (std::array<std::uint16_t, 3>, middle),
                             (bounded<0, 255>, high));
};

/// From the largest number, `high` counts down to 252, or strays up.
template <int Step>
struct topmost {
    using position = full_width;
    static constexpr position start{255, {65'535, 65'535, 65'535}, 255};

    static constexpr void moves(position from, auto&& visit) {
        if ((from.high += Step) > 251) {
            visit(from);
        }
    }
};

struct overgrown {
    using position = wythoff::position;

    static constexpr void moves(const position& from, auto&& visit) {
        visit(position{from.left, from.right + 1});
    }
};

} // namespace

TEST_CASE("every value of a struct has its own number") {
    constexpr std::uint32_t count = 4 * 3 * 8 * 4;
    std::set<std::array<int, 7>> seen;
    for (std::uint32_t number = 0; number != count; ++number) {
        const every_kind at = fg::position_from<every_kind>(number).value();
        REQUIRE(fg::position_number(at).value() == number);
        seen.insert({at.level, static_cast<int>(at.paint.value), at.dice[0], at.dice[1], at.dice[2],
                     static_cast<int>(at.place.left), static_cast<int>(at.place.top)});
    }
    CHECK(seen.size() == count);
    CHECK(fg::position_from<every_kind>(count).error() == error::past_last);
}

TEST_CASE("a field that is out of bounds is named") {
    const auto field_after = [](auto change) {
        every_kind at{};
        change(at);
        CHECK(fg::position_number(at).error() == error::field_out_of_range);
        return std::string(fg::offending_field(at));
    };
    CHECK(field_after([](every_kind& at) { --at.level; }) == "level");
    CHECK(field_after([](every_kind& at) { at.level = std::int64_t{1} << 32U; }) == "level");
    CHECK(field_after([](every_kind& at) { at.paint = colour{}; }) == "paint");
    CHECK(field_after([](every_kind& at) { at.dice[2] += 2; }) == "dice");

    const fg::game_mistake mistake = fg::diagnose(overgrown{}, fg::allocating);
    CHECK(std::string(mistake.field) == "right");
    CHECK(fg::position_from<wythoff::position>(mistake.position).value().right == 13);
}

TEST_CASE("a struct may use all 64 bits, and its fields are still checked") {
    STATIC_REQUIRE(fg::position_number(topmost<1>::start).value() == UINT64_MAX);
    STATIC_REQUIRE(fg::position_number(full_width{1, {2, 0, 3}, 4}).value() == 0x04'0003'0000'0002'01);
    STATIC_REQUIRE(fg::position_from<full_width>(0x04'0003'0000'0002'01).value().middle[2] == 3);
    constexpr auto solved = fg::solution<topmost<-1>>;
    STATIC_REQUIRE((fg::verified(solved) && solved.size() == 4 && solved.position_column()[3] == UINT64_MAX));
    CHECK(solved.remoteness(topmost<-1>::start) == 3);
    CHECK(solved.at(full_width{}).error() == error::not_stored);
    CHECK(std::string(fg::diagnose(topmost<1>{}, fg::allocating).field) == "high");
}

TEST_CASE("Kalah is solved over the positions that play reaches, and its moves say what they do") {
    using rules = games::kalah<3, 3>;
    const auto solved = fg::solve(rules{}, fg::allocating).value();
    CHECK(solved.size() == 7'779);
    const auto player = fg::strategy_of(solved, fg::allocating).value();
    CHECK(fg::check_now(player, fg::allocating).ok);
    // Each pit reaches the store, and only the first ends there.
    std::uint32_t pit = 0;
    solved.for_each_option(rules::start, [&](const fg::game_option<rules::position>& each) {
        CHECK((each.label == pit && each.points == 1 && each.again == (pit == 0)));
        ++pit;
    });
    CHECK(pit == 3);
    const auto best = solved.best_option(rules::start).value();
    CHECK(solved.margin(rules::start) == best.points + (best.again ? 1 : -1) * solved.margin(best.move));
}

// The losing pairs are OEIS A000201 and A001950.
TEST_CASE("a table is queried with the struct, in either orientation") {
    constexpr auto solved = fg::solution<wythoff>;
    STATIC_REQUIRE(fg::verified(solved));
    STATIC_REQUIRE(solved.size() == 14 * 15 / 2);
    const std::set<std::pair<int, int>> losing{{0, 0}, {1, 2}, {3, 5}, {4, 7}, {6, 10}, {8, 13}};
    for (int left = 0; left <= 13; ++left) {
        for (int right = 0; right <= 13; ++right) {
            REQUIRE((solved.outcome({left, right}) == fg::outcome::loss) ==
                    losing.contains(std::minmax(left, right)));
        }
    }
    const wythoff::position next = solved.best_move({13, 4}).value();
    CHECK((next.left == 7 && next.right == 4));
    CHECK(solved.at({14, 0}).error() == error::field_out_of_range);
}
