// Counts a user's game at run time, and finds the mistakes in its rules.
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

template <class Game>
const sound_game<Game>& checked_members(const Game* played) {
    if constexpr (same_as<sound_game<Game>, Game>) {
        return *played;
    } else {
        return instance<no_game>;
    }
}

} // namespace detail

/// The run-time twin of `measured<Game>`. Only a game with a start or a symmetry uses the buffer.
template <class Game, workspace Workspace, progress_callback Progress = detail::no_progress>
[[nodiscard]] result<game_size> measure(const Game& played, Workspace&& buffer, Progress progress = {}) {
    const detail::game_count count =
        detail::count_game(detail::checked_members(&played), detail::workspace_from(buffer), progress);
    return count.mistake.cause == error::none ? result<game_size>(count.size) : count.mistake.cause;
}

} // namespace foregone
