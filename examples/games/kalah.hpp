// Kalah. A player sows the seeds of one of their pits, one each into the pits that follow and their own
// store. A last seed in the store earns another move. One in an empty pit of their own goes to the store,
// with the seeds opposite, if there are any. When either side is empty, each player keeps what is on their
// side.
#pragma once

#include <foregone/hana.hpp>

#include <array>

namespace games {

/// Seeds in a store never move again, so they are points and no part of the position. A move's label is its
/// pit.
template <unsigned Pits, int Seeds>
struct kalah {
    using pit = foregone::bounded<0, 2 * int{Pits} * Seeds>;
    using ring = std::array<pit, 2 * Pits>;

    /// The mover's pits come first.
    struct position {
        BOOST_HANA_DEFINE_STRUCT(position, (ring, pits));
    };

    static constexpr bool scored = true;

    static constexpr position start = [] {
        position full;
        full.pits.fill(Seeds);
        return full;
    }();

    static constexpr int side(const position& at, unsigned first) {
        int seeds = 0;
        for (unsigned i = first; i != first + Pits; ++i) {
            seeds += at.pits[i].value;
        }
        return seeds;
    }

    static constexpr int ending(const position& at) { return side(at, 0) - side(at, Pits); }

    static constexpr void moves(const position& from, auto&& visit) {
        for (unsigned chosen = side(from, Pits) == 0 ? Pits : 0; chosen != Pits; ++chosen) {
            if (from.pits[chosen] != 0) {
                sow(from, chosen, visit);
            }
        }
    }

    static constexpr void sow(const position& from, unsigned chosen, auto& visit) {
        // The mover's pits, the store, and then the opponent's pits.
        int holes[2 * Pits + 1]{};
        for (unsigned i = 0; i != 2 * Pits; ++i) {
            holes[i < Pits ? i : i + 1] = i == chosen ? 0 : from.pits[i].value;
        }
        unsigned last = chosen;
        for (int seeds = from.pits[chosen]; seeds != 0; --seeds) {
            ++holes[last = (last + 1) % (2 * Pits + 1)];
        }
        if (last < Pits && holes[last] == 1 && holes[2 * Pits - last] != 0) {
            holes[Pits] += 1 + holes[2 * Pits - last];
            holes[last] = holes[2 * Pits - last] = 0;
        }
        position to;
        for (unsigned i = 0; i != Pits; ++i) {
            to.pits[last == Pits ? i : Pits + i].value = holes[i];
            to.pits[last == Pits ? Pits + i : i].value = holes[Pits + 1 + i];
        }
        if (last == Pits) {
            visit(to, foregone::label(chosen), foregone::points(holes[Pits]), foregone::again);
        } else {
            visit(to, foregone::label(chosen), foregone::points(holes[Pits]));
        }
    }
};

} // namespace games
