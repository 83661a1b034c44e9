// Writes every subject as C, with the reads of library.cpp.
#include "subjects.hpp"

#include <foregone/io/write_c.hpp>

#include <iostream>

#define WRITE(name, type, first, last)                                                                       \
    failed |= foregone::write_c(std::cout, subjects::name, {#name}) != foregone::error::none;                \
    std::cout << "int64_t read_" #name "(int64_t n) { return (int64_t)" #name "_get(n); }\n";

int main() {
    bool failed = false;
    ALL_SUBJECTS(WRITE)
    return failed ? 1 : 0;
}
