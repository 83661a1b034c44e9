#include <foregone/foregone.hpp>
#include <foregone/layouts.hpp>

namespace fg = foregone;

constexpr auto rising = [](int n) { return n * n; };
constexpr auto turning = [](int n) { return n * (20 - n); };

static_assert(fg::tabulate<20, fg::within<0, fg::monotonic>>(rising)[20] == 400);

#ifdef CASE_not_monotonic // foregone: the values both rise and fall | offending_number<11>
auto misuse = fg::tabulate<15, fg::within<2, fg::monotonic>>(turning)[1];
#endif

#ifdef CASE_negative_error // foregone: the E of within<E> must not be negative | offending_number<-1>
auto misuse = fg::tabulate<15, fg::within<-1>>(rising)[1];
#endif

#ifdef CASE_not_an_option // foregone: write within<E>, then perhaps monotonic and one layout
auto misuse = fg::tabulate<15, fg::within<1, int>>(rising)[1];
#endif

#ifdef CASE_two_layouts // foregone: write within<E>, then perhaps monotonic and one layout
auto misuse = fg::tabulate<15, fg::within<1, fg::curves, fg::lines>>(rising)[1];
#endif

#ifdef CASE_periodic_within // foregone: within<E> cannot be made of periodic
auto misuse = fg::tabulate<15, fg::within<1, fg::periodic>>(rising)[1];
#endif

#ifdef CASE_too_many_to_plan // foregone: this is more work than the compiler should do | offending_number<262145> | limit_is<262144>
auto misuse = fg::table<fg::race::moves(1, 2), 262'144, fg::smallest>[1];
#endif
