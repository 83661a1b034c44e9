#include <foregone/heap.hpp>

namespace fg = foregone;

struct stays {
    static constexpr void moves(uint32_t n, auto&& leave) {
        if (n == 7) {
            leave(n);
        }
    }
};

static_assert(fg::table<fg::heap::rules<stays>{}, 6>[6] == 0);

#ifdef CASE_bad_digit // foregone: this character does not belong in an octal code | offending_character<'8'> | at_place<4>
auto misuse = fg::table<fg::heap::octal("0.78"), 10>[1];
#endif

#ifdef CASE_empty_code // foregone: the octal code has no digit
auto misuse = fg::table<fg::heap::octal(""), 10>[1];
#endif

#ifdef CASE_unproved_period // foregone: no period was proved within the limit | offending_number<30>
auto misuse = fg::table<fg::heap::octal("0.77"), 30, fg::periodic>[1];
#endif

#ifdef CASE_octal_too_large // foregone: the size is past the stated limit | limit_is<8000>
auto misuse = fg::table<fg::heap::octal("0.77"), 8'001>[1];
#endif

#ifdef CASE_heap_not_smaller // foregone: a move from this heap leaves one that is negative or not smaller | offending_number<7>
auto misuse = fg::table<fg::heap::rules<stays>{}, 10>[1];
#endif

#ifdef CASE_not_a_heap_rule // foregone: a heap rule needs static constexpr void moves
struct empty {};
auto misuse = fg::table<fg::heap::rules<empty>{}, 10>[1];
#endif

#ifdef CASE_sum_without_rules // foregone: this table has no heap rules
constexpr int heaps[] = {1, 2};
auto misuse = fg::heap::sum(fg::adopt<heaps>).winning_move(heaps);
#endif

#ifdef CASE_one_player // foregone: a game needs at least 2 players | offending_number<1>
auto misuse = fg::table<fg::divisor::rules{}.players(1), 10>[1];
#endif

#ifdef CASE_too_many_entries // foregone: the list has more moves than the stated limit | offending_number<15> | limit_is<14>
auto misuse = fg::table<fg::race::once(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1), 10>[1];
#endif

// clang-format off
#ifdef CASE_three_players // foregone: a game is solved for two players | offending_number<3>
struct game : stays { static constexpr int players = 3; };
static_assert(fg::table<fg::heap::rules<game>{}, 5>[3] == 9);
#endif

#ifdef CASE_misere // foregone: with Grundy values whoever cannot move loses
struct game : stays { static constexpr bool misere = true; };
static_assert(fg::table<fg::heap::rules<game>{}, 5>[3] == 9);
#endif

#ifdef CASE_ending // foregone: with Grundy values whoever cannot move loses
struct game : stays { static constexpr fg::outcome ending(uint32_t) { return fg::outcome::win; } };
static_assert(fg::table<fg::heap::rules<game>{}, 5>[3] == 9);
#endif

#ifdef CASE_scored // foregone: with Grundy values whoever cannot move loses
struct game : stays { static constexpr bool scored = true; };
static_assert(fg::table<fg::heap::rules<game>{}, 5>[3] == 9);
#endif

#ifdef CASE_verified_without_a_period // foregone: no period was proved within the limit
static_assert(fg::verified(fg::table<fg::heap::octal("0.77"), 30, fg::periodic>));
#endif

#ifdef CASE_asserted_without_a_period // foregone: no period was proved within the limit | ...
static_assert(fg::table<fg::heap::octal("0.77"), 30, fg::periodic>[11] == 6);
#endif
// clang-format on
