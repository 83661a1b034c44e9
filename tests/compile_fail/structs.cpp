#include <foregone/game.hpp>
#include <foregone/hana/positions.hpp>

namespace fg = foregone;

struct stock {
    BOOST_HANA_DEFINE_STRUCT(stock, (bool, open), (fg::bounded<0, 3>, apples));
};

static_assert(fg::position_number(stock{true, 3}).value() == 7);

// Its padding is empty.
struct built {
    fg::bounded<0, 5> left;
    bool open = false;

    constexpr built() = default;
    constexpr explicit built(int count) : left(count) {}
};
BOOST_HANA_ADAPT_STRUCT(built, left, open);

static_assert(fg::position_number(built(4)).value() == 4);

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

#ifdef CASE_too_wide // foregone: this struct has more than 2^64 values
struct wide { BOOST_HANA_DEFINE_STRUCT(wide, (uint64_t, board), (bool, second)); };
struct game { using position = wide; static constexpr wide start{}; static constexpr void moves(wide, auto&&) {} };
static_assert(fg::verified(fg::solution<game>));
#endif

#ifdef CASE_number_for_struct // foregone: the first argument of visit must be a position
struct game {
    using position = stock;
    static constexpr void moves(stock, auto&& visit) { visit(3); }
};
auto misuse = fg::solution<game>.outcome({});
#endif

#ifdef CASE_unlisted_field // foregone: this position has a member that Hana was not told of
struct turn { fg::bounded<0, 5> left; bool passed; };
BOOST_HANA_ADAPT_STRUCT(turn, left);
struct game { using position = turn; static constexpr void moves(turn, auto&&) {} };
static_assert(fg::verified(fg::solution<game>));
#endif

#ifdef CASE_unlisted_first_field // foregone: this position has a member that Hana was not told of
struct turn { bool passed; fg::bounded<0, 5> left; };
BOOST_HANA_ADAPT_STRUCT(turn, left);
auto misuse = fg::position_number(turn{});
#endif

#ifdef CASE_unlisted_beside_defined // foregone: this position has a member that Hana was not told of
struct turn { BOOST_HANA_DEFINE_STRUCT(turn, (bool, open)); bool passed; };
auto misuse = fg::position_number(turn{});
#endif

#ifdef CASE_unlisted_nested_field // foregone: this position has a member that Hana was not told of
struct hand { bool left; bool right; };
BOOST_HANA_ADAPT_STRUCT(hand, left);
struct turn { BOOST_HANA_DEFINE_STRUCT(turn, (hand, first)); };
auto misuse = fg::position_number(turn{});
#endif

#ifdef CASE_unlisted_inherited_field // foregone: this position has a member that Hana was not told of
struct turn : stock { bool passed; };
auto misuse = fg::position_number(turn{});
#endif

#ifdef CASE_unlisted_in_padding // foregone: this position has a member that Hana was not told of
struct turn { fg::bounded<0, 5> left; bool passed; constexpr turn() : passed() {} };
BOOST_HANA_ADAPT_STRUCT(turn, left);
struct game { using position = turn; static constexpr void moves(turn, auto&&) {} };
static_assert(fg::verified(fg::solution<game>));
#endif

#ifdef CASE_unlisted_in_padding_of_base // foregone: this position has a member that Hana was not told of
struct turn : built {};
BOOST_HANA_ADAPT_STRUCT(turn, left);
auto misuse = fg::position_number(turn{});
#endif

#ifdef CASE_unlisted_bit_field // member that Hana was not told of
struct turn { fg::bounded<0, 5> left; bool passed : 1; constexpr turn() : passed() {} };
BOOST_HANA_ADAPT_STRUCT(turn, left);
auto misuse = fg::position_number(turn{});
#endif

#ifdef CASE_padding_unknown // foregone: the padding of this struct could hide a member
struct turn { fg::bounded<0, 5> left; bool passed; turn() {} };
BOOST_HANA_ADAPT_STRUCT(turn, left);
auto misuse = fg::position_number(turn{});
#endif
// clang-format on
