// A user's game with its positions as numbers: the form that the solver, queries and checks use.
#pragma once

#include <foregone/base/held.hpp>
#include <foregone/game/members.hpp>
#include <foregone/table/rules.hpp>

namespace foregone::detail {

template <class Given, class Position>
constexpr auto visits_position() {
    static_assert(same_as<Given, Position>, "foregone: the first argument of visit must be a position");
    return same_as<Given, Position>;
}

struct game_limits {
    uint32_t positions;
    uint32_t nodes; ///< the positions that are stored
    uint32_t moves;
};

/// What a solution holds for each stored position. Slots are those positions in increasing order.
enum class game_column : uint8_t { position, outcome, remoteness, move, margin };
using every_column = numbers<0, 1, 2, 3, 4>;
inline constexpr uint32_t no_slot = UINT32_MAX;

template <game_column Column>
using value_in_column = conditional<Column == game_column::outcome, outcome,
                                    conditional<Column == game_column::margin, int32_t, uint32_t>>;

FOREGONE_DETAIL_BEGIN_USER_CALLS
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
            return saturated(game.positions);
        }
    }

    static constexpr int64_t start(const Game& game) { return numbering::encode(game.start); }

    static constexpr void moves(const Game& game, uint32_t from, const auto& visit) {
        if constexpr (has_struct_positions<Game>) {
            const auto encoding = [&visit]<class To = position>(const To& to, auto... how) {
                if constexpr (visits_position<To, position>()) {
                    visit(numbering::encode(to), how...);
                }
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
            return saturated(game.ending(numbering::decode(at)));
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
    static constexpr refusal not_a_position(const Game& game, int64_t number, error cause,
                                            int64_t from = -1) {
        return has_struct_positions<Game> ? refusal{error::field_out_of_range, -1 - number, 0, from}
                                          : refusal{cause, number, positions(game) - 1, from};
    }
};
FOREGONE_DETAIL_END_USER_CALLS

template <class Game, game_column Column>
concept has_column = (Column != game_column::position || numbered<Game>::indexed) &&
                     (Column != game_column::margin || scored_game<Game>);

/// Checks the size and the members before any work.
template <class Game>
constexpr refusal validate_game(const Game& game, game_limits limits) {
    const int64_t positions = numbered<Game>::positions(game);
    const uint32_t most = has_start<Game> ? limits.positions : limits.nodes;
    if (positions <= 0 || positions > most) {
        return {positions <= 0 ? error::no_positions : error::too_many_positions, positions, most};
    }
    if constexpr (scored_game<Game>) {
        if (!game.scored) {
            return {error::scored_is_false};
        }
    }
    const refusal narrow{error::narrow_parameter, positions - 1, saturated(largest_position<Game>)};
    return exceeds(positions - 1, largest_position<Game>) ? narrow : players_problem(game);
}

/// A game rewrites most of its pages in each slice, and the compiler keeps them all, so it takes long slices.
constexpr uint32_t game_budget(uint32_t budget) {
    return FOREGONE_DETAIL_COMPILING ? evaluation_allowance * budget : budget;
}

/// One call to a user's rules is charged as this many moves.
inline constexpr uint32_t moves_per_call = 16;

/// The moves that a slice may visit. While compiling they are few, to stay far inside the limits.
constexpr uint32_t moves_within(uint32_t budget) {
    return game_budget(budget) / (FOREGONE_DETAIL_COMPILING ? 64 : 4) + moves_per_call;
}

} // namespace foregone::detail
