#pragma once

// clang-format off
#define FOREGONE_DETAIL_HEAP_ERRORS(X) \
    X(empty_code, "the octal code has no digit") \
    X(bad_octal_code, "this character does not belong in an octal code: write 0 or 4, a point, then digits 0 to 7") \
    X(code_too_long, "the octal code has more digits after the point than the stated limit") \
    X(heap_not_smaller, "a move from this heap leaves one that is negative or not smaller") \
    X(too_much_work, "this is more work than the compiler should do; use a smaller N, or do it at run time") \
    X(negative_budget, "a move budget must not be negative") \
    X(too_few_players, "a game needs at least 2 players")
// clang-format on
