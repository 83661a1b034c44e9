// Each lookup through the library. The linker keeps the one that the driver calls.
#include "subjects.hpp"

#define LOOKUP(type, name, read)                                                                             \
    extern "C" type lookup_##name(int i, [[maybe_unused]] int j) {                                           \
        return subjects::name read;                                                                          \
    }

LOOKUP(unsigned, unpacked_integers, [i])
LOOKUP(unsigned, unpacked_signed_range, [i])
LOOKUP(float, unpacked_floats, [i])
LOOKUP(float, unpacked_floats_signed_range, [i])
LOOKUP(unsigned, grid, (i, j))
LOOKUP(unsigned, signed_grid, (i, j))
LOOKUP(unsigned, plain_struct_field, [i].code)
#ifdef WITH_HANA
LOOKUP(unsigned, hana_struct_field, [i].code)
#endif

// On AVR a lookup must copy a struct out of program memory, and `data()` avoids that.
extern "C" unsigned lookup_array_in_struct(int i, int j) {
#ifdef __AVR__
    return subjects::curves.data()[i].points[j];
#else
    return subjects::curves[i].points[j];
#endif
}
