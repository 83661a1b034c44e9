// A solution and a strategy with chance, proved by the cross compiler and read from flash.
#include <games/gambler.hpp>

namespace fg = foregone;

using rules = games::gambler<8>;

static_assert(fg::verified(fg::strategy<rules>));

int main() {
    const volatile uint8_t half = 4;
    const uint8_t capital = half;
    const auto thousandths = static_cast<int>(fg::solution<rules>.win_chance(capital) * 1'000);
    return thousandths == 400 && fg::strategy<rules>.best_label(capital).value_or(0) == 4 ? 0 : 1;
}
