// Counts a user's game at run time.
#pragma once

#include <foregone/engine/run_time.hpp>
#include <foregone/game/size.hpp>
#include <foregone/play/plan.hpp>

namespace foregone {
namespace detail {

/// Reports a job's progress as its share of the whole, in thousandths.
auto part_of(progress_callback auto& progress, uint64_t before, uint64_t share) {
    return [=, &progress](uint64_t done, uint64_t total) {
        return progress(before + share * done / total, uint64_t{1000});
    };
}

struct game_count {
    refusal problem;
    game_limits room{};
    game_size size{};
};

template <class Game, class Space>
game_count count_game(const Game& played, Space space, progress_callback auto&& progress) {
    using rules = numbered<Game>;
    if (const refusal problem = validate_game(played, run_time_game); problem.refused()) {
        return {problem};
    }
    const auto positions = static_cast<uint32_t>(rules::positions(played));
    const uint32_t most_nodes = smaller(positions, run_time_game.nodes);
    game_limits room{positions, most_nodes, run_time_game.moves};
    if constexpr (rules::indexed && same_as<Space, buffer_workspace>) {
        // How many positions play reaches is not known yet, so their list gets all that is left.
        const uint64_t cells = space.left / sizeof(uint64_t);
        const uint64_t taken = smaller<uint64_t>(graph_places::seen_cells(positions) + 1, cells);
        room.nodes = static_cast<uint32_t>(smaller<uint64_t>(most_nodes, cells - taken));
    }
    job_run<exploration<Game, false>, Space> counting;
    const refusal problem =
        counting.run({played, graph_places::for_counting(room, rules::indexed)}, space, progress);
    if (problem.refused()) {
        return {problem.cause == error::too_many_positions && room.nodes != most_nodes
                    ? refusal{error::workspace_too_small}
                    : problem};
    }
    return {{}, counting.work().counted(), size_from(counting.work())};
}

/// Anything that is no other kind of subject, so that what a game lacks gets our message.
template <class Game>
concept meant_as_game = class_type<Game> && !search_rules<Game> && !table_rules<Game> &&
                        !lookup_table<Game> && !same_as<Game, stand_in>;

template <class Game>
concept countable_while_compiling = stateless<Game> && requires {
    requires same_as<constant<validate_game(Game{}, compiled_game<Game>).refused()>, constant<false>>;
    requires finished<census_task<Game>>::state.work.done() &&
                 !finished<census_task<Game>>::state.work.problem().refused();
};

} // namespace detail

/// The run-time twin of `measured<Game>`, as a `result`. Only a game with a start or a symmetry uses the
/// buffer.
template <detail::meant_as_game Game, workspace Workspace, progress_callback Progress = detail::no_progress>
[[nodiscard]] result<game_size> measure(const Game& played, Workspace&& buffer, Progress progress = {}) {
    detail::game_count count;
    if constexpr (detail::is_sound_game<Game>()) {
        count = detail::count_game(played, detail::workspace_from(buffer), progress);
    }
    return count.problem.refused() ? result<game_size>(count.problem.cause) : count.size;
}

/// The buffer that `solve` needs; 0 if it would refuse. It is a constant for a game that `solution` would
/// take; any other is counted now, on the heap if it has a start or a symmetry.
template <detail::meant_as_game Game>
constexpr size_t workspace_bytes(const Game& played) {
    if constexpr (!detail::is_sound_game<Game>()) {
        return 1;
    } else if constexpr (detail::countable_while_compiling<Game>) {
        return detail::buffer_size(measured<Game>.workspace_bytes);
    } else {
        return detail::buffer_size(measure(played, allocating).value_or({}).workspace_bytes);
    }
}

FOREGONE_DETAIL_USAGE(measure, "a game and a workspace: a named buffer, a span or allocating")

} // namespace foregone
