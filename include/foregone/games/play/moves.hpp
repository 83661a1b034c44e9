// Playing from a table: the legal moves with their outcomes, the best one, or one by skill level.
#pragma once

#include <foregone/games/play/rules.hpp>
#include <foregone/table/basic_table.hpp>
#include <foregone/table/solvers.hpp>

namespace foregone {

/// A legal move, and the outcome for the player who makes it if both play perfectly afterwards.
template <class Move>
struct option {
    Move move;
    foregone::outcome outcome;
};

namespace detail {

/// The first move to a position that `is_loss`, or 0.
constexpr uint32_t first_winning_move(const win_game auto& rules, uint64_t n, const auto& is_loss) {
    uint32_t found = 0;
    rules.any_move(n, [&](uint32_t amount, uint64_t next) {
        found = is_loss(next) ? amount : 0;
        return found != 0;
    });
    return found;
}

/// The outcome at `n`, which may be an ending below the first position that `solved` has.
constexpr outcome outcome_at(const win_game auto& rules, const auto& solved, uint64_t n) {
    return n < rules.first() ? rules.ending(n) : static_cast<outcome>(solved(n));
}

template <win_game Rules>
struct reader<Rules, move_amounts> {
    static constexpr reader_traits traits{.cost_varies = true};

    static constexpr uint32_t extra_cost(const Rules& rules) { return 24 * rules.moves_tried(); }

    static constexpr uint32_t read(const Rules& rules, const auto& solved, uint64_t n) {
        const auto is_loss = [&](uint64_t at) { return outcome_at(rules, solved, at) == outcome::loss; };
        return is_loss(n) ? 0 : first_winning_move(rules, n, is_loss);
    }
};

/// Moves are amounts. They come from the outcomes and the rules, so they take no table of their own.
template <class Table, win_game Rules>
class members_from<Table, Rules> {
public:
    using move_type = uint32_t;

    /// Calls `visit(option<uint32_t>)` for each legal move.
    constexpr error for_each_option(integer auto n, auto&& visit) const {
        const error cause = range_error(n, self().first(), self().last());
        if (cause == error::none) {
            const auto& rules = self().rules();
            const auto read = [this](uint64_t at) { return self()[at]; };
            rules.any_move(static_cast<uint64_t>(n), [&](uint32_t amount, uint64_t next) {
                visit(option<uint32_t>{amount, opposite(outcome_at(rules, read, next))});
                return false;
            });
        }
        return cause;
    }

    /// A winning move if there is one, else the smallest. An error only where there is no move.
    [[nodiscard]] constexpr result<uint32_t> best_move(integer_argument auto n) const {
        const result<uint32_t> winning = winning_move(n);
        if (winning.error() != error::no_winning_move) {
            return winning;
        }
        const uint32_t any =
            first_winning_move(self().rules(), static_cast<uint64_t>(n), [](uint64_t) { return true; });
        return any != 0 ? result<uint32_t>(any) : error::game_over;
    }

    [[nodiscard]] constexpr result<uint32_t> winning_move(integer_argument auto n) const {
        if (const error cause = range_error(n, self().first(), self().last()); cause != error::none) {
            return cause;
        }
        const uint32_t move = reader<Rules, move_amounts>::read(
            self().rules(), [this](uint64_t at) { return self()[at]; }, static_cast<uint64_t>(n));
        return move != 0 ? result<uint32_t>(move) : error::no_winning_move;
    }

private:
    [[nodiscard]] constexpr const Table& self() const { return static_cast<const Table&>(*this); }
};

} // namespace detail

/// A table that can list and choose moves at a `Position`.
template <class Game, class Position>
concept playable =
    requires(const Game game, Position position, void (*use)(option<typename Game::move_type>)) {
        game.for_each_option(position, use);
        game.best_move(position);
    };

/// Plays the best move `skill` times in 100 and otherwise any legal move, as decided by `given`, which
/// should be uniform over at least 15 bits. It allocates nothing.
template <class Position, playable<Position> Game, detail::integer Skill, detail::integer Random>
constexpr result<typename Game::move_type> choose_move(const Game& game, const Position& position,
                                                       Skill skill, Random given) {
    static_assert(sizeof(Random) >= 2, "foregone: choose_move needs a random number of 15 bits or more");
    const auto random = static_cast<uint32_t>(given);
    using move_type = typename Game::move_type;
    if (detail::range_error(skill, 0, 100) != error::none) {
        return error::skill_out_of_range;
    }
    result<move_type> chosen = game.best_move(position);
    if (!chosen.has_value() || random % 100 < static_cast<uint32_t>(skill)) {
        return chosen;
    }
    uint32_t count = 0;
    game.for_each_option(position, [&](const option<move_type>& /*each*/) { ++count; });
    uint32_t to_skip = random / 100 % detail::larger<uint32_t>(count, 1);
    game.for_each_option(
        position, [&](const option<move_type>& each) { chosen = to_skip-- == 0 ? each.move : chosen; });
    return chosen;
}

FOREGONE_DETAIL_USAGE(choose_move,
                      "a game's table or solution, a position, a skill from 0 to 100 and a random number")

} // namespace foregone
