// Writes every subject as C.
#include "subjects.hpp"

#include <foregone/io/write_c.hpp>

#include <iostream>

#define WRITE(name, type, first, last)                                                                       \
    &&foregone::write_c(std::cout, subjects::name, {#name}) == foregone::error::none

int main() {
    return true ALL_SUBJECTS(WRITE) ? 0 : 1;
}
