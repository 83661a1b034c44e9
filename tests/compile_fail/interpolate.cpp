#include <foregone/tables.hpp>

namespace fg = foregone;

constexpr int two[] = {1, 2};
constexpr int three[] = {1, 2, 4};
constexpr float reals[] = {0.5F, 1};

static_assert(fg::interpolate<three, three>(3) == 3);

#ifdef CASE_unordered // foregone: an axis must only rise or only fall | second_axis | at_place<2>
constexpr int turning[] = {1, 5, 4};
constexpr int rows[2][3] = {};
constexpr auto misuse = fg::interpolate<two, turning, rows>;
static_assert(misuse(1, 2) == 3 && misuse.at(1, 2).has_value() && fg::verified(misuse));
#endif

#ifdef CASE_repeated // foregone: the point at this place, counting from 0, repeats | first_axis | at_place<1>
constexpr float pairs[][2] = {{1, 5}, {1, 6}};
auto misuse = fg::interpolate<pairs>(1);
#endif

#ifdef CASE_unequal // foregone: there must be one value for each point | length_is<2> | should_be<3>
auto misuse = fg::interpolate<three, two>(1);
#endif

#ifdef CASE_transposed // foregone: there must be one value for each point | first_axis | length_is<3> | should_be<2>
constexpr int rows[3][2] = {};
auto misuse = fg::interpolate<two, three, rows>(1, 1);
#endif

#ifdef CASE_one_point // foregone: an axis needs at least two points
constexpr int one[] = {1};
auto misuse = fg::interpolate<one, one>(1);
#endif

#ifdef CASE_too_many // foregone: the size is past the stated limit | length_is<8193> | limit_is<8192>
constexpr int many[8'193] = {};
auto misuse = fg::interpolate<many, many>(1);
#endif

#ifdef CASE_infinite // foregone: the number at this place, counting from 0, is too large | the_values | at_place<1>
constexpr float values[] = {1, __builtin_inff()};
auto misuse = fg::interpolate<two, values>(1);
#endif

#ifdef CASE_not_constant // foregone: interpolate reads its points while compiling
int changing[] = {1, 2};
auto misuse = fg::interpolate<two, changing>(1);
#endif

#ifdef CASE_not_numbers // foregone: the axes and values of interpolate are integers, floats or doubles
constexpr bool truths[] = {false, true};
auto misuse = fg::interpolate<two, truths>(1);
#endif

#ifdef CASE_no_form // foregone: write interpolate<inputs, values>
auto misuse = fg::interpolate<three>(1);
#endif

#ifdef CASE_float_axis_visited // foregone: this check visits every input
static_assert(fg::verified(fg::interpolate<reals, two>, fg::close_to<1>([](float x) { return 2 * x; })));
#endif

#ifdef CASE_float_axis_counted // foregone: a float axis, or a map of over 100,000,000 inputs, has too many to visit
auto misuse = fg::interpolate<reals, two>.size();
#endif

#ifdef CASE_view_of_every_index // foregone: for indices below 0 or past 32 bits, or all 2^32, use view_over
constexpr uint32_t ends[] = {0, UINT32_MAX};
fg::view misuse = fg::interpolate<ends, ends>;
#endif
