// strategy<Game>: one perfect move for each position that it can meet, and no keys.
#pragma once

#include <foregone/games/own/solution/solution.hpp>
#include <foregone/games/own/strategy/strategy_walk.hpp>

namespace foregone {
namespace detail {

/// `Strategy` has game(), and place_of(position): how many moves the rules list before its choice.
template <class Strategy, class Game>
class strategy_queries {
public:
    using game_type = Game;
    using move_type = typename numbered<Game>::position;

    /// The next position. Where its own play cannot lead, this is some legal move.
    template <position_argument<Game> Position = move_type>
    [[nodiscard]] constexpr result<move_type> best_move(const Position& position) const {
        static_assert(has_sure_moves<Game>());
        const result<listed_move<Game>> best = best_listed(position);
        return {numbered<Game>::numbering::decode(best.value_or({}).to), best.error()};
    }

    /// The same move, with its label, its points and who moves next.
    template <position_argument<Game> Position = move_type>
    [[nodiscard]] constexpr result<game_move<move_type>> best_option(const Position& position) const {
        static_assert(has_sure_moves<Game>());
        const result<listed_move<Game>> best = best_listed(position);
        return {as_told(best.value_or({})), best.error()};
    }

    /// The label of that move.
    template <position_argument<Game> Position = move_type>
    [[nodiscard]] constexpr result<uint32_t> best_label(const Position& position) const {
        const result<listed_move<Game>> best = best_listed(position);
        return {static_cast<uint32_t>(best.value_or({}).label), best.error()};
    }

private:
    constexpr result<listed_move<Game>> best_listed(const auto& position) const {
        const auto& self = static_cast<const Strategy&>(*this);
        const asked_position<Game> asked(self.game(), position);
        if (asked.cause != error::none) {
            return asked.cause;
        }
        if (numbered<Game>::is_goal(self.game(), asked.number)) {
            return error::game_over;
        }
        return asked.move_at(self.game(), self.place_of(asked.stored));
    }
};

/// Whether this game can have a strategy, with our message if not.
template <class Game>
constexpr auto admits_strategy() {
    constexpr bool admitted = numbered<Game>::answers_everywhere || has_start<Game>;
    static_assert(admitted, "foregone: a strategy needs a game that has a 'start'");
    return admitted;
}

template <class Game>
struct walk_task {
    using after = game_task<Game>;
    static constexpr auto job() { return strategy_walk<Game, flash_store<Game>>(flash_store<Game>{}); }
};

template <class Game>
struct retrieval_task {
    using after = walk_task<Game>;
    static constexpr auto job() { return finished<after>::state.work.storing(finished<after>::state.memory); }
};

template <class Game>
struct strategy_data {
    static constexpr uint32_t bytes = flash_cells<retrieval_task<Game>>::bytes;
};

/// Only the bodies of its members solve the game.
template <class Game>
class strategy_handle : public strategy_queries<strategy_handle<Game>, Game> {
public:
    using parts = type_list<strategy_data<Game>>;
    using solved_by = retrieval_task<Game>;
    using solution_type = solution_handle<Game>;

    /// How many positions it has a move for.
    static constexpr uint32_t size() {
        return result_of<walk_task<Game>, &strategy_walk<Game, flash_store<Game>>::choices>;
    }
    static constexpr uint32_t bytes() { return strategy_data<Game>::bytes; }

    friend constexpr const solution_type& solution_behind(const strategy_handle& /*strategy*/) {
        return instance<solution_type>;
    }

private:
    friend strategy_queries<strategy_handle, Game>;

    static constexpr const Game& game() { return instance<Game>; }

    static constexpr uint32_t place_of([[maybe_unused]] uint64_t position) {
        if constexpr (succeeds<solved_by>) {
            // As three numbers: on AVR a constant struct would be copied from RAM.
            constexpr retrieval_shape shape = finished<solved_by>::state.work.shape();
            return retrieval_shape{shape.blocks, shape.bits, shape.seed}.read(
                position, [](uint32_t word) { return flash_cells<solved_by>::read(word); });
        }
        return 0;
    }
};

template <class Game>
constexpr auto strategy_for() {
    using played = game_or_puzzle<Game>;
    if constexpr (admits_game<played>()) {
        return conditional<admits_strategy<played>(), strategy_handle<played>, stand_in>{};
    } else {
        return stand_in{};
    }
}

/// A static or run-time strategy.
template <class Strategy>
concept game_strategy = requires(const Strategy& strategy) { solution_behind(strategy); };

} // namespace detail

/// A perfect player for a puzzle or either side of a game, in the fewest bytes. It is made on first use.
template <class Game>
FOREGONE_DETAIL_FLASH inline constexpr auto strategy = detail::strategy_for<Game>();

} // namespace foregone
