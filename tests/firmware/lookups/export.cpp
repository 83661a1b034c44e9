// Writes the subjects' data as C, for the hand-written lookups to read.
#include "subjects.hpp"

#include <foregone/io.hpp>

#include <iostream>

int main() {
    bool written = true;
    const auto write = [&](const char* name, auto table) {
        written = written && foregone::write_c(std::cout, table, {name}) == foregone::error::none;
    };
    write("one_bit", subjects::one_bit);
    write("one_bit_from_1", subjects::one_bit_from_1);
    write("five_bits", subjects::five_bits);
    write("thirteen_bits", subjects::thirteen_bits);
    write("sixteen_bits", subjects::sixteen_bits);
    write("pieces", subjects::pieces);
    write("periodic", subjects::periodic);
    std::cout << "#define PREPERIOD " << subjects::periodic.preperiod() << "U\n#define PERIOD "
              << subjects::periodic.period() << "U\n";
    return written ? 0 : 1;
}
