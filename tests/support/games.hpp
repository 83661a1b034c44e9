// Small games, one for each way that a solution is stored.
#pragma once

#include <foregone/game.hpp>

#include <cstdint>

namespace test {

struct take_away {
    static constexpr std::uint32_t positions = 90;

    static constexpr void moves(std::uint32_t from, auto&& visit) {
        for (std::uint32_t taken = 1; taken <= 3 && taken <= from; ++taken) {
            visit(from - taken);
        }
    }
};

/// Play can cycle, so there are draws.
struct tangle {
    static constexpr std::uint32_t positions = 61;

    static constexpr void moves(std::uint32_t from, auto&& visit) {
        if (from % 13 != 0) {
            visit(from * 7 % positions);
            visit((from * from + 3) % positions);
        }
    }
};

/// Few of its positions are reached.
struct halving {
    static constexpr std::uint32_t positions = 5'000;
    static constexpr std::uint32_t start = 4'999;

    static constexpr void moves(std::uint32_t from, auto&& visit) {
        if (from != 0) {
            visit(from / 2);
            visit(from / 3);
        }
    }
};

/// Two heaps of up to 7, in either order.
struct two_heaps {
    static constexpr std::uint32_t positions = 64;

    static constexpr std::uint32_t canonical(std::uint32_t at) {
        return at / 8 < at % 8 ? at : at % 8 * 8 + at / 8;
    }

    static constexpr void moves(std::uint32_t from, auto&& visit) {
        if (from % 8 != 0) {
            visit(from - 1);
        }
        if (from / 8 != 0) {
            visit(from - 8);
        }
    }
};

struct scoring {
    static constexpr std::uint32_t positions = 40;
    static constexpr bool scored = true;

    static constexpr void moves(std::uint32_t from, auto&& visit) {
        for (std::uint32_t taken = 1; taken <= 2 && taken <= from; ++taken) {
            visit(from - taken, foregone::points(static_cast<int>(from * taken % 11) - 5));
        }
    }
};

} // namespace test

#define TEST_GAMES test::take_away, test::tangle, test::halving, test::two_heaps, test::scoring
