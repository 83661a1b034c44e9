// EXPECT(condition) ends the program with status 1, and names the line, unless the condition holds.
#pragma once

#include <stdio.h>
#include <stdlib.h>

inline void expect(bool holds, const char* condition, const char* file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: %s is false\n", file, line, condition);
        exit(1);
    }
}

#define EXPECT(...) expect((__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
