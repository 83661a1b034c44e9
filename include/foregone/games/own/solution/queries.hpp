// The questions that a solution answers, whether it lies in flash or was solved at run time. They go to a
// store, which has game(), size(), slot_of(position), a read for each column, and that column's bytes.
#pragma once

#include <foregone/games/own/solution/choice.hpp>
#include <foregone/games/own/solution/directory.hpp>
#include <foregone/games/own/solution/summary.hpp>
#include <foregone/table/basic_table.hpp>

namespace foregone::detail {

// Not constexpr, so that a constant evaluation stops with this name in the message.
[[noreturn]] inline void foregone_position_is_not_in_the_solution() {
    trap();
}

template <class Store, game_column Column>
struct column_data {
    static constexpr uint32_t bytes = Store::template bytes<Column>();
};

template <class Solution, game_column Column, class Value>
struct column_store : store_of_values<Value> {
    FOREGONE_DETAIL_EMPTY_MEMBER held<Solution> solution;

    using parts = type_list<column_data<decltype(store_of(*solution)), Column>>;

    constexpr uint32_t bytes() const { return store_of(*solution).template bytes<Column>(); }
    constexpr Value entry(integer auto slot) const {
        return store_of(*solution).template read<Column>(static_cast<uint32_t>(slot));
    }
};

template <class Solution, class Game>
struct stored_claims;

// The column of a temporary takes the solution with it.
#define FOREGONE_DETAIL_COLUMN(name, which)                                                                  \
    [[nodiscard]] constexpr lookup_table auto name##_column() const& {                                       \
        return column_of<game_column::which, Game>(static_cast<const Solution&>(*this));                     \
    }                                                                                                        \
    [[nodiscard]] constexpr lookup_table auto name##_column()&& {                                            \
        return column_of<game_column::which, Game>(static_cast<Solution&&>(*this));                          \
    }

/// One column as a table, indexed by slot.
template <game_column Column, class Game, class Given>
constexpr auto column_of(Given&& solution) {
    static_assert(scored_game<Game> || Column != game_column::margin,
                  "foregone: only a game with 'scored = true' has margins");
    using store = column_store<Given, Column, value_in_column<Game, Column>>;
    if constexpr (stateless<unqualified<Given>>) {
        return basic_table<counted_range<0, unqualified<Given>{}.size() - 1>, store>{};
    } else {
        const uint32_t last = solution.size() - 1;
        return basic_table<slots_in_a_row, store>({{0, last, last}}, {{}, held<Given>(solution)});
    }
}

/// What games and puzzles both answer.
template <class Solution, class Game>
class move_queries {
    using rules = numbered<Game>;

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

    /// The next position, in the caller's orientation.
    template <position_argument<Game> Position = move_type>
    [[nodiscard]] constexpr result<move_type> best_move(const Position& position) const {
        static_assert(has_sure_moves<Game>());
        const result<listed_move<Game>> best = best_listed(locate(position));
        return {rules::numbering::decode(best.value_or({}).to), best.error()};
    }

    /// The same move, with its label, its points, who moves next and its outcome.
    template <position_argument<Game> Position = move_type>
    [[nodiscard]] constexpr result<game_option<move_type>> best_option(const Position& position) const {
        static_assert(has_sure_moves<Game>());
        const located found = locate(position);
        const result<listed_move<Game>> best = best_listed(found);
        if (!best.has_value()) {
            return best.error();
        }
        return option_for(best.value(), read<game_column::outcome>(found.slot));
    }

    /// The label of that move.
    template <position_argument<Game> Position = move_type>
    [[nodiscard]] constexpr result<uint32_t> best_label(const Position& position) const {
        const result<listed_move<Game>> best = best_listed(locate(position));
        return {static_cast<uint32_t>(best.value_or({}).label), best.error()};
    }

    /// Calls `visit(game_option<move_type>)` for each legal move, in the order of the rules.
    template <position_in<Game> Position = move_type, class Visit>
    constexpr error for_each_option(const Position& position, Visit&& visit) const {
        const located found = locate(position);
        error cause = found.cause;
        const auto each_move = [&](const listed_move<Game>& each) {
            const position_code next = rules::representative(store().game(), each.to);
            const uint32_t slot =
                next.valid ? store().slot_of(static_cast<number_of<Game>>(next.number)) : no_slot;
            if (slot == no_slot) {
                cause = error::not_a_symmetry;
            } else {
                visit(option_for(each, outcome_of(each, slot)));
            }
        };
        return cause != error::none || list_moves(store().game(), found.number, each_move)
                   ? cause
                   : error::not_a_symmetry;
    }

    FOREGONE_DETAIL_COLUMN(position, position)
    FOREGONE_DETAIL_COLUMN(move, move)

protected:
    struct located : asked_position<Game> {
        uint32_t slot = 0;
    };

    constexpr auto store() const { return store_of(static_cast<const Solution&>(*this)); }

    template <game_column Column>
    constexpr value_in_column<Game, Column> read(uint32_t slot) const {
        return store().template read<Column>(slot);
    }

    constexpr located locate(const auto& position) const {
        located found{{store().game(), position}};
        if (found.cause == error::none) {
            found.slot = store().slot_of(found.stored);
            found.cause = rules::indexed && found.slot == no_slot ? error::not_stored : error::none;
        }
        return found;
    }

private:
    constexpr result<listed_move<Game>> best_listed(const located& found) const {
        if (found.cause != error::none) {
            return found.cause;
        }
        if constexpr (rules::puzzle) {
            if (!rules::chance && read<game_column::outcome>(found.slot) != foregone::outcome::win) {
                return error::no_goal;
            }
            if (rules::is_goal(store().game(), found.number)) {
                return error::game_over;
            }
        }
        return found.move_at(store().game(), read<game_column::move>(found.slot));
    }

    static constexpr game_option<move_type> option_for(const listed_move<Game>& move,
                                                       foregone::outcome result) {
        const game_move<move_type> told = as_told(move);
        return {{told.move, result}, told.label, told.points, told.again};
    }

    constexpr foregone::outcome outcome_of(const listed_move<Game>& move, uint32_t slot) const {
        const auto later = read<rules::scored ? game_column::margin : game_column::outcome>(slot);
        if constexpr (rules::scored) {
            return sign_of(move.gain + (move.same_player ? later : -int64_t{later}));
        } else {
            return move.same_player ? later : opposite(later);
        }
    }
};

template <class Solution, class Game>
class game_queries : public move_queries<Solution, Game> {
    using position_type = typename numbered<Game>::position;

public:
    /// The outcome for the mover, or why the position is not in the solution.
    template <position_argument<Game> Position = position_type>
    [[nodiscard]] constexpr result<foregone::outcome> at(const Position& position) const {
        const auto found = this->locate(position);
        return {this->template read<game_column::outcome>(found.cause == error::none ? found.slot : 0),
                found.cause};
    }

    // These three trap where `at` gives an error.

    template <position_argument<Game> Position = position_type>
    [[nodiscard]] constexpr foregone::outcome outcome(const Position& position) const {
        return read_at<game_column::outcome>(position);
    }

    /// Plies left if the winner hurries and the loser stalls; 0 in a draw. In a scored game, the most
    /// plies that any play can last.
    template <position_argument<Game> Position = position_type>
    [[nodiscard]] constexpr uint32_t remoteness(const Position& position) const {
        return read_at<game_column::remoteness>(position);
    }

    /// The mover's points from here on, less the opponent's.
    template <position_argument<Game> Position = position_type>
    [[nodiscard]] constexpr int32_t margin(const Position& position) const {
        static_assert(scored_game<Game>, "foregone: only a game with 'scored = true' has margins");
        return read_at<game_column::margin>(position);
    }

    [[nodiscard]] constexpr game_summary summary() const {
        return summary_of(static_cast<const Solution&>(*this));
    }

    FOREGONE_DETAIL_COLUMN(outcome, outcome)
    FOREGONE_DETAIL_COLUMN(remoteness, remoteness)
    FOREGONE_DETAIL_COLUMN(margin, margin)

private:
    template <game_column Column>
    constexpr value_in_column<Game, Column> read_at(const auto& position) const {
        const auto found = this->locate(position);
        if (found.cause != error::none) {
            foregone_position_is_not_in_the_solution();
        }
        return this->template read<Column>(found.slot);
    }
};

template <class Solution, class Game>
class puzzle_queries : public move_queries<Solution, Game> {
public:
    /// The fewest moves to a goal.
    template <position_argument<Game> Position = typename numbered<Game>::position>
    [[nodiscard]] constexpr result<uint32_t> distance(const Position& position) const {
        const auto found = this->locate(position);
        if (found.cause != error::none) {
            return found.cause;
        }
        const bool solvable = this->template read<game_column::outcome>(found.slot) == outcome::win;
        return {this->template read<game_column::remoteness>(found.slot),
                solvable ? error::none : error::no_goal};
    }

    [[nodiscard]] constexpr puzzle_summary summary() const {
        const game_summary counts = summary_of(static_cast<const Solution&>(*this));
        return {counts.wins, counts.draws, counts.longest};
    }

    FOREGONE_DETAIL_COLUMN(distance, remoteness)
};

/// A static or run-time solution of a game or puzzle.
template <class Solution>
concept game_solution = requires(const Solution& solved) { store_of(solved); };

} // namespace foregone::detail
