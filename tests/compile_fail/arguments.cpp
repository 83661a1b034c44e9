// A wrong argument to each public call gets our sentence first.
#include <foregone/heap.hpp>
#include <foregone/io.hpp>
#include <foregone/reference.hpp>

#include <vector>

namespace fg = foregone;

extern std::ostream& out;
constexpr auto costs = fg::guess::costs<20>;
constexpr int numbers[] = {0, 1, 2};

struct game {
    static constexpr uint32_t positions = 3;

    static constexpr void moves(uint32_t /*from*/, auto&& /*visit*/) {}
};

// clang-format off
#ifdef CASE_range_as_oracle // foregone: a check takes a subject, an oracle and then range
static_assert(fg::verified(costs, fg::range<1, 10>));
#endif

#ifdef CASE_number_as_range // foregone: a check takes a subject, an oracle and then range
static_assert(fg::check(costs, costs, 10).ok);
#endif

#ifdef CASE_known_with_range // foregone: known values, plans, solutions, steps and grids take no range
static_assert(fg::verified(costs, fg::known<fg::entry{10, 16}>, fg::range<1, 10>));
#endif

#ifdef CASE_plan_with_range // foregone: known values, plans, solutions, steps and grids take no range
static_assert(fg::verified(fg::guess::plan<9>, {}, fg::range<1, 5>));
#endif

#ifdef CASE_solution_with_range // foregone: known values, plans, solutions, steps and grids take no range
auto misuse = fg::check_now(fg::solution<game>, {}, fg::range<0, 1>, fg::allocating);
#endif

#ifdef CASE_known_on_a_plan // foregone: this oracle cannot check this subject
static_assert(fg::verified(fg::guess::plan<9>, fg::known<fg::entry{1, 0}>));
#endif

#ifdef CASE_adopted_alone // foregone: this has no rules of its own
static_assert(fg::verified(fg::adopt<numbers>));
#endif

#ifdef CASE_oracle_of_doubles // foregone: this oracle cannot check this subject
static_assert(fg::verified(costs, [](auto n) { return n * 1.0; }));
#endif

#ifdef CASE_check_bytes // foregone: this oracle cannot check this subject | ...
auto misuse = fg::check_bytes(costs, 5);
#endif

#ifdef CASE_check_now // foregone: check_now takes | ...
auto misuse = fg::check_now(costs);
#endif

#ifdef CASE_by_rules // foregone: this oracle cannot check this subject | ...
static_assert(fg::verified(costs, fg::by_rules<5>));
#endif

#ifdef CASE_table // foregone: write table<rules, N, layout> | ...
auto misuse = fg::table<5, 10>;
#endif

#ifdef CASE_table_layout // foregone: write table<rules, N, layout> | ...
auto misuse = fg::table<fg::guess::rules{}, 10, int>;
#endif

#ifdef CASE_tabulate // foregone: tabulate needs a lambda | ...
auto misuse = fg::tabulate<10>(5);
#endif

#ifdef CASE_adopt // foregone: adopt needs an array
constexpr int five = 5;
auto misuse = fg::adopt<five>;
#endif

#ifdef CASE_index // foregone: this table takes one index for each coordinate
auto misuse = costs[1.5];
#endif

#ifdef CASE_random_byte // foregone: choose_move needs a random number of 15 bits or more
auto misuse = fg::choose_move(fg::race::wins<9, 1, 2>, 4, 50, uint8_t{7});
#endif

#ifdef CASE_rough_grundy_values // foregone: Grundy values must be exact
auto misuse = fg::heap::sum(fg::table<fg::heap::subtract(1, 2), 9, fg::within<1>>);
#endif

#ifdef CASE_at // foregone: this table takes one index for each coordinate
auto misuse = costs.at("1");
#endif

#ifdef CASE_winning_move // foregone: this argument must be an integer | ...
auto misuse = fg::race::wins<9, 1>.winning_move(1.5);
#endif

#ifdef CASE_best_move // foregone: this argument must be an integer | ...
auto misuse = fg::race::wins<9, 1>.best_move(1.5);
#endif

#ifdef CASE_plan // foregone: plan takes the rules of a search | ...
auto misuse = fg::plan<fg::guess::rules{}>;
#endif

#ifdef CASE_answer // foregone: answer takes | ...
auto misuse = fg::answer(fg::guess::rules{}, 10);
#endif

#ifdef CASE_temporary_buffer // foregone: with_fallback takes | ...
auto misuse = fg::with_fallback(costs, std::vector<char>(9));
#endif

#ifdef CASE_no_workspace // foregone: past this table its solver needs memory | ...
auto misuse = fg::with_fallback(fg::race::wins<10, 1, 2>)(100).value();
#endif

#ifdef CASE_fallback_index // foregone: this argument must be an integer | ...
auto misuse = fg::with_fallback(costs, fg::allocating)(1.5);
#endif

#ifdef CASE_solve // foregone: solve takes | ...
auto misuse = fg::solve(fg::guess::rules{}, fg::allocating);
#endif

#ifdef CASE_solve_in_layout // foregone: solve takes | ...
auto misuse = fg::solve<fg::pieces>(fg::guess::rules{}, 1.5, fg::allocating);
#endif

#ifdef CASE_solve_not_periodic // foregone: these rules have no period proof | ...
auto misuse = fg::solve<fg::periodic>(fg::guess::rules{}, 9, fg::allocating);
#endif

#ifdef CASE_progress // foregone: solve takes | ...
auto misuse = fg::solve(fg::guess::up_to(9), fg::allocating, [](int) {});
#endif

#ifdef CASE_workspace_bytes // foregone: workspace_bytes takes | ...
auto misuse = fg::workspace_bytes(fg::guess::rules{});
#endif

#ifdef CASE_diagnose // foregone: diagnose takes | ...
auto misuse = fg::diagnose(5);
#endif

#ifdef CASE_each_size // foregone: each_size takes | ...
auto misuse = fg::each_size(fg::guess::rules{});
#endif

#ifdef CASE_up_to // foregone: this argument must be an integer | ...
auto misuse = fg::guess::up_to(1.5);
#endif

#ifdef CASE_between // foregone: this argument must be an integer | ...
auto misuse = fg::guess::between(1, 2.5);
#endif

#ifdef CASE_levels // foregone: this argument must be an integer | ...
auto misuse = fg::threshold::levels("9");
#endif

#ifdef CASE_max_fails // foregone: this argument must be an integer | ...
auto misuse = fg::threshold::levels(9).max_fails(1.5);
#endif

#ifdef CASE_race_moves // foregone: moves are integers | ...
auto misuse = fg::race::moves(1.5);
#endif

#ifdef CASE_race_once // foregone: moves are integers | ...
auto misuse = fg::race::once(1.5);
#endif

#ifdef CASE_players // foregone: this argument must be an integer | ...
auto misuse = fg::divisor::rules{}.players(2.5);
#endif

#ifdef CASE_subtract // foregone: moves are integers | ...
auto misuse = fg::heap::subtract(1.5);
#endif

#ifdef CASE_octal // foregone: octal takes | ...
auto misuse = fg::heap::octal(0.77);
#endif

#ifdef CASE_heap_sum // foregone: sum takes | ...
auto misuse = fg::heap::sum(5);
#endif

#ifdef CASE_choose_move // foregone: choose_move takes | ...
auto misuse = fg::choose_move(costs, 5, 100, 0);
#endif

#ifdef CASE_textbook // foregone: this argument must be an integer | ...
auto misuse = fg::reference::bottom_up(fg::race::moves(1), 1.5);
#endif

#ifdef CASE_position // foregone: this argument must be a position | ...
auto misuse = fg::solution<game>.outcome("0");
#endif

#ifdef CASE_position_of_best_move // foregone: this argument must be a position | ...
auto misuse = fg::solution<game>.best_move("0");
#endif

#ifdef CASE_points // foregone: this argument must be an integer | ...
auto misuse = fg::points(1.5);
#endif

#ifdef CASE_measure // foregone: measure takes | ...
auto misuse = fg::measure(game{});
#endif

#ifdef CASE_proposed // foregone: proposed takes | ...
auto misuse = fg::proposed(game{}, numbers, numbers);
#endif

#ifdef CASE_write_c // foregone: write_c takes | ...
auto misuse = fg::write_c(out, 5);
#endif

#ifdef CASE_write_c_layout // foregone: write_c takes | ...
auto misuse = fg::write_c<fg::periodic>(out, costs);
#endif

#ifdef CASE_write_csv // foregone: write_csv takes | ...
auto misuse = fg::write_csv(out, fg::guess::plan<9>);
#endif

#ifdef CASE_write_json // foregone: write_json takes | ...
auto misuse = fg::write_json(costs);
#endif

#ifdef CASE_write_dot // foregone: write_dot takes | ...
auto misuse = fg::write_dot(out, costs);
#endif
// clang-format on
