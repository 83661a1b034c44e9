// One product's tables, named once. flash_budget.cpp puts them in an ARM image, and ../export_tables.cpp
// writes them all as C for a team whose compiler has no C++20.
#pragma once

#include <foregone/hana.hpp>

namespace product {

namespace fg = foregone;

inline constexpr fg::catalogue tables{
    fg::named<"costs">(fg::guess::costs<1000, fg::pieces>).against(fg::known<fg::entry{100, 400}>),
    fg::named<"plan">(fg::guess::plan<100>),
    fg::named<"race">(fg::table<fg::race::moves(1, 5, 7), 100, fg::periodic>),
    fg::named<"divisor">(fg::divisor::wins<256>),
};

} // namespace product
