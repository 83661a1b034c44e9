#include <foregone/recurrence.hpp>

namespace fg = foregone;

constexpr auto ten = fg::range<0, 9>;
constexpr auto doubling = [](auto& earlier, int n) { return n == 0 ? 1 : 2 * earlier(n - 1); };
constexpr auto powers = fg::recurrence<int>(ten, doubling);
inline unsigned char buffer[256];

// clang-format off
#ifdef CASE_reads_ahead // foregone: the step reads an entry that is not yet computed | at_index<4> | reads_index<6>
auto misuse = fg::recurrence<int>(ten, [](auto& earlier, int n) { return n == 4 ? earlier(6) : 0; })[9];
#endif

#ifdef CASE_reads_outside_a_grid // foregone: the step reads outside the domain | at_index<1, 0> | reads_index<0, -1>
constexpr auto step = [](auto& earlier, int i, int j) { return i == 0 ? 1 : earlier(i - 1, j - 1); };
static_assert(fg::verified(fg::recurrence<int>(fg::grid(ten, ten), step)));
#endif

#ifdef CASE_overflows_its_type // foregone: a value does not fit its type | at_index<8> | offending_number<256>
auto misuse = fg::recurrence<uint8_t>(ten, doubling)[9];
#endif

#ifdef CASE_signed_overflow // foregone: your function is not a constant expression | at_index<31> | ...
auto misuse = fg::recurrence<int>(fg::range<0, 40>, doubling)[9];
#endif

#ifdef CASE_too_costly // foregone: your function is not a constant expression at this index, or one call to it passes | at_index<3> | ...
constexpr int deep(int n) { return n == 0 ? 0 : 1 + deep(n - 1); }
auto misuse = fg::recurrence<int>(ten, [](auto&, int n) { return deep(n == 3 ? 10'000 : n); })[9];
#endif

#ifdef CASE_no_earlier // foregone: a step is a lambda that takes 'auto& earlier'
auto misuse = fg::recurrence<int>(ten, [](int n) { return n; })[9];
#endif

#ifdef CASE_reads_with_two_indices // foregone: this table takes one index for each coordinate
auto misuse = fg::recurrence<int>(ten, [](auto& earlier, int n) { return n == 0 ? 0 : earlier(n - 1, 0); })[9];
#endif

#ifdef CASE_narrow_parameter // foregone: a parameter of your function is too narrow | offending_number<256>
auto misuse = fg::recurrence<int>(fg::range<0, 256>, [](auto&, uint8_t n) { return n; })[9];
#endif

#ifdef CASE_fraction_for_an_integer // foregone: the step must give the recurrence's value type
auto misuse = fg::recurrence<int>(ten, [](auto&, int n) { return n / 2.0; })[9];
#endif

#ifdef CASE_no_value_type // foregone: recurrence takes its value type
auto misuse = fg::recurrence(ten, doubling)[9];
#endif

#ifdef CASE_empty_intervals // foregone: the range is empty
auto misuse = fg::recurrence<int>(fg::intervals<2, 1>, [](auto&, int, int) { return 0; })(1, 1);
#endif

#ifdef CASE_descending_keys // foregone: descending takes range<First, Last>
auto misuse = fg::recurrence<int>(fg::descending(fg::keys<1, 2>), doubling)[1];
#endif

#ifdef CASE_lookup_with_captures // foregone: a recurrence whose step captures must be given to solve
auto misuse(int first) { return fg::recurrence<int>(ten, [first](auto&, int) { return first; })[9]; }
#endif

#ifdef CASE_too_large_to_compile // foregone: the size is past the stated limit | offending_number<262145> | limit_is<262144>
static_assert(fg::verified(fg::recurrence<int>(fg::range<0, 262'144>, doubling)));
#endif

#ifdef CASE_breaks_the_step // foregone: the table differs | at_index<3> | got<9 | expected<8
constexpr int pasted[] = {1, 2, 4, 9, 18};
static_assert(fg::verified(fg::adopt<pasted>, fg::by_step(doubling)));
#endif

#ifdef CASE_by_step_without_earlier // foregone: by_step checks a static or solved table
static_assert(fg::verified(powers, fg::by_step([](int n) { return 1 << n; })));
#endif

#ifdef CASE_by_step_over_a_number // foregone: a domain is range<First, Last>
static_assert(fg::verified(powers, fg::by_step(9, doubling)));
#endif

#ifdef CASE_by_nothing // foregone: by_step takes
static_assert(fg::verified(powers, fg::by_step()));
#endif

#ifdef CASE_solve_without_a_workspace // foregone: solve takes
auto misuse = fg::solve(powers, 20);
#endif

#ifdef CASE_solve_a_grid_to_a_size // foregone: only a rising range of integers takes a size
auto misuse = fg::solve(fg::recurrence<int>(fg::grid(ten, ten), [](auto&, int, int) { return 0; }), 20, buffer);
#endif

#ifdef CASE_fallback_without_a_workspace // foregone: past this table its solver needs memory
auto misuse = fg::with_fallback(powers)(20);
#endif

#ifdef CASE_fallback_downwards // foregone: with_fallback takes
auto misuse = fg::with_fallback(fg::recurrence<int>(fg::descending(ten), [](auto&, int) { return 0; }), buffer)(20);
#endif

#ifdef CASE_fallback_from_approximations // foregone: a recurrence cannot carry on
auto misuse = fg::with_fallback(fg::recurrence<int, fg::within<1>>(ten, doubling), buffer)(20);
#endif
// clang-format on
