// A user's game with its positions as numbers: the form that the solver, queries and checks use.
#pragma once

#include <foregone/base/held.hpp>
#include <foregone/games/own/rules/chance.hpp>
#include <foregone/games/own/rules/members.hpp>
#include <foregone/table/rules.hpp>

namespace foregone::detail {

template <class Given, class Position>
constexpr auto visits_position() {
    static_assert(same_as<Given, Position>, "foregone: the first argument of visit must be a position");
    return same_as<Given, Position>;
}

struct game_limits {
    uint32_t nodes = 0; ///< the positions that are stored
    uint32_t moves = 0;
};

/// What a solution holds for each stored position. Slots are those positions in increasing order.
enum class game_column : uint8_t { position, outcome, remoteness, move, margin, chance };
using every_column = numbers<0, 1, 2, 3, 4, 5>;
inline constexpr uint32_t no_slot = UINT32_MAX;

template <class Game, game_column Column>
using value_in_column =
    conditional<Column == game_column::outcome, outcome,
                conditional<Column == game_column::margin, int32_t,
                            conditional<Column == game_column::position, number_of<Game>, uint32_t>>>;

/// For reading an index in order: a position, the bucket that it lies in, and the slot at which that ends.
struct index_cursor {
    uint64_t position = 0;
    uint32_t bucket = no_slot;
    uint32_t end = 0;
};

inline constexpr int no_field = -1;

FOREGONE_DETAIL_BEGIN_USER_CALLS
/// The rules over numbers.
template <class Game>
struct numbered {
    using numbering = numbering_of<Game>;
    using position = typename numbering::position;
    using number = number_of<Game>;

    static constexpr bool scored = scored_game<Game>;
    /// A puzzle is a game whose mover always goes again, wins at a goal, and draws if there is none in reach.
    static constexpr bool puzzle = is_puzzle<Game>;
    /// Its moves list their outcomes. For one player, missing the goal is then a loss.
    static constexpr bool chance = chance_game<Game>;
    /// Its strategy has a move for every position, and not only where its own play leads.
    static constexpr bool answers_everywhere = puzzle || chance;
    /// Only some positions are stored, so a table needs an index.
    static constexpr bool indexed = has_start<Game> || has_canonical<Game>;

    /// The largest number, once `validate_game` has passed.
    static constexpr uint64_t last(const Game& game) {
        if constexpr (counts_positions<Game>) {
            return static_cast<uint64_t>(game.positions) - 1;
        } else {
            return numbering::last;
        }
    }

    static constexpr position_code code_of(const Game& game, const auto& at) {
        const position_code code = numbering::encode(at);
        return {code.number, code.valid && code.number <= last(game)};
    }

    static constexpr position_code start(const Game& game) { return code_of(game, game.start); }

    /// An integer goes to `visit` unchecked. A struct that has a field out of bounds does not go at all: this
    /// gives that field.
    static constexpr int moves(const Game& game, number from, const auto& visit) {
        if constexpr (has_struct_positions<Game>) {
            int field = no_field;
            const auto encoding = [&]<class To = position>(const To& to, auto... how) {
                if constexpr (visits_position<To, position>()) {
                    if (const position_code code = numbering::encode(to); code.valid) {
                        pass_on(visit, code.number, how...);
                    } else if (field == no_field) {
                        field = static_cast<int>(code.number);
                    }
                }
            };
            game.moves(numbering::decode(from), encoding);
            return field;
        } else if constexpr (puzzle) {
            const auto going_again = [&visit](auto to, auto... how) { pass_on(visit, to, how...); };
            game.moves(static_cast<position>(from), going_again);
        } else {
            game.moves(static_cast<position>(from), visit);
        }
        return no_field;
    }

    static constexpr bool is_goal(const Game& game, number at) {
        if constexpr (puzzle) {
            return game.goal(numbering::decode(at));
        } else {
            return false;
        }
    }

    /// An outcome, or a margin in a scored game.
    static constexpr int64_t ending(const Game& game, number at) {
        if constexpr (puzzle) {
            return static_cast<int64_t>(is_goal(game, at) ? outcome::win
                                        : chance          ? outcome::loss
                                                          : outcome::draw);
        } else if constexpr (!has_ending<Game>) {
            return 0;
        } else if constexpr (scored) {
            return saturated(game.ending(numbering::decode(at)));
        } else {
            return static_cast<int64_t>(game.ending(numbering::decode(at)));
        }
    }

    static constexpr position_code representative(const Game& game, number at) {
        if constexpr (has_canonical<Game>) {
            return code_of(game, game.canonical(numbering::decode(at)));
        } else {
            return {at};
        }
    }

    /// Why the number of a code is no position: `cause`, or a field that is out of bounds.
    static constexpr refusal not_a_position(const Game& game, uint64_t given, error cause,
                                            uint64_t from = UINT64_MAX) {
        constexpr bool field = has_struct_positions<Game>;
        return {field ? error::field_out_of_range : cause, static_cast<int64_t>(given),
                field ? 0 : saturated(last(game)), static_cast<int64_t>(from)};
    }

private:
    static constexpr void pass_on(const auto& visit, auto to, auto... how) {
        if constexpr (puzzle) {
            visit(to, how..., again_tag{});
        } else {
            visit(to, how...);
        }
    }
};
FOREGONE_DETAIL_END_USER_CALLS

template <class Game, game_column Column>
concept has_column =
    (Column == game_column::position ? numbered<Game>::indexed
     : Column == game_column::margin
         ? scored_game<Game>
         : Column == game_column::move || (Column == game_column::chance) == chance_game<Game>);

/// Checks the size and the members before any work. With a start, what play reaches is counted later.
template <class Game>
constexpr refusal validate_game(const Game& game, uint32_t most_nodes) {
    const uint64_t last = numbered<Game>::last(game);
    const uint64_t most = has_start<Game> ? numbering_of<Game>::last : most_nodes - 1;
    if constexpr (counts_positions<Game>) {
        if (game.positions <= 0) {
            return {error::no_positions, saturated(game.positions), most_nodes};
        }
        if (exceeds(game.positions - 1, most)) {
            return {error::too_many_positions, saturated(game.positions),
                    saturated(most) + (most < INT64_MAX)};
        }
    } else if (last > most) {
        return {error::too_many_positions, saturated(last) + (last < INT64_MAX), most_nodes};
    }
    if constexpr (scored_game<Game>) {
        if (!game.scored) {
            return {error::scored_is_false};
        }
    }
    if (last > largest_position<Game>) {
        return {error::narrow_parameter, saturated(last), saturated(largest_position<Game>)};
    }
    return is_puzzle<Game> ? refusal{} : players_problem(game);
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
