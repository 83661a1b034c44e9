#include <foregone/tables.hpp>

namespace fg = foregone;

enum class colour : uint8_t { red, green, blue };
enum class shape : uint8_t { round, square };

struct span {
    int low;
    float scale;
};

constexpr auto twice = [](int n) { return 2 * n; };
constexpr auto half = [](int n) { return static_cast<float>(n) / 2; };
constexpr auto sum = [](int i, int j) { return 10 * i + j; };
constexpr auto spread = [](int n) { return span{n, 0.25F}; };
constexpr auto three = fg::range<-1, 1>;
constexpr auto six = fg::grid(three, fg::range<4, 5>);

// clang-format off
#ifdef CASE_empty_range // foregone: the range is empty | offending_number<-6>
auto misuse = fg::tabulate(fg::range<5, -6>, twice)[5];
#endif

#ifdef CASE_mixed_range // foregone: a range is of two integers, or two values of one enum
auto misuse = fg::tabulate(fg::range<colour::red, shape::square>, [](auto) { return 1; }).size();
#endif

#ifdef CASE_huge_range // foregone: the size is past the stated limit | offending_number<262145> | limit_is<262144>
auto misuse = fg::tabulate<fg::unpacked>(fg::range<-1, 262'143>, twice).data();
#endif

#ifdef CASE_range_of_every_integer // foregone: the size is past the stated limit
auto misuse = fg::tabulate(fg::range<INT64_MIN, UINT64_MAX>, [](auto) { return 1; })[0];
#endif

#ifdef CASE_not_a_domain // foregone: a domain is range<First, Last>
float misuse = fg::tabulate(10, half)[1];
#endif

#ifdef CASE_grid_of_one // foregone: grid takes two to four
auto misuse = fg::tabulate(fg::grid(three), twice)(0);
#endif

#ifdef CASE_grid_of_five // foregone: grid takes two to four
auto misuse = fg::grid(three, three, three, three, three);
#endif

#ifdef CASE_grid_with_an_empty_axis // foregone: the range is empty
auto misuse = fg::tabulate(fg::grid(three, fg::range<1, 0>), sum)(0, 0);
#endif

#ifdef CASE_huge_grid // foregone: the size is past the stated limit | offending_number<1000000>
auto misuse = fg::tabulate(fg::grid(fg::range<1, 1000>, fg::range<1, 1000>), [](int, int) { return span{}; })(1, 1);
#endif

#ifdef CASE_repeated_key // foregone: this key is given twice | offending_number<443>
auto misuse = fg::tabulate(fg::keys<443, 22, 80, 443>, twice)[22];
#endif

#ifdef CASE_one_key_many_times // foregone: this key is given twice | offending_number<0>
constexpr int zeros[2'000]{};
auto misuse = fg::keys_in<zeros>;
#endif

#ifdef CASE_mixed_keys // foregone: keys are all integers, or all values of one enum
auto misuse = fg::keys<colour::red, 2>;
#endif

#ifdef CASE_keys_of_no_one_type // foregone: no 64-bit type holds all of these keys
auto misuse = fg::keys<-1, UINT64_MAX>;
#endif

#ifdef CASE_too_many_keys // foregone: the size is past the stated limit | offending_number<20001> | limit_is<20000>
constexpr int many[20'001]{};
auto misuse = fg::tabulate(fg::keys_in<many>, twice)[0];
#endif

#ifdef CASE_not_a_key // foregone_index_is_outside_the_table | 80 | ...
static_assert(fg::tabulate(fg::keys<22, 443>, twice)[80] > 0);
#endif

#ifdef CASE_outside_a_row // foregone_index_is_outside_the_table | ...
static_assert(fg::tabulate(six, sum)(0, 6) > 0);
#endif

#ifdef CASE_too_few_indices // foregone: this table takes one index for each coordinate
auto misuse = fg::tabulate(six, sum)[0];
#endif

#ifdef CASE_other_enum_as_index // foregone: this table takes one index for each coordinate
auto misuse = fg::tabulate(fg::range<colour::red, colour::blue>, [](colour) { return 1; }).at(shape::round);
#endif

#ifdef CASE_fraction_as_index // foregone: this table takes one index for each coordinate
auto copy = fg::to_array(fg::tabulate(three, twice));
auto misuse = copy[0.5];
#endif

#ifdef CASE_clamped_keys // foregone: clamped is for a range or a grid of ranges
auto misuse = fg::tabulate(fg::grid(three, fg::keys<22, 443>), sum).clamped(0, 80);
#endif

#ifdef CASE_members_of_a_stand_in // foregone: the range is empty
constexpr auto refused = fg::tabulate(fg::range<5, -6>, twice);
static_assert(refused.max_error() == 0 && refused.clamped(1) == refused.at(1).value() && refused.bytes() - 1 < refused.size());
const char* const name = refused.layout_name();
const int* const items = refused.data();
int misuse(int total) { for (const int value : refused) total += value; return total; }
#endif

#ifdef CASE_unsigned_parameter // foregone: a parameter of your function is too narrow | offending_number<-1>
auto misuse = fg::tabulate(three, [](unsigned n) { return n; })[0];
#endif

#ifdef CASE_narrow_first_coordinate // foregone: a parameter of your function is too narrow | offending_number<300>
auto misuse = fg::tabulate(fg::grid(fg::range<0, 300>, fg::range<1000, 1001>), [](uint8_t i, int j) { return i + j; });
#endif

#ifdef CASE_narrow_last_coordinate // foregone: a parameter of your function is too narrow | offending_number<300>
auto misuse = fg::tabulate(fg::grid(fg::range<1000, 1001>, fg::range<0, 300>), [](int i, uint8_t j) { return i + j; });
#endif

#ifdef CASE_narrow_oracle // foregone: a parameter of your function is too narrow | at_index<-1
static_assert(fg::verified(fg::tabulate(three, twice), [](unsigned n) { return 2 * n; }));
#endif

#ifdef CASE_captures // foregone: tabulate needs a lambda with no captures
auto misuse(int scale) { return fg::tabulate(three, [scale](int n) { return scale * n; })[0]; }
#endif

#ifdef CASE_too_few_parameters // foregone: your lambda does not take one parameter for each
auto misuse = fg::tabulate(six, twice);
#endif

#ifdef CASE_no_function // foregone: tabulate takes
auto misuse = fg::tabulate(three);
#endif

#ifdef CASE_pointer_values // foregone: a table holds integers
auto misuse = fg::tabulate(three, [](int) { return &three; })[0];
#endif

#ifdef CASE_floats_within // foregone: within<E> is for integer values
auto misuse = fg::tabulate<fg::within<1>>(three, half)[0];
#endif

#ifdef CASE_periodic_floats // foregone: these rules have no period proof
auto misuse = fg::tabulate<fg::periodic>(three, half)[0];
#endif

#ifdef CASE_hana_struct_without_its_header // foregone: include <foregone/hana.hpp>
#include <boost/hana/define_struct.hpp>
struct cell { BOOST_HANA_DEFINE_STRUCT(cell, (int, low)); };
auto misuse = fg::tabulate(three, [](int n) { return cell{n}; })[0];
#endif

#ifdef CASE_unlisted_member // foregone: this value has a member that Hana was not told of
#include <foregone/hana/columns.hpp>
BOOST_HANA_ADAPT_STRUCT(span, low);
auto misuse = fg::tabulate(three, spread)[0];
#endif

#ifdef CASE_refused_table_in_a_lambda // foregone: the range is empty
constexpr auto none = fg::to_array(fg::tabulate(fg::range<1, 0>, twice));
static_assert(fg::verified(fg::tabulate(three, [](auto n) { return 1 + none[n] * 2 / -none[0]; })));
#endif

#ifdef CASE_bad_argument_to_math // foregone: your function is not a constant expression | at_index<-1> | foregone_math_sqrt | ...
auto misuse = fg::tabulate(three, [](int n) { return fg::math::sqrt(n); })[0];
#endif

#ifdef CASE_array_of_a_number // foregone: to_array takes a static table
auto misuse = fg::to_array(3)[0];
#endif

#ifdef CASE_array_of_an_array // foregone: to_array takes a static table
auto misuse = fg::to_array(fg::to_array(fg::tabulate(three, twice)));
#endif

#ifdef CASE_view_of_another_domain // foregone: a view_over takes a table of just its domain
constexpr fg::view_over<fg::range<0, 2>, int> misuse = fg::tabulate(three, twice);
#endif

#ifdef CASE_does_not_hold_in_a_grid // foregone: the property does not hold | at_index<1, 4> | got<14
static_assert(fg::verified(fg::tabulate(six, sum), fg::holds([](int, int, int value) { return value < 10; })));
#endif

#ifdef CASE_does_not_hold_for_a_struct // foregone: the property does not hold | at_index<0> | exactly<0 | scientific<25, -2>
static_assert(fg::verified(fg::tabulate(three, spread), fg::holds([](int, span value) { return value.low < 0; })));
#endif

#ifdef CASE_too_far // foregone: the table is further | at_index<-1> | scientific<-5, -1> | expected<-2
static_assert(fg::verified(fg::tabulate(three, half), fg::close_to<1, 10>(twice)));
#endif

#ifdef CASE_not_decreasing // foregone: this entry and the one before it are out of order | at_index<-1, 5> | got<-5 | before_it<-6
static_assert(fg::verified(fg::tabulate(six, sum), fg::decreasing));
#endif

#ifdef CASE_not_a_permutation // foregone: this value is repeated, or is not an index | at_index<-1> | got<-2
static_assert(fg::verified(fg::tabulate(three, twice), fg::permutation));
#endif

#ifdef CASE_not_the_inverse // foregone: the other table does not take this value back | at_index<-1> | got<-2 | comes_back_as<-4
static_assert(fg::verified(fg::tabulate(three, twice), fg::inverse_of(fg::tabulate(fg::range<-2, 2>, twice))));
#endif

#ifdef CASE_holds_without_the_value // foregone: holds checks a table
static_assert(fg::verified(fg::tabulate(three, twice), fg::holds([](int n) { return n < 5; })));
#endif

#ifdef CASE_structs_close_to // foregone: close_to checks a table of numbers
static_assert(fg::verified(fg::tabulate(three, spread), fg::close_to<1>(twice)));
#endif

#ifdef CASE_structs_in_order // foregone: an order is a property of a table of numbers
static_assert(fg::verified(fg::tabulate(three, spread), fg::increasing));
#endif

#ifdef CASE_permutation_of_floats // foregone: permutation is a property of a table of integers
static_assert(fg::verified(fg::tabulate(three, half), fg::permutation));
#endif

#ifdef CASE_inverse_of_a_grid // foregone: inverse_of needs two tables
static_assert(fg::verified(fg::tabulate(three, twice), fg::inverse_of(fg::tabulate(six, sum))));
#endif

#ifdef CASE_holds_left_out // foregone: this oracle cannot check this subject | such as holds
static_assert(fg::verified(fg::tabulate(three, twice), [](int, int value) { return value < 5; }));
#endif

#ifdef CASE_double_oracle_for_integers // foregone: this oracle cannot check this subject | close_to
static_assert(fg::verified(fg::tabulate(three, twice), [](int n) { return 2.0 * n; }));
#endif
// clang-format on
