// The questions that the solution of a game with chance answers. Its store also has bounds(slot).
#pragma once

#include <foregone/games/own/solution/queries.hpp>

namespace foregone {

/// A legal move, and the chance of the player who makes it if both play perfectly afterwards.
struct chance_option {
    uint32_t label = 0;
    double win_chance = 0;
};

namespace detail {

template <class Solution, class Game>
class chance_queries : public move_queries<Solution, Game> {
    using rules = numbered<Game>;
    using position_type = typename rules::position;

public:
    /// The mover's chance, or why the position is not in the solution.
    template <position_argument<Game> Position = position_type>
    [[nodiscard]] constexpr result<double> at(const Position& position) const {
        const auto found = this->locate(position);
        return {found.cause == error::none ? chance_in(found.slot) : 0, found.cause};
    }

    /// A draw counts half. It traps where `at` gives an error.
    template <position_argument<Game> Position = position_type>
    [[nodiscard]] constexpr double win_chance(const Position& position) const {
        const result<double> chance = at(position);
        if (!chance.has_value()) {
            foregone_position_is_not_in_the_solution();
        }
        return chance.value();
    }

    /// Calls `visit(chance_option)` for each legal move, in the order of the rules.
    template <position_in<Game> Position = position_type, class Visit>
    constexpr error for_each_option(const Position& position, Visit&& visit) const {
        const auto found = this->locate(position);
        bool stored = true;
        uint32_t name = 0;
        int64_t total = 0;
        double sum = 0;
        const auto close_move = [&] {
            if (total != 0 && stored) {
                visit(chance_option{name, sum / static_cast<double>(total)});
            }
        };
        const auto add = [&](const listed_outcome<Game>& each) {
            if (each.opens) {
                close_move();
                name = static_cast<uint32_t>(each.label);
                total = 0;
                sum = 0;
            }
            const result<double> next = at(rules::numbering::decode(each.to));
            stored = stored && next.has_value();
            total += each.odds;
            sum +=
                static_cast<double>(each.odds) * (each.same_player ? next.value_or(0) : 1 - next.value_or(0));
        };
        if (found.cause != error::none) {
            return found.cause;
        }
        stored = list_moves(this->store().game(), found.number, add) && stored;
        close_move();
        return stored ? error::none : error::not_a_symmetry;
    }

    FOREGONE_DETAIL_COLUMN(chance, chance)

private:
    constexpr double chance_in(uint32_t slot) const {
        if constexpr (stateless<Solution>) {
            return static_cast<double>(this->template read<game_column::chance>(slot)) / stored_certainty;
        } else {
            // Rounding to 48 bits makes a chance that was found in a few steps exact.
            const uint64_t parts = (this->store().bounds(slot).middle() + 512) >> 10U;
            return static_cast<double>(parts) / static_cast<double>(certainty >> 10U);
        }
    }
};

template <class Solution, class Game>
using queries_for =
    conditional<chance_game<Game>, chance_queries<Solution, Game>,
                conditional<is_puzzle<Game>, puzzle_queries<Solution, Game>, game_queries<Solution, Game>>>;

} // namespace detail
} // namespace foregone
