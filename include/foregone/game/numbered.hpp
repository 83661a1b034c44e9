// A user's game with its positions as numbers: the form that the solver, queries and checks use.
#pragma once

#include <foregone/core/held.hpp>
#include <foregone/game/graph.hpp>
#include <foregone/game/rules.hpp>

namespace foregone::detail {

// Numbers are passed as uint32_t; rules that take another integer type should not draw a warning here.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wsign-conversion"

/// The rules over numbers. What they give is not yet checked against `positions`.
template <class Game>
struct numbered {
    using numbering = numbering_of<Game>;
    using position = typename numbering::position;

    static constexpr bool scored = scored_game<Game>;
    /// Only some positions are stored, so a table needs an index.
    static constexpr bool indexed = has_start<Game> || has_canonical<Game>;

    static constexpr int64_t positions(const Game& game) {
        if constexpr (has_struct_positions<Game>) {
            return numbering::count;
        } else {
            return shown(game.positions);
        }
    }

    static constexpr int64_t start(const Game& game) { return numbering::encode(game.start); }

    template <class Visit>
    static constexpr void moves(const Game& game, uint32_t from, const Visit& visit) {
        if constexpr (has_struct_positions<Game>) {
            const auto encoding = [&visit]<class To = position>(const To& to, auto... how) {
                static_assert(same_as<To, position>,
                              "foregone: the first argument of visit must be a position");
                visit(numbering::encode(to), how...);
            };
            game.moves(numbering::decode(from), encoding);
        } else {
            game.moves(from, visit);
        }
    }

    /// An outcome, or a margin in a scored game.
    static constexpr int64_t ending(const Game& game, uint32_t at) {
        if constexpr (!has_ending<Game>) {
            return 0;
        } else if constexpr (scored) {
            return shown(game.ending(numbering::decode(at)));
        } else {
            return static_cast<int64_t>(game.ending(numbering::decode(at)));
        }
    }

    static constexpr int64_t representative(const Game& game, uint32_t at) {
        if constexpr (has_canonical<Game>) {
            return numbering::encode(game.canonical(numbering::decode(at)));
        } else {
            return at;
        }
    }

    /// Why `number` is no position: `cause`, or a field that is out of bounds.
    static constexpr refusal stray(const Game& game, int64_t number, error cause) {
        return has_struct_positions<Game> ? refusal{error::field_out_of_range, -1 - number}
                                          : refusal{cause, number, positions(game) - 1};
    }
};

#pragma GCC diagnostic pop

/// One call to a user's rules is charged as this many moves.
inline constexpr uint32_t moves_per_call = 16;

/// The moves that a slice may visit. At compile time they are few, so that ordinary rules stay far inside
/// the compiler's limits.
constexpr uint32_t moves_within(uint32_t budget) {
    return game_budget(budget) / (__builtin_is_constant_evaluated() ? 64 : 4) + moves_per_call;
}

} // namespace foregone::detail
