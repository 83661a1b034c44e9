// Pig to 100 at run time, against solvers written for that game alone.
#include "measure.hpp"

#include <foregone/game.hpp>
#include <games/pig.hpp>
#include <support/pig_by_hand.hpp>

namespace fg = foregone;

namespace {

/// Pair by pair, with the library's guarantee but for rounding: a lower and an upper bound within 10^-9.
double bounded_by_hand(std::size_t target) {
    struct bounds {
        double low = 0;
        double high = 1;
    };
    std::vector<bounds> chances(target * target * target);
    const auto update = [&](std::size_t own, std::size_t other) {
        bounds* const row = &chances[(own * target + other) * target];
        const bounds* const replies = &chances[(other * target + own) * target];
        double gap = 0;
        for (std::size_t turn = target - own; turn-- != 0;) {
            bounds sum{1 - replies[0].high, 1 - replies[0].low};
            for (std::size_t face = 6; face >= 2; --face) {
                const bounds next = own + turn + face < target ? row[turn + face] : bounds{1, 1};
                sum = {sum.low + next.low, sum.high + next.high};
            }
            const bounds reply = turn == 0 ? bounds{1, 1} : replies[turn * target];
            row[turn] = {std::max(sum.low / 6, 1 - reply.high), std::max(sum.high / 6, 1 - reply.low)};
            gap = std::max(gap, row[turn].high - row[turn].low);
        }
        return gap;
    };
    for (std::size_t own = target; own-- != 0;) {
        for (std::size_t other = own + 1; other-- != 0;) {
            const double allowed =
                1e-9 * static_cast<double>(2 * target - own - other) / static_cast<double>(2 * target);
            while (std::max(update(own, other), update(other, own)) > allowed) {
            }
        }
    }
    return (chances[0].low + chances[0].high) / 2;
}

} // namespace

int main() {
    const std::uint32_t target = benchmark::opaque(100U);
    const auto solve = [&] { return fg::solve(games::pig{target}, fg::allocating).value().win_chance(0); };
    const auto compare = [&](const char* name, const auto& by_hand) {
        double chances[2]{};
        double ours = 1e9;
        double theirs = 1e9;
        for (int run = 0; run != 5; ++run) {
            ours = std::min(ours, benchmark::seconds([&] { chances[0] = solve(); }, 1));
            theirs = std::min(theirs, benchmark::seconds([&] { chances[1] = by_hand(); }, 1));
        }
        std::printf("%-26s %.9f in %.3f s; solve %.9f in %.3f s, %.2f times that\n", name, chances[1], theirs,
                    chances[0], ours, ours / theirs);
    };
    compare("pair by pair, with bounds", [&] { return bounded_by_hand(target); });
    compare("pair by pair, with none", [&] { return test::pig_by_hand(target).pair_by_pair(1e-9); });
    compare("whole sweeps, with none", [&] { return test::pig_by_hand(target).in_whole_sweeps(1e-9); });
}
