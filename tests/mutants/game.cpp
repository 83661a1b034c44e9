// Covers: games/own/solving/solver.hpp games/own/solving/retrograde.hpp games/own/solving/exploration.hpp games/own/solving/graph.hpp games/own/solving/ordering.hpp
// Covers: games/own/solving/states.hpp games/own/solving/depth_first.hpp games/own/solving/state_table.hpp engine/sort.hpp
#include <foregone/game.hpp>

#include "report.hpp"

/// Scrambled moves. With `Descends` each lowers the position, and otherwise play can cycle.
template <bool Descends>
struct tangle {
    static constexpr uint32_t positions = 150;

    static constexpr fg::outcome ending(uint32_t at) { return static_cast<fg::outcome>(at % 3); }

    static constexpr void moves(uint32_t from, auto&& visit) {
        for (uint32_t move = 0; move != from % 4; ++move) {
            const uint32_t to = (from * from * 7 + move * 37 + 11) % 1009 % (Descends ? from : positions);
            if ((from + move) % 7 == 0) {
                visit(to, fg::again);
            } else {
                visit(to);
            }
        }
    }
};

/// Two heaps of up to 8, numbered 9a + b, from which one or two are taken.
struct symmetric {
    static constexpr uint32_t positions = 81;
    static constexpr uint32_t start = 80;

    static constexpr uint32_t canonical(uint32_t at) { return at / 9 <= at % 9 ? at : at % 9 * 9 + at / 9; }

    static constexpr void moves(uint32_t from, auto&& visit) {
        for (uint32_t taken = 1; taken <= 2; ++taken) {
            if (taken <= from / 9) {
                visit(from - 9 * taken);
            }
            if (taken <= from % 9) {
                visit(from - taken);
            }
        }
    }
};

/// The same with positions far apart, so that they are hashed.
template <bool Descends>
struct sparse {
    static constexpr uint32_t positions = 150 * 1'000;
    static constexpr uint32_t start = 147 * 1'000;

    static constexpr void moves(uint32_t from, auto&& visit) {
        tangle<Descends>::moves(from / 1'000,
                                [&](uint32_t to, auto... again) { visit(to * 1'000, again...); });
    }
};

struct scoring {
    static constexpr uint32_t positions = 150;
    static constexpr bool scored = true;

    static constexpr int ending(uint32_t at) { return static_cast<int>(at % 5) - 2; }

    static constexpr void moves(uint32_t from, auto&& visit) {
        tangle<true>::moves(from, [&](uint32_t to, auto... again) {
            visit(to, fg::points(static_cast<int>((from + to) % 9) - 3), again...);
        });
    }
};

template <class Game>
void report_game(const char* name) {
    const auto solved = fg::solve(Game{}, fg::allocating);
    if (refused(name, solved)) {
        return;
    }
    digest content;
    for (uint32_t at = 0; at != Game::positions; ++at) {
        content.add(solved.value().at(at).error());
        if (solved.value().at(at).has_value()) {
            content.add(solved.value().outcome(at));
            content.add(solved.value().remoteness(at));
            if constexpr (requires { Game::scored; }) {
                content.add(solved.value().margin(at));
            }
        }
    }
    report(name, content, fg::check_now(solved.value(), fg::allocating).ok);
}

int main() {
    report_game<tangle<true>>("descending");
    report_game<tangle<false>>("cyclic");
    report_game<symmetric>("symmetric");
    report_game<sparse<true>>("sparse");
    report_game<sparse<false>>("sparse and cyclic");
    report_game<scoring>("scored");
}
