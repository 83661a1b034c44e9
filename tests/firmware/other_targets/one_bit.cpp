// A lookup that fits the smallest chips.
#include <foregone/foregone.hpp>

#ifdef ADOPTED
ADOPTED bool wins[] = {false, true};
constexpr auto table = foregone::adopt<wins>;
#else
constexpr auto table = foregone::race::wins<100, 1, 5, 7>;
#endif

extern "C" bool read(unsigned n) {
    return table[n];
}
