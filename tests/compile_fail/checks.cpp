#include <foregone/hana.hpp>
#include <foregone/reference.hpp>

namespace fg = foregone;

constexpr auto costs = fg::guess::costs<20>;
constexpr fg::catalogue tables{fg::named<"costs">(costs)};
static_assert(tables.fits<100>());

#ifdef CASE_window // foregone: the table differs | at_index<12> | got<25 | expected<21
static_assert(fg::verified(fg::table<fg::reference::windowed_upper_bound, 14>, costs));
#endif

#ifdef CASE_predicate // foregone: the table differs | at_index<9> | got<false> | expected<true>
static_assert(fg::verified(fg::divisor::wins<20>, [](auto n) { return n % 2 == 0 || n == 9; }));
#endif

#ifdef CASE_outside // foregone: the number is past the end of the table | at_index<21>
static_assert(fg::verified(costs, fg::known<fg::entry{21, 0}>));
#endif

#ifdef CASE_function_pointer // foregone: a check at compile time needs a static table, and an oracle with no captures
constexpr int zero(int) {
    return 0;
}
static_assert(fg::verified(costs, zero));
#endif

#ifdef CASE_no_oracle // foregone: this has no rules of its own that can check it
constexpr int pasted[] = {1, 2};
static_assert(fg::verified(fg::adopt<pasted>));
#endif

#ifdef CASE_endless_oracle // foregone: your function is not a constant expression | at_index<1> | ...
static_assert(fg::verified(costs, [](auto n) {
    while (n != 0) {
    }
    return 0;
}));
#endif

#ifdef CASE_long_fold // foregone: the size is past the stated limit | limit_is<256>
auto misuse = fg::reference::fold<fg::race::moves(1, 2), 257>[0];
#endif

#ifdef CASE_over_budget // foregone: the tables take more bytes than the budget | limit_is<20>
static_assert(tables.bytes() < 20 && tables.fits<20>());
#endif

#ifdef CASE_unknown_name // foregone: the catalogue has no table of this name
auto misuse = tables.get<"cost">();
#endif

#ifdef CASE_same_name // foregone: two tables in the catalogue have the same name
constexpr fg::catalogue misuse{fg::named<"a">(costs), fg::named<"a">(fg::divisor::wins<9>)};
#endif

#ifdef CASE_wrong_in_catalogue // foregone: the table differs | at_index<10> | got<16 | expected<21
static_assert(fg::catalogue{fg::named<"costs">(costs).against(fg::known<fg::entry{10, 21}>)}.verified());
#endif

// clang-format off
#ifdef CASE_named // foregone: named takes a static table, plan or solution
auto misuse = fg::named<"five">(5);
#endif

#ifdef CASE_all_ones_for_minus_one // foregone: the table differs | at_index<0> | got<18446744073709551615 | expected<-1
constexpr uint64_t all_ones[] = {~uint64_t{0}};
static_assert(fg::verified(fg::adopt<all_ones>, fg::known<fg::entry{0, -1}>));
#endif

#ifdef CASE_refused_in_catalogue // foregone: the size is past the stated limit
constexpr fg::catalogue refused{fg::named<"costs">(fg::guess::costs<500'001>)};
static_assert(refused.verified() && refused.fits<10>());
#endif
// clang-format on
