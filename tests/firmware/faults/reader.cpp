// One lookup in guess costs to SIZE, as the function NAME.
#include <foregone/foregone.hpp>

#ifndef SIZE
#define SIZE 1000
#endif
#ifndef NAME
#define NAME read
#endif

extern "C" uint32_t NAME(uint32_t n) {
    return foregone::guess::costs<SIZE>[n];
}
