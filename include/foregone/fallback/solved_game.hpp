// A user's game solved at run time: count it, then run the compiler's solver in memory of that size.
#pragma once

#include <foregone/fallback/run.hpp>
#include <foregone/game/size.hpp>

namespace foregone {

/// Why a game cannot be solved.
struct game_mistake {
    error cause = error::none;
    int64_t number = 0;     ///< the offending number
    int64_t position = -1;  ///< where the rules gave it, if at one position
    const char* field = ""; ///< the field that is out of bounds, if one is
};

namespace detail {

template <class Game>
game_mistake mistake_from(const refusal& problem, int64_t position) {
    if constexpr (has_struct_positions<Game>) {
        if (problem.cause == error::field_out_of_range) {
            return {problem.cause, problem.number, position, numbering_of<Game>::field_name(problem.number)};
        }
    }
    return {problem.cause, problem.number,
            problem.cause == error::endless_scoring ? problem.number : position};
}

/// Reports a job's progress as its share of the whole, in thousandths.
template <class Progress>
struct part_of_progress {
    Progress* progress;
    uint64_t before;
    uint64_t share;

    auto operator()(uint64_t done, uint64_t total) const {
        return (*progress)(before + share * done / total, uint64_t{1000});
    }
};

/// Runs a job whose problem may lie at a position.
template <class Game, job Job, class Space, class Progress>
game_mistake run_on_game(job_run<Job, Space>& running, const Job& start, const Space& space,
                         Progress progress) {
    const refusal problem = running.run(start, space, progress);
    const bool finished = problem.cause != Space::shortage && problem.cause != error::cancelled;
    return mistake_from<Game>(problem, finished ? running.work().culprit() : -1);
}

struct game_count {
    game_mistake mistake;
    game_limits room{};
    game_size size{};
};

template <class Game, class Space, class Progress>
game_count count_game(const Game& played, const Space& space, Progress progress) {
    using rules = numbered<Game>;
    if (const refusal problem = validate_game(played, run_time_game); problem.refused()) {
        return {mistake_from<Game>(problem, -1)};
    }
    const auto positions = static_cast<uint32_t>(rules::positions(played));
    const uint32_t most_nodes = smaller(positions, run_time_game.nodes);
    game_limits room{positions, most_nodes, run_time_game.moves};
    if constexpr (rules::indexed && same_as<Space, buffer_workspace>) {
        // How many positions play reaches is not known yet, so their list gets all that is left.
        const uint64_t cells = space.bytes / sizeof(uint64_t);
        const uint64_t taken = smaller<uint64_t>(graph_layout::seen_cells(positions) + 1, cells);
        room.nodes = static_cast<uint32_t>(smaller<uint64_t>(most_nodes, cells - taken));
    }
    job_run<exploration<Game, false>, Space> counting;
    const game_mistake mistake = run_on_game<Game>(
        counting, {played, graph_layout::for_counting(room, rules::indexed)}, space, progress);
    if (mistake.cause == error::too_many_positions && room.nodes != most_nodes) {
        return {{error::workspace_too_small}};
    }
    if (mistake.cause != error::none) {
        return {mistake};
    }
    return {mistake, counting.work().counted(), size_from(counting.work())};
}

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
            return remoteness_in(memory[solver->node_at(memory, slot)]);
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
template <class Game, class Space>
class solved_game : public game_queries<solved_game<Game, Space>, Game> {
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

template <class Game>
const sound_game<Game>& checked_members(const Game& played) {
    if constexpr (same_as<sound_game<Game>, Game>) {
        return played;
    } else {
        return static_game<no_game>;
    }
}

} // namespace detail

/// The run-time twin of `solution<Game>`. It lives in `buffer`, or owns its memory if that is `allocating`.
/// The game may hold data.
template <class Game, workspace Workspace, progress_callback Progress = detail::no_progress>
[[nodiscard]] result<detail::solved_game<detail::sound_game<Game>, detail::space_of<Workspace>>>
solve(const Game& played, Workspace&& buffer, Progress progress = {}) {
    detail::solved_game<detail::sound_game<Game>, detail::space_of<Workspace>> solved;
    const game_mistake mistake =
        solve_into(solved, detail::checked_members(played), detail::workspace_from(buffer), progress);
    if (mistake.cause != error::none) {
        return mistake.cause;
    }
    return solved;
}

/// The details behind an error from `solve`, found by solving again.
template <class Game, workspace Workspace>
[[nodiscard]] game_mistake diagnose(const Game& played, Workspace&& buffer) {
    detail::solved_game<detail::sound_game<Game>, detail::space_of<Workspace>> solved;
    detail::no_progress progress;
    return solve_into(solved, detail::checked_members(played), detail::workspace_from(buffer), progress);
}

/// The run-time twin of `measured<Game>`. Only a game with a start or a symmetry uses the buffer.
template <class Game, workspace Workspace, progress_callback Progress = detail::no_progress>
[[nodiscard]] result<game_size> measure(const Game& played, Workspace&& buffer, Progress progress = {}) {
    const detail::game_count count =
        detail::count_game(detail::checked_members(played), detail::workspace_from(buffer), progress);
    return count.mistake.cause == error::none ? result<game_size>(count.size) : count.mistake.cause;
}

} // namespace foregone
