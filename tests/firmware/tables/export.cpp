// Writes the subjects as C, for exported.c.
#define WITH_HANA
#include "subjects.hpp"

#include <foregone/io/write_c.hpp>

#include <iostream>

namespace {

bool write(const char* name, const auto& table) {
    return foregone::write_c(std::cout, table, {.name = name}) == foregone::error::none;
}

} // namespace

int main() {
    using namespace subjects;
    bool written = write("fahrenheit", fahrenheit) && write("far_out", far_out) && write("halves", halves) &&
                   write("ratios", ratios) && write("shifts", shifts) && write("advance", advance) &&
                   write("mixture", mixture) && write("services", services) && write("owners", owners) &&
                   write("quarters", quarters) && write("plain_quarters", plain_quarters) &&
                   write("readings", readings) && write("cells", cells) && write("widths", widths) &&
                   write("coins", coins);
    std::cout << "#ifdef WITH_DOUBLES\n";
    written = written && write("thirds", thirds);
    std::cout << "#endif\n";
    return written ? 0 : 1;
}
