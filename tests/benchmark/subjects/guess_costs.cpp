// The benchmark sets SIZE.
#include <foregone/foregone.hpp>

#ifndef SIZE
#define SIZE 200
#endif

uint32_t cost(uint32_t n) {
    return foregone::guess::costs<SIZE>[n];
}
