#include <foregone/game.hpp>
#include <foregone/hana/positions.hpp>

namespace fg = foregone;

struct stock {
    BOOST_HANA_DEFINE_STRUCT(stock, (bool, open), (fg::bounded<0, 3>, apples));
};

static_assert(fg::position_number(stock{true, 3}).value() == 7);

// clang-format off
#ifdef CASE_field_out_of_bounds // foregone: a field of a position is outside its bounds | apples | from_position<6>
struct game {
    using position = stock;
    static constexpr void moves(stock from, auto&& visit) { visit(stock{from.open, from.apples + 1}); }
};
auto misuse = fg::solution<game>.outcome({});
#endif

#ifdef CASE_unbounded_field // foregone: a field must be bounded<Low, High> | pears
struct loose { BOOST_HANA_DEFINE_STRUCT(loose, (int, pears)); };
auto misuse = fg::position_number(loose{});
#endif

#ifdef CASE_number_for_struct // foregone: the first argument of visit must be a position
struct game {
    using position = stock;
    static constexpr void moves(stock, auto&& visit) { visit(3); }
};
auto misuse = fg::solution<game>.outcome({});
#endif
// clang-format on
