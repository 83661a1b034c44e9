// One lookup in the subject that TABLE names, for the chips that are too small for more or that refuse it.
#include "subjects.hpp"

#ifndef TABLE
#define TABLE halves
#define FIELD
#endif

extern "C" uint8_t read(int n) {
    return static_cast<uint8_t>(subjects::TABLE[n] FIELD);
}
