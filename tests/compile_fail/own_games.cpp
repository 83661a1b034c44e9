#include <foregone/game.hpp>

namespace fg = foregone;

template <uint32_t Positions>
struct countdown {
    static constexpr uint32_t positions = Positions;

    static constexpr void moves(uint32_t from, auto&& visit) {
        if (from != 0) {
            visit(from - 1);
        }
    }
};

struct race : countdown<3> {
    static constexpr uint32_t start = 2;

    static constexpr bool goal(uint32_t at) { return at == 0; }
};

static_assert(fg::solution<countdown<9>>.remoteness(8) == 8);

// clang-format off
#ifdef CASE_no_positions // foregone: a game needs 'static constexpr uint32_t positions'
struct game { static constexpr void moves(uint32_t, auto&&) {} };
auto misuse = fg::solution<game>.outcome(0);
#endif

#ifdef CASE_no_moves // foregone: a game needs 'static constexpr void moves
struct game { static constexpr uint32_t positions = 3; };
auto misuse = fg::solution<game>.outcome(0);
#endif

#ifdef CASE_no_moves_at_run_time // foregone: a game needs 'static constexpr void moves
struct game { uint32_t positions = 3; };
auto misuse = fg::solve(game{}, fg::allocating);
#endif

#ifdef CASE_ending_of_another_type // foregone: ending(at) must give an outcome
struct game : countdown<3> { static constexpr bool ending(uint32_t) { return true; } };
auto misuse = fg::solution<game>.outcome(0);
#endif

#ifdef CASE_move_out_of_range // foregone: a move leads to a number that is not a position | offending_number<10> | from_position<8>
struct game : countdown<10> { static constexpr void moves(uint32_t from, auto&& visit) { visit(from + 2); } };
auto misuse = fg::solution<game>.outcome(0);
#endif

#ifdef CASE_start_out_of_range // foregone: start is not a position | offending_number<3>
struct game : countdown<3> { static constexpr uint32_t start = 3; };
auto misuse = fg::solution<game>.outcome(0);
#endif

#ifdef CASE_too_many_positions // foregone: the game has more positions than the stated limit | offending_number<200001> | limit_is<200000>
auto misuse = fg::solution<countdown<200'001>>.outcome(0);
#endif

#ifdef CASE_key_without_start // foregone: a game whose position is a key needs a 'start'
struct game { using position = uint64_t; static constexpr void moves(position, auto&&) {} };
auto misuse = fg::solution<game>.outcome(0);
#endif

#ifdef CASE_key_cut_short // foregone: a parameter of your function is too narrow
struct game { using position = uint64_t; static constexpr position start = 0; static constexpr void moves(uint32_t, auto&&) {} };
auto misuse = fg::solution<game>.outcome(0);
#endif

#ifdef CASE_repeated_label // foregone: two moves from this position have the same label | offending_number<7> | from_position<1>
struct game : countdown<2> { static constexpr void moves(uint32_t from, auto&& visit) { if (from) { visit(0, fg::label(7)); visit(0, fg::label(7)); } } };
auto misuse = fg::solution<game>.outcome(0);
#endif

#ifdef CASE_puzzle_without_goal // foregone: a puzzle needs 'static constexpr bool goal
static_assert(fg::puzzle<countdown<3>>.distance(2).value() == 2);
#endif

#ifdef CASE_puzzle_with_ending // foregone: a puzzle has a goal, and no ending
struct game : countdown<3> { static constexpr bool goal(uint32_t) { return true; } static constexpr fg::outcome ending(uint32_t) { return {}; } };
static_assert(fg::verified(fg::puzzle<game>));
#endif

#ifdef CASE_strategy_without_start // foregone: a strategy needs a game that has a 'start'
static_assert(fg::verified(fg::strategy<countdown<3>>) && fg::strategy<countdown<3>>.best_option(2).value().label == 0);
#endif

#ifdef CASE_odds_without_chance // foregone: an outcome may have odds(n) once, in a game with 'static constexpr bool chance = true'
struct game : countdown<2> { static constexpr void moves(uint32_t from, auto&& visit) { for (int i = 0; i != 2 && from; ++i) visit(0, fg::label(0), fg::odds(1)); } };
auto misuse = fg::solution<game>.best_label(1);
#endif

#ifdef CASE_odds_without_label // foregone: an outcome with odds(n) needs the label(n) of its move
struct game : countdown<2> { static constexpr bool chance = true; static constexpr void moves(uint32_t from, auto&& visit) { if (from) visit(0, fg::odds(1)); } };
auto misuse = fg::solution<game>.win_chance(1);
#endif

#ifdef CASE_odds_of_zero // foregone: the odds of an outcome must be at least 1 | offending_number<0> | from_position<1>
struct game : countdown<2> { static constexpr bool chance = true; static constexpr void moves(uint32_t from, auto&& visit) { if (from) visit(0, fg::label(0), fg::odds(0)); } };
static_assert(fg::verified(fg::strategy<game>));
auto misuse = fg::solution<game>.win_chance(1);
#endif

#ifdef CASE_chance_with_a_score // foregone: a game with chance has no score
struct game : countdown<2> { static constexpr bool chance = true, scored = true; };
auto misuse = fg::solution<game>.win_chance(1);
#endif

#ifdef CASE_next_position_by_chance // foregone: a move with chance has no one next position
struct game : countdown<2> { static constexpr bool chance = true; };
auto misuse = fg::solution<game>.best_move(1);
#endif

#ifdef CASE_game_or_puzzle // foregone: rules with a 'goal' could be a puzzle or a game for two
auto misuse = fg::solve(race{}, fg::allocating).value().best_move(2);
auto others = fg::measure(race{}, fg::allocating).value().moves + fg::diagnose(race{}, fg::allocating).number;
char buffer[fg::workspace_bytes(race{})];
static_assert(fg::measured<race>.positions == fg::strategy<race>.bytes());
#endif

#ifdef CASE_game_or_puzzle_without_start // foregone: rules with a 'goal' could be a puzzle or a game for two
struct game : countdown<3> { int goal(uint32_t at) { return at == 0; } };
auto misuse = fg::solve(game{}, fg::allocating);
#endif

#ifdef CASE_points_in_a_puzzle // foregone: a puzzle has no score
struct game : race { static constexpr void moves(uint32_t, auto&& visit) { visit(0, fg::points(1)); } };
auto misuse = fg::puzzle<game>.distance(2);
#endif

#ifdef CASE_strategy_after_a_mistake // foregone: a move leads to a number that is not a position
struct game : countdown<3> { static constexpr uint32_t start = 0; static constexpr void moves(uint32_t, auto&& visit) { visit(7); } };
static_assert(fg::verified(fg::strategy<game>));
auto misuse = fg::strategy<game>.best_move(0).value() + fg::strategy<game>.bytes();
#endif

#ifdef CASE_scored_cycle // foregone: a scored game must always end
struct game : countdown<2> {
    static constexpr bool scored = true;
    static constexpr void moves(uint32_t from, auto&& visit) { visit(1 - from, fg::points(1)); }
};
auto misuse = fg::solution<game>.margin(0);
#endif

#ifdef CASE_points_unscored // foregone: a move may have points(n) once
struct game : countdown<2> { static constexpr void moves(uint32_t, auto&& visit) { visit(0, fg::points(1)); } };
auto misuse = fg::solution<game>.outcome(0);
#endif

#ifdef CASE_rules_not_constant // foregone: your function is not a constant expression | offending_number<5>
struct game : countdown<9> { static constexpr void moves(uint32_t from, auto&& visit) { visit(4 / (5 - from)); } };
auto misuse = fg::solution<game>.outcome(0);
#endif

#ifdef CASE_rules_not_constant_late // foregone: your function is not a constant expression | offending_number<4000>
struct game : countdown<5'000> { static constexpr bool costly = true; static constexpr void moves(uint32_t from, auto&& visit) { visit(4 / (4'000 - from)); } };
auto misuse = fg::solution<game>.outcome(0);
#endif

#ifdef CASE_untried_slice // foregone_if_this_passes_a_limit_give_the_game_static_constexpr_bool_costly_true | ...
struct game : countdown<5'000> { static constexpr void moves(uint32_t from, auto&& visit) { visit(4 / (2'000 - from)); } };
auto misuse = fg::solution<game>.outcome(0);
#endif

#ifdef CASE_unstored_position // foregone_position_is_not_in_the_solution | ...
struct game : countdown<9> { static constexpr uint32_t start = 3; };
constexpr auto misuse = fg::solution<game>.outcome(4);
#endif

#ifdef CASE_struct_without_hana // foregone: a struct position needs <foregone/hana.hpp>
struct game { struct position { int x; }; static constexpr void moves(position, auto&&) {} };
auto misuse = fg::solution<game>.size();
#endif

#ifdef CASE_wrong_remoteness // foregone: the remoteness does not follow from the rules | at_index<2> | got<7 | expected<2
constexpr fg::outcome outcomes[] = {fg::outcome::loss, fg::outcome::win, fg::outcome::loss};
constexpr int plies[] = {0, 1, 7};
static_assert(fg::verified(fg::proposed(countdown<3>{}, fg::adopt<outcomes>, fg::adopt<plies>)));
#endif

#ifdef CASE_three_players // foregone: a game is solved for two players | offending_number<3>
struct game : countdown<3> { static constexpr int players = 3; };
static_assert(fg::solution<game>.outcome(0) == fg::outcome::draw);
#endif

#ifdef CASE_players_as_enumerator // foregone: a game is solved for two players
struct game : countdown<3> { enum { players = 3 }; };
static_assert(fg::solution<game>.outcome(0) == fg::outcome::draw);
#endif

#ifdef CASE_misere // foregone: misere is not read
struct game : countdown<3> { static constexpr bool misere = true; };
static_assert(fg::solution<game>.outcome(0) == fg::outcome::draw);
#endif

#ifdef CASE_misere_as_data // foregone: misere is not read
struct game : countdown<3> { bool misere = true; };
auto misuse = fg::solve(game{}, fg::allocating);
#endif

#ifdef CASE_private_ending // foregone: ending(at) must give an outcome
class game : public countdown<3> { static constexpr fg::outcome ending(uint32_t) { return fg::outcome::win; } };
static_assert(fg::solution<game>.outcome(0) == fg::outcome::draw);
#endif

#ifdef CASE_ending_as_constant // foregone: ending(at) must give an outcome
struct game : countdown<3> { static constexpr fg::outcome ending = fg::outcome::win; };
static_assert(fg::solution<game>.outcome(0) == fg::outcome::draw);
#endif

#ifdef CASE_ending_of_two_parameters // foregone: ending(at) must give an outcome
struct game : countdown<3> { static constexpr fg::outcome ending(auto, auto) { return fg::outcome::win; } };
static_assert(fg::solution<game>.outcome(0) == fg::outcome::draw);
#endif

#ifdef CASE_ending_not_const // foregone: ending(at) must give an outcome
struct game : countdown<3> { fg::outcome ending(uint32_t) { return fg::outcome::win; } };
auto misuse = fg::solve(game{}, fg::allocating).value().outcome(0);
#endif

#ifdef CASE_private_scored // foregone: scored must be a public bool
class game : public countdown<3> { static constexpr bool scored = true; };
static_assert(fg::solution<game>.outcome(0) == fg::outcome::draw);
#endif

#ifdef CASE_moves_not_const // foregone: a game's moves must be const or static
struct game { uint32_t positions = 3; void moves(uint32_t, auto&&) {} };
auto misuse = fg::solve(game{}, fg::allocating).value().outcome(0);
#endif

#ifdef CASE_game_with_data // foregone: at compile time a game's members must be static
struct game : countdown<3> { int rule = 0; };
static_assert(fg::solution<game>.outcome(0) == fg::outcome::draw);
#endif

#ifdef CASE_verified_after_a_mistake // foregone: a move leads to a number that is not a position
struct game : countdown<3> { static constexpr void moves(uint32_t, auto&& visit) { visit(7); } };
static_assert(fg::verified(fg::solution<game>));
#endif

#ifdef CASE_asserted_after_a_mistake // foregone: a move leads to a number that is not a position | ...
struct game : countdown<3> { static constexpr void moves(uint32_t, auto&& visit) { visit(7); } };
static_assert(fg::solution<game>.outcome(0) == fg::outcome::draw);
#endif
// clang-format on
