// Two games over a row of piles, in which each player wants the most stones.
#pragma once

#include <foregone/hana.hpp>

namespace games {

/// Take the pile at either end.
template <int... Stones>
struct stone_game {
    static constexpr int count = sizeof...(Stones);
    static constexpr int piles[] = {Stones...};
    static constexpr bool scored = true;

    /// The piles that are left.
    struct position {
        BOOST_HANA_DEFINE_STRUCT(position, (foregone::bounded<0, count>, begin),
                                 (foregone::bounded<0, count>, end));
    };

    static constexpr position start{0, count};

    static constexpr void moves(const position& from, auto&& visit) {
        if (from.begin != from.end) {
            visit(position{from.begin + 1, from.end}, foregone::points(piles[from.begin]));
            visit(position{from.begin, from.end - 1}, foregone::points(piles[from.end - 1]));
        }
    }
};

/// Take the first X piles, 1 <= X <= 2M; then M becomes the larger of M and X. M starts at 1.
template <int... Stones>
struct stone_game_ii {
    static constexpr int count = sizeof...(Stones);
    static constexpr int piles[] = {Stones...};
    static constexpr int total = (Stones + ...);
    static constexpr bool scored = true;

    struct position {
        BOOST_HANA_DEFINE_STRUCT(position, (foregone::bounded<0, count>, taken),
                                 (foregone::bounded<1, count>, m));
    };

    static constexpr position start{0, 1};

    static constexpr void moves(const position& from, auto&& visit) {
        int stones = 0;
        for (int x = 1; x <= 2 * from.m && from.taken + x <= count; ++x) {
            stones += piles[from.taken + x - 1];
            visit(position{from.taken + x, x > from.m ? x : from.m.value}, foregone::points(stones));
        }
    }
};

} // namespace games
