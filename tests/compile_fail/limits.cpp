// One past each compile-time limit on size that no other file here tries. tests/limits has the other side.
#include <foregone/game.hpp>
#include <foregone/heap.hpp>
#include <foregone/reference.hpp>
#include <foregone/search.hpp>

namespace fg = foregone;

// Refusals do no work: here any job that takes its first step raises a second error.
template <class Task>
struct fg::detail::slice<Task, 1> : slice<Task, 0> {
    static_assert(never<Task>, "a job has started");
};

template <uint32_t Positions>
struct no_play {
    static constexpr uint32_t positions = Positions;

    static constexpr void moves(uint32_t /*from*/, auto&& /*visit*/) {}
};

struct no_moves {
    static constexpr void moves(uint32_t /*n*/, auto&& /*leave*/) {}
};

// clang-format off
#ifdef CASE_plan // foregone: the size is past the stated limit | limit_is<500000>
auto misuse = fg::guess::plan<500'001>.bytes();
#endif

#ifdef CASE_divisor // foregone: the size is past the stated limit | limit_is<200000>
auto misuse = fg::divisor::wins<200'001>.bytes();
#endif

#ifdef CASE_race // foregone: the size is past the stated limit | limit_is<2000000>
auto misuse = fg::race::wins<2'000'001, 1>.bytes();
#endif

#ifdef CASE_winning_moves // foregone: the size is past the stated limit | limit_is<20000>
auto misuse = fg::table<fg::race::moves(1).winning_move(), 20'001>.bytes();
#endif

#ifdef CASE_cubic // foregone: the size is past the stated limit | limit_is<128>
auto misuse = fg::table<fg::reference::cubic_cost, 129>.bytes();
#endif

#ifdef CASE_windowed // foregone: the size is past the stated limit | limit_is<200>
auto misuse = fg::table<fg::reference::windowed_upper_bound, 201>.bytes();
#endif

#ifdef CASE_divisor_variant // foregone: the size is past the stated limit | limit_is<20000>
auto misuse = fg::table<fg::divisor::rules{}.misere(), 20'001>.bytes();
#endif

#ifdef CASE_subtraction // foregone: the size is past the stated limit | limit_is<100000>
auto misuse = fg::table<fg::heap::subtract(1), 100'001>.bytes();
#endif

#ifdef CASE_subtraction_work // foregone: the size is past the stated limit | limit_is<80000>
auto misuse = fg::table<fg::heap::subtract(1, 2, 3, 4, 5, 6, 7, 8, 9, 10), 80'001>.bytes();
#endif

#ifdef CASE_heap_rule // foregone: the size is past the stated limit | limit_is<20000>
auto misuse = fg::table<fg::heap::rules<no_moves>{}, 20'001>.bytes();
#endif

#ifdef CASE_once_targets // foregone: the size is past the stated limit | limit_is<511>
auto misuse = fg::table<fg::race::once(40, 40, 40, 40, 40, 40, 40, 40, 40, 40, 40, 40, 40, 40), 512>.bytes();
#endif

#ifdef CASE_unit_threshold // foregone: the size is past the stated limit | limit_is<10000>
auto misuse = fg::plan<fg::threshold::levels(10'001)>.bytes();
#endif

#ifdef CASE_priced_threshold // foregone: the size is past the stated limit | limit_is<1000>
auto misuse = fg::plan<fg::threshold::levels(1'001).priced(1, 2).max_fails(1)>.bytes();
#endif

#ifdef CASE_threshold_mean // foregone: these levels and limits need more steps
auto misuse = fg::plan<fg::threshold::levels(193).least_mean()>.bytes();
#endif

#ifdef CASE_guess_mean // foregone: these levels and limits need more steps
auto misuse = fg::plan<fg::guess::between(1, 193).least_mean()>.bytes();
#endif

#ifdef CASE_work_is_noticed // a job has started | ...
auto misuse = fg::guess::costs<10>[10];
#endif

#ifdef CASE_asserted_entry // foregone: the size is past the stated limit
static_assert(fg::table<fg::race::moves(1), 2'000'001>[3] == fg::outcome::loss);
#endif

#ifdef CASE_asserted_number // foregone: the size is past the stated limit
static_assert(fg::guess::costs<500'001>[3] == 1 && fg::guess::costs<500'001>.at(3).value() > 7);
#endif

#ifdef CASE_asserted_negation // foregone: the size is past the stated limit
static_assert(!fg::divisor::wins<200'001>[3] && fg::divisor::wins<200'001>[4]);
#endif

#ifdef CASE_asserted_cost // foregone: the size is past the stated limit | limit_is<500>
static_assert(fg::plan<fg::guess::between(1, 2000)>.cost() == 5);
#endif

#ifdef CASE_asserted_guess // foregone: the size is past the stated limit
static_assert(fg::plan<fg::guess::up_to(500'001)>.start().guess() == 5);
#endif

#ifdef CASE_asserted_answer // foregone: the size is past the stated limit
static_assert(fg::plan<fg::threshold::levels(10'001)>.start().passed().value() == 5);
#endif

#ifdef CASE_asserted_steps // foregone: these levels and limits need more steps
static_assert(fg::plan<fg::threshold::levels(1000).priced(1, 2).max_fails(400).max_probes(900)>.cost() == 5);
#endif

#ifdef CASE_asserted_outcome // foregone: the game has more positions than the stated limit
static_assert(fg::solution<no_play<1'000'000>>.outcome(3) == fg::outcome::draw);
#endif

#ifdef CASE_asserted_column // foregone: the game has more positions than the stated limit
static_assert(fg::solution<no_play<1'000'000>>.remoteness_column()[3] == 9);
#endif

#ifdef CASE_asserted_size // foregone: the game has more positions than the stated limit
static_assert(fg::measured<no_play<1'000'000>>.positions == 1'000'000);
#endif

#ifdef CASE_verified_table // foregone: the size is past the stated limit
static_assert(fg::verified(fg::guess::costs<500'001>));
#endif

#ifdef CASE_verified_oracle // foregone: the size is past the stated limit
static_assert(fg::verified(fg::guess::costs<500'000>, fg::table<fg::reference::cubic_cost, 129>));
#endif

#ifdef CASE_verified_plan // foregone: the size is past the stated limit
static_assert(fg::verified(fg::plan<fg::guess::between(1, 2000)>));
#endif

#ifdef CASE_verified_solution // foregone: the game has more positions than the stated limit
static_assert(fg::verified(fg::solution<no_play<1'000'000>>));
#endif

#ifdef CASE_checked_table // foregone: the size is past the stated limit
static_assert(fg::check(fg::guess::costs<500'001>, fg::known<fg::entry{10, 16}>).ok);
#endif

#ifdef CASE_viewed_table // foregone: the size is past the stated limit
constexpr fg::view misuse = fg::guess::costs<500'001>;
#endif

#ifdef CASE_fallback // foregone: the size is past the stated limit
auto misuse = fg::with_fallback(fg::guess::costs<500'001>, fg::allocating)(7).value();
#endif

#ifdef CASE_heap_sum // foregone: the size is past the stated limit
constexpr int heaps[] = {1, 2};
static_assert(fg::heap::sum(fg::table<fg::heap::subtract(1), 100'001>).grundy(heaps).value() == 1);
#endif

#ifdef CASE_long_textbook // foregone_this_n_is_too_large_for_a_textbook_method_as_a_constant | ...
static_assert(fg::reference::backtracking(fg::race::moves(1, 5, 7), 2'000).has_value());
#endif
// clang-format on
