// A puzzle, a solution and a strategy over 64-bit keys, read from flash with positions that the compiler
// cannot see.
#include <games/chomp.hpp>
#include <games/sliding_puzzle.hpp>

namespace fg = foregone;

namespace {

/// Chomp in the top bits of the key.
struct high_chomp {
    using position = uint64_t;
    using low = games::chomp<3, 3>;
    static constexpr position start = low::start << 52U;

    static constexpr void moves(position from, auto&& visit) {
        low::moves(from >> 52U, [&](position to, fg::label square) { visit(to << 52U, square); });
    }
};

/// Whether the strategy, moving first, wins against every reply.
bool wins(uint64_t at) {
    const auto best = fg::strategy<high_chomp>.best_move(at);
    bool always = best.has_value() && fg::solution<high_chomp>.outcome(best.value()) == fg::outcome::loss;
    high_chomp::moves(best.value_or(0),
                      [&](uint64_t to, fg::label /*square*/) { always = always && wins(to); });
    return always;
}

} // namespace

int main() {
    const volatile uint64_t start = high_chomp::start;
    const volatile uint64_t farthest = 0x1230;
    constexpr auto puzzle = fg::puzzle<games::sliding_puzzle<2, 2>>;
    const uint64_t next = puzzle.best_move(uint64_t{farthest}).value_or(0);
    return wins(start) && puzzle.distance(next).value_or(0) == 5 ? 0 : 1;
}
