// export values|measured|read: writes the subjects' values as C++ arrays, or their tables as C. The values
// are made here because a double has 32 bits on AVR.
#include "subjects.h"

#include <foregone/io.hpp>
#include <support/curves.hpp>
#include <support/listed.hpp>

#include <iostream>
#include <vector>

namespace fg = foregone;

namespace {

using test::listed;

struct inputs {
    using values = std::vector<int64_t>;

    values sine = listed(4'096, test::sine);
    values gamma = listed(256, test::gamma);
    values thermistor = listed(4'096, test::thermistor);
    values tiles = listed(4'096, test::tiles);
    // For arithmetic of 16 bits and of 64, negative cells, and a bias that carries past 16 bits.
    values narrow = listed(100, [](int64_t n) { return n * (99 - n) / 250 - 7 + (n == 50 ? 9 : 0); });
    values wide = listed(100, [](int64_t n) { return (n - 70) * n * n * 3'000'000'019 + n % 3; });
    values palette =
        listed(300, [](int64_t n) { return (n % 4 == n / 32 % 3 ? -5 : n % 2) * 70'000'000'001; });
    values biased = listed(20, [](int64_t n) { return 65'530 + n % 13; });
};

void write_values(const char* name, const char* type, const std::vector<int64_t>& values) {
    std::cout << "inline constexpr " << type << ' ' << name << "_values[] = {";
    for (const int64_t value : values) {
        std::cout << value << ',';
    }
    std::cout << "};\n";
}

template <class Layout>
bool write_table(const char* name, const std::vector<int64_t>& values, int64_t tolerance) {
    const auto table = fg::solve<Layout>(fg::samples(values).within(tolerance), fg::allocating);
    return fg::write_c(std::cout, table.value(), {name}) == fg::error::none;
}

} // namespace

int main(int count, char** words) {
    const inputs given;
    const std::string_view wanted = count == 2 ? words[1] : "";
#define WRITE(name, values, layout, tolerance) &&write_table<fg::layout>(#name, given.values, tolerance)
    if (wanted != "values") {
        return (wanted == "measured" MEASURED_SUBJECTS(WRITE)) || (wanted == "read" READ_SUBJECTS(WRITE)) ? 0
                                                                                                          : 1;
    }
    write_values("sine", "uint16_t", given.sine);
    write_values("gamma", "uint8_t", given.gamma);
    write_values("thermistor", "int16_t", given.thermistor);
    write_values("tiles", "uint8_t", given.tiles);
    write_values("narrow", "int8_t", given.narrow);
    write_values("wide", "int64_t", given.wide);
    write_values("palette", "int64_t", given.palette);
    write_values("biased", "uint32_t", given.biased);
}
