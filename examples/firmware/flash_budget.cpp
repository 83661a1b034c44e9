// The catalogue checks every table and holds the image to its flash budget before it links.
// Targets: m0 m3
#include "board/board.hpp"
#include "tables.hpp"

#ifndef FLASH_BUDGET
#define FLASH_BUDGET 512
#endif

static_assert(product::tables.verified());
static_assert(product::tables.fits<FLASH_BUDGET>());

int main() {
    const volatile uint32_t n = 100;
    auto search = product::tables.get<"plan">().start();
    while (search.guess() != n) {
        search.higher();
    }
    board::print("bytes of tables: ");
    board::print(static_cast<uint32_t>(product::tables.bytes()));
    board::put('\n');
    const bool right = product::tables.get<"costs">()[n] == 400 && product::tables.get<"divisor">()[n] &&
                       product::tables.get<"race">()[n] == foregone::outcome::loss;
    return right ? 0 : 1;
}
