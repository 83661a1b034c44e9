// The questions that a solution answers, whether it lies in flash or was solved at run time. They go to a
// store, which has game(), size(), slot_of(position), a read for each column, and that column's bytes.
#pragma once

#include <foregone/game/directory.hpp>
#include <foregone/play/moves.hpp>

namespace foregone::detail {

// Not constexpr, so that a constant evaluation stops with this name in the message.
[[noreturn]] inline void foregone_position_is_not_in_the_solution() {
    trap();
}

template <class Store, game_column Column>
struct column_data {
    static constexpr uint32_t bytes = Store::template bytes<Column>();
};

/// One column as a `lookup_table`, indexed by slot.
template <class Solution, game_column Column>
struct solution_column : table_interface<solution_column<Solution, Column>, value_in_column<Column>> {
    FOREGONE_DETAIL_EMPTY_MEMBER held<Solution> solution;

    using parts = type_list<column_data<decltype(store_of(*solution)), Column>>;

    static constexpr uint32_t first() { return 0; }
    [[nodiscard]] constexpr uint32_t last() const { return store_of(*solution).size() - 1; }
    [[nodiscard]] constexpr uint32_t bytes() const { return store_of(*solution).template bytes<Column>(); }

    constexpr value_in_column<Column> operator[](integer_argument auto slot) const {
        require_inside(slot, 0, last());
        return store_of(*solution).template read<Column>(static_cast<uint32_t>(slot));
    }
};

/// A move as the rules gave it.
struct listed_move {
    uint32_t to = no_slot;
    bool same_player = false;
    int64_t gain = 0;
};

/// Calls `visit(listed_move)` for each move from a position whose moves are known to be in range.
template <class Game>
constexpr void list_moves(const Game& game, uint32_t from, const auto& visit) {
    numbered<Game>::moves(game, from, [&visit]<class To, class... How>(To to, [[maybe_unused]] How... how) {
        visit(listed_move{static_cast<uint32_t>(to), moves_again<How...>, (int64_t{0} + ... + how.value)});
    });
}

template <class Given>
constexpr auto refuse_as_position() {
    static_assert(same_as<Given, stand_in>, "foregone: this argument must be a position of the game");
    return true;
}

template <class Given, class Game>
concept position_argument = position_in<Given, Game> || refuse_as_position<Given>();

template <class Solution, class Game>
struct stored_claims;

template <class Solution, class Game>
class game_queries {
    using rules = numbered<Game>;
    using numbering = typename rules::numbering;

public:
    using game_type = Game;
    using move_type = typename rules::position;
    using claims = stored_claims<Solution, Game>;

    /// How many positions are stored.
    [[nodiscard]] constexpr uint32_t size() const { return store().size(); }

    /// The index and every column. A program holds only those that it reads.
    [[nodiscard]] constexpr uint32_t bytes() const {
        return [this]<unsigned... Each>(numbers<Each...>) {
            return (store().template bytes<game_column{Each}>() + ...);
        }(every_column{});
    }

    /// The outcome for the mover, or why the position is not in the solution.
    template <position_argument<Game> Position = move_type>
    [[nodiscard]] constexpr result<foregone::outcome> at(const Position& position) const {
        const located found = locate(numbering::encode(position));
        return {read<game_column::outcome>(found.cause == error::none ? found.slot : 0), found.cause};
    }

    // These three trap where `at` gives an error.

    template <position_argument<Game> Position = move_type>
    [[nodiscard]] constexpr foregone::outcome outcome(const Position& position) const {
        return read<game_column::outcome>(slot_for(position));
    }

    /// Plies left if the winner hurries and the loser stalls; 0 in a draw. In a scored game, the most
    /// plies that any play can last.
    template <position_argument<Game> Position = move_type>
    [[nodiscard]] constexpr uint32_t remoteness(const Position& position) const {
        return read<game_column::remoteness>(slot_for(position));
    }

    /// The mover's points from here on, less the opponent's.
    template <position_argument<Game> Position = move_type>
    [[nodiscard]] constexpr int32_t margin(const Position& position) const {
        static_assert(rules::scored, "foregone: only a game with 'scored = true' has margins");
        return read<game_column::margin>(slot_for(position));
    }

    /// The next position, in the caller's orientation.
    template <position_argument<Game> Position = move_type>
    [[nodiscard]] constexpr result<move_type> best_move(const Position& position) const {
        const int64_t number = numbering::encode(position);
        const located found = locate(number);
        if (found.cause != error::none) {
            return found.cause;
        }
        listed_move best;
        uint32_t to_skip = read<game_column::move>(found.slot);
        list_moves(store().game(), found.stored,
                   [&](const listed_move& each) { best = to_skip-- == 0 ? each : best; });
        if (best.to == no_slot) {
            return error::game_over;
        }
        if (has_canonical<Game> && found.stored != number) {
            return corresponding_move(best, static_cast<uint32_t>(number));
        }
        return numbering::decode(best.to);
    }

    /// Calls `visit(option<move_type>)` for each legal move, in the order of the rules.
    template <position_in<Game> Position = move_type, class Visit>
    constexpr error for_each_option(const Position& position, Visit&& visit) const {
        const int64_t number = numbering::encode(position);
        error cause = locate(number).cause;
        if (cause == error::none) {
            list_moves(store().game(), static_cast<uint32_t>(number), [&](const listed_move& each) {
                if (const located next = locate(each.to); next.cause != error::none) {
                    cause = error::not_a_symmetry;
                } else {
                    visit(option<move_type>{numbering::decode(each.to), outcome_of(each, next.slot)});
                }
            });
        }
        return cause;
    }

    // The column of a temporary takes the solution with it.
#define FOREGONE_DETAIL_COLUMN(name)                                                                         \
    [[nodiscard]] constexpr lookup_table auto name##_column() const& {                                       \
        return column<game_column::name>(static_cast<const Solution&>(*this));                               \
    }                                                                                                        \
    [[nodiscard]] constexpr lookup_table auto name##_column()&& {                                            \
        return column<game_column::name>(static_cast<Solution&&>(*this));                                    \
    }
    FOREGONE_DETAIL_COLUMN(position)
    FOREGONE_DETAIL_COLUMN(outcome)
    FOREGONE_DETAIL_COLUMN(remoteness)
    FOREGONE_DETAIL_COLUMN(move)
    FOREGONE_DETAIL_COLUMN(margin)

private:
    struct located {
        error cause = error::none;
        uint32_t stored = 0; ///< the position that stands for the one asked about
        uint32_t slot = 0;
    };

    constexpr auto store() const { return store_of(static_cast<const Solution&>(*this)); }

    template <game_column Column>
    constexpr value_in_column<Column> read(uint32_t slot) const {
        return store().template read<Column>(slot);
    }

    template <game_column Column, class Given>
    static constexpr solution_column<Given, Column> column(Given&& solution) {
        static_assert(rules::scored || Column != game_column::margin,
                      "foregone: only a game with 'scored = true' has margins");
        return {{}, held<Given>(solution)};
    }

    constexpr located locate(int64_t number) const {
        const int64_t positions = rules::positions(store().game());
        if (number < 0 || number >= positions) {
            return {has_struct_positions<Game> ? error::field_out_of_range
                                               : (number < 0 ? error::below_first : error::past_last)};
        }
        const int64_t stored = rules::representative(store().game(), static_cast<uint32_t>(number));
        const uint32_t slot =
            stored < 0 || stored >= positions ? no_slot : store().slot_of(static_cast<uint32_t>(stored));
        return {rules::indexed && slot == no_slot ? error::not_stored : error::none,
                static_cast<uint32_t>(stored), slot};
    }

    constexpr uint32_t slot_for(const auto& position) const {
        const located found = locate(numbering::encode(position));
        if (found.cause != error::none) {
            foregone_position_is_not_in_the_solution();
        }
        return found.slot;
    }

    /// The move from `from` that corresponds to its representative's move `best`.
    constexpr result<move_type> corresponding_move(const listed_move& best, uint32_t from) const {
        const Game& game = store().game();
        const int64_t wanted = rules::representative(game, best.to);
        uint32_t found = no_slot;
        list_moves(game, from, [&](const listed_move& each) {
            if (found == no_slot && each.same_player == best.same_player && each.gain == best.gain &&
                each.to < rules::positions(game) && rules::representative(game, each.to) == wanted) {
                found = each.to;
            }
        });
        return found != no_slot ? result<move_type>(numbering::decode(found)) : error::not_a_symmetry;
    }

    constexpr foregone::outcome outcome_of(const listed_move& move, uint32_t slot) const {
        const auto later = read<rules::scored ? game_column::margin : game_column::outcome>(slot);
        if constexpr (rules::scored) {
            return sign_of(move.gain + (move.same_player ? later : -int64_t{later}));
        } else {
            return move.same_player ? later : opposite(later);
        }
    }
};

} // namespace foregone::detail
