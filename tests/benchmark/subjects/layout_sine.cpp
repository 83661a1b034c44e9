// The sine in the layout that LAYOUT names.
#include <foregone/tables.hpp>
#include <support/curves.hpp>

#ifndef LAYOUT
#define LAYOUT packed
#endif

inline constexpr auto table = foregone::tabulate<4095, foregone::LAYOUT>(test::sine);

unsigned lookup(unsigned n) {
    return table[n];
}
