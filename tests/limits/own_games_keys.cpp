// A game over 64-bit keys, at the compile-time limit on stored positions.
#include <benchmark/subjects/game_tangle.hpp>
#include <foregone/game.hpp>

struct keyed {
    using position = uint64_t;
    static constexpr position start = position{1} << 40U;

    static constexpr void moves(position from, auto&& visit) {
        test::tangle<100'000>::moves(static_cast<uint32_t>(from >> 40U),
                                     [&](position to) { visit(to << 40U); });
    }
};

#ifndef FOREGONE_TEST_LINT
static_assert(foregone::solution<keyed>.size() > 99'000);
static_assert(foregone::solution<keyed>.outcome(0) == foregone::outcome::loss);
#endif
