// hana.hpp alone: the catalogue, structs as positions and the fold method.
#include <foregone/hana.hpp>

#include "expect.hpp"

#include <array>
#include <string>

namespace fg = foregone;
using fg::error;

namespace {

// Take up to twice what was last taken.
struct fibonacci_nim {
    struct position {
        BOOST_HANA_DEFINE_STRUCT(position, (fg::bounded<0, 12>, left), (fg::bounded<0, 24>, most));
    };
    static constexpr position start{12, 11};

    static constexpr void moves(const position& from, auto&& visit) {
        for (int taken = 1; taken <= from.left && taken <= from.most; ++taken) {
            visit(position{from.left - taken, 2 * taken});
        }
    }
};

using nim_position = fibonacci_nim::position;
constexpr auto nim = fg::solution<fibonacci_nim>;
static_assert(fg::verified(nim) && nim.outcome({12, 11}) == fg::outcome::win &&
              nim.best_move({12, 11}).value().left == 11);
static_assert(fg::position_number(nim_position{3, 2}).value() == 3 + 13 * 2);
static_assert(fg::position_from<nim_position>(29).value().left == 3 &&
              fg::position_from<nim_position>(29).value().most == 2);
static_assert(fg::position_number(nim_position{13, 2}).error() == error::field_out_of_range &&
              !fg::position_from<nim_position>(325).has_value());

enum class mark : uint8_t { empty, cross, nought };
using square = fg::bounded<mark::empty, mark::nought>;

struct turn {
    BOOST_HANA_DEFINE_STRUCT(turn, (bool, second));
};

struct board {
    BOOST_HANA_DEFINE_STRUCT(board, (std::array<square, 2>, squares), (turn, mover));
};

static_assert(fg::position_number(board{{mark::cross, mark::nought}, {true}}).value() == 1 + 3 * 2 + 9);

struct overflowing {
    struct position {
        BOOST_HANA_DEFINE_STRUCT(position, (fg::bounded<0, 3>, count));
    };

    static constexpr void moves(position from, auto&& visit) {
        ++from.count;
        visit(from);
    }
};

constexpr fg::catalogue tables{
    fg::named<"costs">(fg::guess::costs<100>)
        .against(fg::known<fg::entry{10, 16}>)
        .against(fg::known_sum<3>, fg::range<1, 3>),
    fg::named<"race">(fg::race::wins<100, 1, 5, 7>),
    fg::named<"plan">(fg::guess::plan<10>),
    fg::named<"nim">(nim),
};
static_assert(tables.get<"costs">()[100] == 400 && !tables.get<"race">()[10] &&
              tables.get<"plan">().cost() == 16);
static_assert(tables.verified() && tables.fits<512>());

static_assert(fg::verified(fg::reference::fold<fg::race::moves(1, 2), 20>,
                           [](auto n) { return n % 3 != 0; }));

} // namespace

int main() {
    std::string names;
    uint64_t bytes = 0;
    tables.for_each([&](auto name, auto table) {
        names.append(name).append(" ");
        bytes += table.bytes();
    });
    EXPECT(names == "costs race plan nim " && bytes == tables.bytes());

    EXPECT(std::string(fg::offending_field(nim_position{1, 25})) == "most");
    const auto mistake = fg::diagnose(overflowing{}, fg::allocating);
    EXPECT(mistake.cause == error::field_out_of_range && mistake.position == 3 &&
           std::string(mistake.field) == "count");
}
