// Reads every entry of each subject at run time, and compares it with its function, also at run time.
// `misreads` gives 1 if any is wrong. PARTS, if defined, is a sum of the calls to make.
#include "subjects.hpp"

#if defined(__AVR__)
#define IN_FLASH [[gnu::section(".progmem.data")]]
#else
#define IN_FLASH
#endif

using namespace subjects;

namespace {

template <class Value>
Value hidden(Value value) {
    const volatile Value copy = value;
    return copy;
}

template <class Table, class Function>
[[gnu::noinline]] int differs(Table table, Function expected) {
    return table.domain().walk(
               0, [&](auto... index) { return table(hidden(index)...) == expected(hidden(index)...); })
               ? 0
               : 1;
}

int unless(bool right) {
    return right ? 0 : 1;
}

[[maybe_unused]] int ranges() {
    return differs(fahrenheit, to_fahrenheit) + differs(far_out, to_fahrenheit) + differs(ratios, to_ratio) +
           differs(shifts, to_gear);
}

[[maybe_unused]] int edges() {
    return unless(fahrenheit.at(hidden(-40)).value() == -40 &&
                  fahrenheit.at(hidden(-41)).error() == fg::error::below_first &&
                  fahrenheit.at(hidden(65'536)).error() == fg::error::past_last &&
                  fahrenheit.clamped(hidden(-41)) == -40 && fahrenheit.clamped(hidden(65'536)) == 257 &&
                  fahrenheit.clamped(hidden(~0U)) == 257 && fahrenheit.clamped(hidden(int8_t{-5})) == 23 &&
                  advance.clamped(hidden(-1), hidden(4U)) == to_advance(0, 3));
}

[[maybe_unused]] int grids() {
    return differs(advance, to_advance) + differs(mixture, to_mixture) + differs(widths, to_width) +
           unless(advance.at(hidden(0), hidden(4)).error() == fg::error::past_last &&
                  widths(hidden(3), hidden(2)) == 0);
}

[[maybe_unused]] int keys() {
    return differs(services, to_service) + differs(owners, to_owner) +
           unless(services.at(hidden(-70'000)).value() == to_service(-70'000) &&
                  services.at(hidden(65'536 + 22)).error() == fg::error::not_a_key &&
                  owners.at(hidden(0x2'0000'0007)).error() == fg::error::not_a_key &&
                  owners.at(hidden(-1)).error() == fg::error::not_a_key);
}

[[maybe_unused]] int values() {
    int count = differs(quarters, to_quarters) + differs(thirds, to_thirds) + differs(readings, to_reading) +
                differs(blocks, to_block);
#ifdef WITH_HANA
    count += differs(cells, to_cell);
#endif
    return count;
}

[[maybe_unused]] int native() {
    const fg::view_over<around_0, float> view = quarters;
    int32_t n = -9;
    int count = differs(halves, to_halves) + differs(plain_quarters, to_quarters);
    for (const int16_t value : halves) {
        count += unless(value == to_halves(n) && halves.data()[n + 9] == value);
        ++n;
    }
    return count + unless(n == 11 && plain_quarters.data()[hidden(9)] == to_quarters(9)) +
           differs(view, to_quarters);
}

IN_FLASH constexpr float pasted_floats[] = {to_quarters(-1), to_quarters(0), to_quarters(1)};
constexpr int16_t pasted_rows[2][3] = {{0, -1, -4}, {37, 36, 33}};
IN_FLASH constexpr reading pasted_structs[] = {to_reading(0), to_reading(1)};
IN_FLASH constexpr auto placed = fg::to_array(advance);

static_assert(sizeof(placed) == placed.size() * sizeof(int32_t));

[[maybe_unused]] int adopted() {
    return differs(fg::adopt<pasted_floats, -1>, to_quarters) + differs(fg::adopt<pasted_rows>, to_advance) +
           differs(fg::adopt<pasted_structs>, to_reading) + differs(fg::adopt<placed>, to_advance);
}

#ifndef NO_COPIES
[[gnu::section(".data.for_dma")]] constinit auto for_dma = fg::to_array(halves);
constinit auto in_ram = fg::to_array(readings);

[[maybe_unused]] int copies() {
    const int count = differs<const decltype(for_dma)&>(for_dma, to_halves) +
                      differs<const decltype(in_ram)&>(in_ram, to_reading);
    for_dma[hidden(-9)] = 5;
    in_ram[hidden(0)].code = 1;
    return count + unless(in_ram[hidden(0)].code == 1 && for_dma.data()[hidden(0)] == 5 &&
                          halves[hidden(-9)] == to_halves(-9));
}
#endif

/// With no recurrence: try each count of sevens.
int32_t fewest_coins(int32_t n) {
    int32_t best = n;
    for (int32_t sevens = 0; 7 * sevens <= n; ++sevens) {
        const int32_t used = sevens + (n - 7 * sevens) / 10 + (n - 7 * sevens) % 10;
        best = used < best ? used : best;
    }
    return best;
}

[[maybe_unused]] int recurrence() {
    return differs(coins, fewest_coins);
}

[[maybe_unused]] int fallback() {
    unsigned char buffer[fg::answer_bytes(coins, 150)];
    const auto any = fg::with_fallback(coins, buffer);
    int count = unless(any(hidden(1'000)).error() == fg::error::workspace_too_small);
    for (int32_t n = 59; n <= 150; n += 13) {
        count += unless(any(hidden(n)).value() == fewest_coins(n));
    }
    return count;
}

} // namespace

#ifndef PARTS
#define PARTS                                                                                                \
    ranges() + edges() + grids() + keys() + values() + native() + adopted() + recurrence() + copies() +      \
        fallback()
#endif

extern "C" int misreads() {
    return unless(PARTS == 0);
}
