// One past each compile-time limit on size that no other file here tries. tests/limits has the other side.
#include <foregone/heap.hpp>
#include <foregone/reference.hpp>
#include <foregone/search.hpp>

namespace fg = foregone;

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

#ifdef CASE_tabulate // foregone: the size is past the stated limit | limit_is<200000>
auto misuse = fg::tabulate<200'001>([](auto n) { return n; }).bytes();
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
// clang-format on
