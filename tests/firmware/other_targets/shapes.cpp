// Reads tables of each stored shape at run time. `misreads` gives the count of tables with a wrong entry.
#include <foregone/foregone.hpp>

#ifndef IN_FLASH
#define IN_FLASH
#endif

namespace fg = foregone;

namespace {

template <class Table, class Function>
int differs(Table table, Function expected) {
    for (uint32_t n = table.first(); n <= table.last(); ++n) {
        if (const volatile uint32_t hidden = n; table[hidden] != expected(n)) {
            return 1;
        }
    }
    return 0;
}

template <int Last, class Function>
[[maybe_unused]] int tabulated_differs(Function function) {
    return differs(fg::tabulate<Last>(function), function);
}

constexpr auto bytes = [](uint32_t n) { return static_cast<uint8_t>(n * 37 + n / 256); };
constexpr auto signed_halves = [](uint32_t n) {
    return static_cast<int16_t>(300 - static_cast<int>(n) * 200);
};
constexpr auto longs = [](uint32_t n) { return ~(uint64_t{n} << 31U); };

IN_FLASH constexpr uint8_t byte_array[] = {bytes(1), bytes(2), bytes(3), bytes(4), bytes(5)};
IN_FLASH constexpr int16_t half_array[] = {signed_halves(0), signed_halves(1), signed_halves(2)};
IN_FLASH constexpr uint64_t long_array[] = {longs(0), longs(1), longs(2)};
static_assert(fg::verified(fg::adopt<byte_array, 1>, bytes));

// A table may serve the compiler on any target.
static_assert(fg::guess::costs<200>[10] == 16);

} // namespace

extern "C" int misreads() {
    int count = differs(fg::adopt<byte_array, 1>, bytes) + differs(fg::adopt<half_array>, signed_halves) +
                differs(fg::adopt<long_array>, longs);
#ifndef ONLY_ADOPTED
    const volatile uint32_t ten = 10;
    count += fg::guess::costs<200>[ten] == 16 ? 0 : 1;
    // Less than a page, exactly one, one and a byte, and two with cells across the joins.
    count += tabulated_differs<20>(longs) + tabulated_differs<2'047>(bytes) +
             tabulated_differs<2'048>(bytes) +
             tabulated_differs<2'600>([](uint32_t n) { return n * n & 8'191U; });
#endif
    return count;
}
