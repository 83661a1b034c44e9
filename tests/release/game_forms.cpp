// Ways of writing a game, and of taking its options, that later features could be mistaken for.
#include <foregone/game.hpp>

namespace fg = foregone;

/// Its `goal` is a helper of its own: this is a game for two.
struct race_to_ten {
    static constexpr uint32_t positions = 11;

    static constexpr bool goal(uint32_t total) { return total == 10; }

    static constexpr void moves(uint32_t total, auto&& visit) {
        for (uint32_t next = total + 1; !goal(total) && next <= total + 2 && next <= 10; ++next) {
            visit(next);
        }
    }
};

int main() {
    const auto solved = fg::solve(race_to_ten{}, fg::allocating);
    uint32_t winning = 0;
    uint32_t options = 0;
    const fg::error cause = solved.value().for_each_option(0, [&](auto each) {
        auto& [move, outcome] = each;
        const auto [same_move, same_outcome] = each;
        winning += outcome == fg::outcome::win ? move : 0;
        options += same_move == move && same_outcome == outcome ? 1 : 0;
    });
    const bool right = cause == fg::error::none && winning == 1 && options == 2;
    return right && solved.value().best_move(0).value() == 1 && solved.value().outcome(1) == fg::outcome::loss
               ? 0
               : 1;
}
