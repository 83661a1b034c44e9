#include <foregone/foregone.hpp>

namespace fg = foregone;

static_assert(fg::guess::costs<10>[10] == 16);

#ifdef CASE_zero_size // foregone: the number is below the first | offending_number<0>
auto misuse = fg::guess::costs<0>[1];
#endif

#ifdef CASE_negative_size // foregone: the number is below the first | offending_number<-5>
auto misuse = fg::divisor::wins<-5>[1];
#endif

#ifdef CASE_too_large // foregone: the size is past the stated limit | offending_number<500001> | limit_is<500000>
auto misuse = fg::guess::costs<500'001>[1];
#endif

#ifdef CASE_plan_too_large // foregone: the size is past the stated limit | offending_number<5000000000>
auto misuse = fg::guess::plan<5'000'000'000>.start().guess();
#endif

#ifdef CASE_no_moves // foregone: the list of moves is empty
auto misuse = fg::race::wins<10>[1];
#endif

#ifdef CASE_zero_move // foregone: every move must be at least 1 | offending_number<0>
auto misuse = fg::race::wins<10, 1, 0>[1];
#endif

#ifdef CASE_negative_move // foregone: every move must be at least 1 | offending_number<-3>
auto misuse = fg::table<fg::race::moves(2, -3).misere(), 10>[1];
#endif

#ifdef CASE_huge_move // foregone: a move is larger than the stated limit | offending_number<4294967297>
auto misuse = fg::race::wins<10, 4'294'967'297>[1];
#endif

#ifdef CASE_index_past_end // foregone_index_is_outside_the_table | 11 | ...
static_assert(fg::guess::costs<10>[11] > 0);
#endif

#ifdef CASE_index_before_start // foregone_index_is_outside_the_table | ...
static_assert(fg::guess::costs<10>[0] == 0);
#endif

#ifdef CASE_value_of_an_error // foregone_value_was_read_from_an_error_result | ...
static_assert(fg::guess::costs<10>.at(11).value() > 0);
#endif

#ifdef CASE_no_period // foregone: no period was proved within the limit | offending_number<20>
auto misuse = fg::table<fg::race::moves(3, 17), 20, fg::periodic>[1];
#endif

#ifdef CASE_never_periodic // foregone: these rules have no period proof
auto misuse = fg::table<fg::guess::rules{}, 20, fg::periodic>[1];
#endif

#ifdef CASE_function_pointer // foregone: tabulate needs a lambda with no captures
constexpr int twice(int n) {
    return 2 * n;
}
auto misuse = fg::tabulate<10>(twice);
#endif

#ifdef CASE_too_many_to_tabulate // foregone: the size is past the stated limit | offending_number<262144> | limit_is<262143>
auto misuse = fg::tabulate<262'144>([](int n) { return n; });
#endif

#ifdef CASE_function_fails // foregone: your function is not a constant expression | at_index<7> | 100 / | ...
auto misuse = fg::tabulate<10>([](int n) { return 100 / (7 - n); })[1];
#endif

#ifdef CASE_narrow_view // foregone: this view cannot hold every value
constexpr fg::view misuse = fg::tabulate<10>([](int n) { return -n; });
#endif

#ifdef CASE_variant_without_header // foregone: include <foregone/heap.hpp> for the variants
auto misuse = fg::divisor::rules{}.misere();
#endif
