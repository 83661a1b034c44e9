// A heap rule that splits, played on several heaps. In Grundy's game a move makes two unequal heaps of one.
#include <foregone/heap.hpp>

#include <cstdio>

namespace fg = foregone;

struct grundys_game {
    static constexpr void moves(uint32_t n, auto&& leave) {
        for (uint32_t part = 1; 2 * part < n; ++part) {
            leave(n - part, part);
        }
    }
};

constexpr auto grundy = fg::table<fg::heap::rules<grundys_game>{}, 60>;
constexpr auto game = fg::heap::sum(grundy);

// Losing heaps from OEIS A036685.
static_assert(grundy[20] == 0 && grundy[23] == 0 && grundy[26] == 0 && grundy[50] == 0 && grundy[53] == 0);

int main() {
    uint64_t heaps[] = {13, 28, 50, 0};
    const fg::heap::move move = game.winning_move(heaps).value();
    std::printf("Heaps of 13, 28 and 50 have value %u. Split %llu into %llu and %llu to win.\n",
                game.grundy(heaps).value(), static_cast<unsigned long long>(heaps[move.index]),
                static_cast<unsigned long long>(move.left), static_cast<unsigned long long>(move.right));
    heaps[move.index] = move.left;
    heaps[3] = move.right;
    return game.grundy(heaps).value() == 0 ? 0 : 1;
}
