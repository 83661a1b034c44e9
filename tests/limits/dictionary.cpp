// The most words that a dictionary may have, in the most letters, with text as their values.
#include <foregone/tables.hpp>

namespace fg = foregone;

#ifndef FOREGONE_TEST_LINT
// clang-format off
#define ONE(digits) {"twenty-five letters " digits, "is " digits},
#define TENS(digits) ONE(digits "0") ONE(digits "1") ONE(digits "2") ONE(digits "3") ONE(digits "4") \
    ONE(digits "5") ONE(digits "6") ONE(digits "7") ONE(digits "8") ONE(digits "9")
#define TEN(more, digits) more(digits "0") more(digits "1") more(digits "2") more(digits "3") more(digits "4") \
    more(digits "5") more(digits "6") more(digits "7") more(digits "8") more(digits "9")
#define HUNDREDS(digits) TENS(digits "0") TENS(digits "1") TENS(digits "2") TENS(digits "3") TENS(digits "4") \
    TENS(digits "5") TENS(digits "6") TENS(digits "7") TENS(digits "8") TENS(digits "9")
#define THOUSANDS(digits) TEN(HUNDREDS, digits)
#define MYRIAD(digits) THOUSANDS(digits "0") THOUSANDS(digits "1") THOUSANDS(digits "2") THOUSANDS(digits "3") \
    THOUSANDS(digits "4") THOUSANDS(digits "5") THOUSANDS(digits "6") THOUSANDS(digits "7") THOUSANDS(digits "8") \
    THOUSANDS(digits "9")
// clang-format on

struct entry {
    const char* word;
    const char* meaning;
};

constexpr entry entries[] = {MYRIAD("0") MYRIAD("1")};
constexpr auto meanings = fg::dictionary<entries>;
static_assert(meanings.size() == 20'000 && meanings["twenty-five letters 19999"] == "is 19999");
static_assert(meanings.domain().buckets != 0 && meanings.bytes() > 500'000);
#endif
