// A user's game solved at run time: count it, then run the compiler's solver in memory of that size.
#pragma once

#include <foregone/fallback/measured_game.hpp>

namespace foregone {
namespace detail {

/// Reads the solver's own memory.
template <class Game>
struct solver_store {
    using rules = numbered<Game>;

    const Game* played;
    const game_solver<Game>* solver;
    flat_memory<uint64_t> memory;

    [[nodiscard]] const Game& game() const { return *played; }
    [[nodiscard]] uint32_t size() const { return solver->counted().nodes; }

    [[nodiscard]] uint32_t slot_of(uint32_t position) const {
        if constexpr (rules::indexed) {
            return solver->layout().is_stored(memory, position) ? solver->layout().slot_of(memory, position)
                                                                : no_slot;
        } else {
            return position;
        }
    }

    template <game_column Column>
    [[nodiscard]] value_in_column<Column> read(uint32_t slot) const {
        if constexpr (Column == game_column::position) {
            return solver->position_at(memory, slot);
        } else if constexpr (Column == game_column::outcome) {
            return rules::scored ? sign_of(solver->margin_at(memory, slot))
                                 : outcome_in(memory[solver->node_at(memory, slot)]);
        } else if constexpr (Column == game_column::remoteness) {
            return solver->remoteness_at(memory, slot);
        } else if constexpr (Column == game_column::margin) {
            return solver->margin_at(memory, slot);
        } else {
            return moves_before_best(slot);
        }
    }

    template <game_column Column>
    static uint32_t bytes() {
        return 0;
    }

private:
    /// The graph was overwritten by its links, so the rules are asked again.
    [[nodiscard]] uint32_t moves_before_best(uint32_t slot) const {
        uint32_t skipped = 0;
        bool found = false;
        list_moves(*played, solver->position_at(memory, slot), [&](const listed_move& each) {
            if (!found) {
                const uint32_t next = slot_of(static_cast<uint32_t>(rules::representative(*played, each.to)));
                found = solver->is_best(memory, solver->node_at(memory, slot), solver->node_at(memory, next),
                                        each.same_player, each.gain);
                skipped += found ? 0 : 1;
            }
        });
        return skipped;
    }
};

/// It holds a copy of the game. Its columns point into it, so it must outlive them and stay where it is.
/// The members are checked here, not in the signature of `solve`, which other overloads' calls also meet.
template <class Given, class Space>
class solved_game : public game_queries<solved_game<Given, Space>, sound_game<Given>> {
    using Game = sound_game<Given>;

public:
    /// The workspace that it occupies.
    [[nodiscard]] uint64_t bytes() const { return bytes_for(solving_.work()); }

    friend solver_store<Game> store_of(const solved_game& solved) {
        return {&solved.played_, &solved.solving_.work(), solved.solving_.memory()};
    }

    template <class Progress>
    friend game_mistake solve_into(solved_game& solved, const Game& played, const Space& space,
                                   Progress& progress) {
        const game_count count = count_game(played, space, part_of_progress<Progress>{&progress, 0, 100});
        if (count.mistake.cause != error::none) {
            return count.mistake;
        }
        solved.played_ = played;
        return run_on_game<Game>(solved.solving_, {played, count.room, false}, space,
                                 part_of_progress<Progress>{&progress, 100, 900});
    }

private:
    Game played_{};
    job_run<game_solver<Game>, Space> solving_;
};

} // namespace detail

/// The run-time twin of `solution<Game>`. It lives in `buffer`, or owns its memory if that is `allocating`.
/// The game may hold data.
template <class Game, workspace Workspace, progress_callback Progress = detail::no_progress>
[[nodiscard]] result<detail::solved_game<Game, detail::space_of<Workspace>>>
solve(const Game& played, Workspace&& buffer, Progress progress = {}) {
    detail::solved_game<Game, detail::space_of<Workspace>> solved;
    const game_mistake mistake =
        solve_into(solved, detail::checked_members(&played), detail::workspace_from(buffer), progress);
    if (mistake.cause != error::none) {
        return mistake.cause;
    }
    return solved;
}

/// The details behind an error from `solve`, found by solving again.
template <class Game, workspace Workspace>
[[nodiscard]] game_mistake diagnose(const Game& played, Workspace&& buffer) {
    detail::solved_game<Game, detail::space_of<Workspace>> solved;
    detail::no_progress progress;
    return solve_into(solved, detail::checked_members(&played), detail::workspace_from(buffer), progress);
}

} // namespace foregone
