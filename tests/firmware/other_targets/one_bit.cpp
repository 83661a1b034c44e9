// A lookup that fits the smallest chips.
#include <foregone/foregone.hpp>

#ifdef ADOPTED
constexpr bool wins[] = {false, true};
constexpr auto table = foregone::adopt_flash<wins>;
#else
constexpr auto table = foregone::race::wins<100, 1, 5, 7>;
#endif

extern "C" bool read(unsigned n) {
    return table[n];
}
