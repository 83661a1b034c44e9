// A lookup in the table that SUBJECT names.
#include "subjects.hpp"

#ifndef SUBJECT
#define SUBJECT one_bit
#endif

extern "C" unsigned lookup(unsigned n) {
    return static_cast<unsigned>(subjects::SUBJECT[n]);
}
