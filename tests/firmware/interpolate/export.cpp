// Writes every subject as C, and the points of those that are measured as lists for by_hand.c.
#include "tables.hpp"

#include <foregone/io.hpp>

#include <iostream>

namespace {

void write_list(const char* name, const auto& items) {
    std::cout << "#define LIST_" << name << " {";
    for (size_t i = 0; i != std::size(items); ++i) {
        std::cout << +items[i] << ',';
    }
    std::cout << "}\n";
}

} // namespace

int main() {
    using namespace calibrations;
#define LIST_CURVE(name, x, y) write_list(#x, x), write_list(#y, y);
#define LIST_MAP(name, x, z, y) write_list(#z, z), LIST_CURVE(name, x, y)
    MEASURED_SUBJECTS(LIST_CURVE, LIST_MAP)
    bool written = true;
#define WRITE(name, ...) written &= foregone::write_c(std::cout, name, {#name}) == foregone::error::none;
    INTEGER_SUBJECTS(WRITE, WRITE)
    FLOAT_SUBJECTS(WRITE, WRITE)
    return written ? 0 : 1;
}
