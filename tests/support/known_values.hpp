// Published values, as a catalogue of the tables that they check.
#pragma once

#include <foregone/hana.hpp>
#include <foregone/reference.hpp>

namespace known_values {

namespace fg = foregone;
using fg::entry;

inline constexpr auto project_euler_328 =
    fg::known<entry{1, 0}, entry{2, 1}, entry{3, 2}, entry{8, 12}, entry{100, 400}>;
inline constexpr auto leetcode_375 = fg::known<entry{10, 16}>;
inline constexpr auto by_the_exact_quadratic_method =
    fg::known<entry{4, 4}, entry{12, 21}, entry{200, 952}, entry{1000, 6753}>;

inline constexpr auto tutorial_race = fg::race::moves(1, 5, 7);

inline constexpr fg::catalogue tables{
    fg::named<"costs">(fg::guess::costs<1000>)
        .against(project_euler_328)
        .against(fg::known_sum<17'575>, fg::range<1, 100>) // Project Euler 328
        .against(leetcode_375)
        .against(by_the_exact_quadratic_method)
        .against(fg::table<fg::reference::cubic_cost, 20>),
    fg::named<"window">(fg::table<fg::reference::windowed_upper_bound, 12>)
        .against(fg::guess::costs<1000>, fg::range<1, 11>)
        .against(fg::known<entry{12, 25}>),
    fg::named<"plan">(fg::guess::plan<100>),
    fg::named<"divisor">(fg::divisor::wins<1000>).against([](auto n) { return n % 2 == 0; }),
    fg::named<"race">(fg::table<tutorial_race, 100>)
        .against()
        .against(fg::reference::fold<tutorial_race, 100>)
        .against(fg::known<entry{10, fg::outcome::loss}>),
};

} // namespace known_values
