// From a caller's position to the one that is stored for it, and from a stored move back to the caller's.
#pragma once

#include <foregone/base/standard_names.hpp>
#include <foregone/engine/hashing.hpp>
#include <foregone/games/own/rules/move_rules.hpp>
#include <foregone/games/play/moves.hpp>

namespace foregone {

/// A move of a user's game, with all that the rules say of it.
template <class Position>
struct game_move {
    Position move{};    ///< the next position
    uint32_t label = 0; ///< or, if it has none, how many moves are listed before it
    int32_t points = 0;
    bool again = false; ///< the same player moves next
};

/// The same with its outcome. Like any option, it binds as `auto [move, outcome]`.
template <class Position>
struct game_option : option<Position> {
    uint32_t label = 0;
    int32_t points = 0;
    bool again = false;

    template <size_t Which>
    constexpr const auto& get() const {
        if constexpr (Which == 0) {
            return this->move;
        } else {
            return this->outcome;
        }
    }

    template <size_t Which>
    constexpr auto& get() {
        if constexpr (Which == 0) {
            return this->move;
        } else {
            return this->outcome;
        }
    }
};

namespace detail {

template <class Given>
constexpr auto refuse_as_position() {
    static_assert(same_as<Given, stand_in>, "foregone: this argument must be a position of the game");
    return true;
}

template <class Given, class Game>
concept position_argument = position_in<Given, Game> || refuse_as_position<Given>();

template <class Game>
struct asked_position {
    error cause = error::none;
    number_of<Game> number = 0;
    number_of<Game> stored = 0; ///< the position that stands for it

    constexpr asked_position(const Game& game, const auto& position) {
        using rules = numbered<Game>;
        const position_code given = rules::code_of(game, position);
        if (!given.valid) {
            if constexpr (has_struct_positions<Game>) {
                cause = error::field_out_of_range;
            } else {
                cause = is_negative(position) ? error::below_first : error::past_last;
            }
            return;
        }
        number = static_cast<number_of<Game>>(given.number);
        const position_code chosen = rules::representative(game, number);
        stored = static_cast<number_of<Game>>(chosen.number);
        cause = chosen.valid ? error::none : error::not_stored;
    }

    /// The move from this position that corresponds to the stored one's move at `place`, or to its last.
    constexpr result<listed_move<Game>> move_at(const Game& game, uint32_t place) const {
        using rules = numbered<Game>;
        listed_move<Game> best;
        list_moves(game, stored,
                   [&](const listed_move<Game>& each) { best = each.place <= place ? each : best; });
        if (!has_canonical<Game> || stored == number || !best.exists()) {
            return {best, best.exists() ? error::none : error::game_over};
        }
        listed_move<Game> found;
        if constexpr (rules::chance && has_canonical<Game>) {
            move_digest wanted;
            digest_moves(game, stored, [&](const move_digest& each) {
                wanted = each.move.place == best.place ? each : wanted;
            });
            digest_moves(game, number, [&](const move_digest& each) {
                if (!found.exists() && each.sum * wanted.total == wanted.sum * each.total) {
                    found = each.move;
                }
            });
        } else {
            const uint64_t wanted = rules::representative(game, best.to).number;
            list_moves(game, number, [&](const listed_move<Game>& each) {
                if (!found.exists() && each.same_player == best.same_player && each.gain == best.gain &&
                    rules::representative(game, each.to).number == wanted) {
                    found = each;
                }
            });
        }
        return {found, found.exists() ? error::none : error::not_a_symmetry};
    }

private:
    /// Moves with chance correspond if the mean hashes of their outcomes' classes do; the proof checks that.
    struct move_digest {
        listed_move<Game> move{};
        uint64_t sum = 0;
        uint64_t total = 0;
    };

    static constexpr void digest_moves(const Game& game, number_of<Game> from, const auto& visit) {
        move_digest open;
        list_moves(game, from, [&](const listed_outcome<Game>& each) {
            if (each.opens) {
                open.move.exists() ? visit(open) : void();
                open = {each};
            }
            const uint64_t to = numbered<Game>::representative(game, each.to).number;
            open.sum +=
                static_cast<uint64_t>(each.odds) * scattered(scattered(to) + (each.same_player ? 2 : 1));
            open.total += static_cast<uint64_t>(each.odds);
        });
        visit(open);
    }
};

/// Whether a move leads to one position, with our message if not.
template <class Game>
constexpr bool has_sure_moves() {
    static_assert(!chance_game<Game>,
                  "foregone: a move with chance has no one next position; ask for best_label");
    return true;
}

template <class Game>
constexpr game_move<typename numbered<Game>::position> as_told(const listed_move<Game>& move) {
    return {numbered<Game>::numbering::decode(move.to), static_cast<uint32_t>(move.label),
            static_cast<int32_t>(move.gain), move.same_player};
}

} // namespace detail
} // namespace foregone

template <class Position>
struct std::tuple_size<foregone::game_option<Position>> {
    static constexpr size_t value = 2;
};

template <size_t Which, class Position>
struct std::tuple_element<Which, foregone::game_option<Position>> {
    using type = foregone::detail::conditional<Which == 0, Position, foregone::outcome>;
};

// <utility> would say the same, but it may not be there.
template <class Position>
struct std::tuple_size<const foregone::game_option<Position>>
    : std::tuple_size<foregone::game_option<Position>> {};

template <size_t Which, class Position>
struct std::tuple_element<Which, const foregone::game_option<Position>> {
    using type = const typename std::tuple_element<Which, foregone::game_option<Position>>::type;
};
