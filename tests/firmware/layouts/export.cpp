// export [m0|m3|rv32|avr]: writes the subjects' tables as C for that chip, or else their values as C++
// arrays. The values are made here because a double has 32 bits on AVR.
#include "subjects.h"

#include <foregone/io.hpp>
#include <support/curves.hpp>
#include <support/listed.hpp>

#include <algorithm>
#include <array>
#include <cmath>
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
    values twiddles = listed(4'096, test::twiddles);
    values dimmer =
        listed(1'024, [](uint32_t n) { return std::llround(4'095 * std::pow(n / 1'023.0, 2.2)); });
    values volume = listed(1'024, [](uint32_t n) { return std::llround(32'767 * std::exp2(n / 256.0 - 4)); });
    values phases =
        listed(900, [](int64_t n) { return (n / 3 - 150) * (n / 3 - 150) * (n % 3 * 2 - 3) / 7; });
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
bool write_table(const char* name, const std::vector<int64_t>& values, int64_t tolerance, fg::chip target) {
    const auto table = fg::solve<Layout>(fg::samples(values).within(tolerance).on(target), fg::allocating);
    std::cout << "#define " << name << "_FLASH " << table.value().flash_bytes(target) << '\n';
    return fg::write_c(std::cout, table.value(), {name}) == fg::error::none;
}

} // namespace

int main(int count, char** words) {
    const inputs given;
    if (count == 2) {
        constexpr std::array<std::string_view, 4> chips{"m0", "m3", "rv32", "avr"};
        const auto target = static_cast<fg::chip>(std::ranges::find(chips, words[1]) - chips.begin());
        bool written = true;
#define WRITE(name, values, layout, tolerance)                                                               \
    written = write_table<fg::layout>(#name, given.values, tolerance, target) && written;
        READ_SUBJECTS(WRITE)
        return written ? 0 : 1;
    }
    write_values("sine", "uint16_t", given.sine);
    write_values("gamma", "uint8_t", given.gamma);
    write_values("thermistor", "int16_t", given.thermistor);
    write_values("tiles", "uint8_t", given.tiles);
    write_values("twiddles", "int16_t", given.twiddles);
    write_values("dimmer", "uint16_t", given.dimmer);
    write_values("volume", "uint16_t", given.volume);
    write_values("phases", "int16_t", given.phases);
    write_values("narrow", "int8_t", given.narrow);
    write_values("wide", "int64_t", given.wide);
    write_values("palette", "int64_t", given.palette);
    write_values("biased", "uint32_t", given.biased);
}
