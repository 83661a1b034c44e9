// How large a game's table will be, from a count of its positions and moves. Nothing is solved.
#pragma once

#include <foregone/engine/run_time.hpp>
#include <foregone/game/solution.hpp>
#include <foregone/play/plan.hpp>

namespace foregone {

struct game_size {
    uint32_t positions = 0;       ///< those that are stored
    uint32_t moves = 0;           ///< from those positions
    uint64_t outcome_bytes = 0;   ///< at most, for a program that reads only outcomes
    uint64_t table_bytes = 0;     ///< at most, for every column
    uint64_t workspace_bytes = 0; ///< the buffer that `solve` needs
};

namespace detail {

/// The bounds allow for draws, for a line of play through every position, and for any 32-bit margin.
template <class Game>
constexpr game_size size_from(const exploration<Game, false>& census) {
    using rules = numbered<Game>;
    const game_limits count = census.counted();
    const auto column = [&](unsigned width) { return cell_format{count.nodes, width}.bytes(); };
    const uint64_t outcomes =
        column(2) + (rules::indexed ? directory_shape::smallest(count.positions, count.nodes).bytes() : 0);
    // Narrower cells can need a byte or two more at their end than wider ones.
    const uint64_t others = column(bit_width(count.nodes - 1)) +
                            column(bit_width(larger<uint32_t>(census.most_moves(), 1) - 1)) +
                            (rules::scored ? column(32) : 0) + 4;
    const uint64_t cells = graph_places::for_solving(count, rules::indexed, rules::scored, false).end;
    return {count.nodes, count.moves, outcomes, outcomes + others, 8 * cells + alignof(uint64_t) - 1};
}

template <class Game>
struct census_task : game_task<Game> {
    static constexpr exploration<Game, false> job() {
        return {instance<Game>, graph_places::for_counting(compiled_room<Game>(), numbered<Game>::indexed)};
    }
};

/// A job's progress as its share of the whole, in thousandths.
inline auto part_of(uint64_t before, uint64_t share) {
    return [=](work_done job) { return work_done{before + share * job.done / job.total, 1000}; };
}

/// It leaves the workspace free again.
template <class Game, class Space, class Progress>
exploration<Game, false> count_game(const Game& played, driver<Space, Progress>& running, uint64_t share) {
    using rules = numbered<Game>;
    running.problem = validate_game(played, run_time_game);
    const auto positions = static_cast<uint32_t>(rules::positions(played));
    const uint32_t most_nodes = smaller(positions, run_time_game.nodes);
    game_limits room{positions, most_nodes, run_time_game.moves};
    if constexpr (rules::indexed && same_as<Space, buffer_workspace>) {
        // How many positions play reaches is not known yet, so their list gets all that is left.
        const uint64_t cells = running.space.left / sizeof(uint64_t);
        const uint64_t taken = smaller<uint64_t>(graph_places::seen_cells(positions) + 1, cells);
        room.nodes = static_cast<uint32_t>(smaller<uint64_t>(most_nodes, cells - taken));
    }
    const Space whole = running.space;
    const exploration<Game, false> start(played, graph_places::for_counting(room, rules::indexed));
    const auto census = running.run(start, part_of(0, share)).work;
    running.space = whole;
    if (census.problem().cause == error::too_many_positions && room.nodes != most_nodes) {
        running.problem = {error::workspace_too_small};
    }
    return census;
}

/// Anything that is no other kind of subject, so that what a game lacks gets our message.
template <class Game>
concept meant_as_game = class_type<Game> && !search_rules<Game> && !table_rules<Game> &&
                        !lookup_table<Game> && !same_as<Game, stand_in>;

template <class Game, class Task = census_task<Game>>
concept countable_while_compiling = stateless<Game> && requires {
    requires same_as<constant<validate_game(Game{}, compiled_game<Game>).refused()>, constant<false>>;
    requires finished<Task>::state.work.done() && !finished<Task>::state.work.problem().refused();
};

} // namespace detail

/// The `game_size` of `solution<Game>`, counted while compiling.
template <class Game>
inline constexpr auto measured = [] {
    using task = detail::census_task<Game>;
    if constexpr (!detail::admits_game<Game>()) {
        return detail::stand_in{};
    } else {
        return detail::succeeds<task> ? size_from(detail::finished<task>::state.work) : game_size{};
    }
}();

/// The run-time twin of `measured<Game>`. Only a game with a start or a symmetry uses the buffer.
template <detail::meant_as_game Game>
[[nodiscard]] result<game_size> measure(const Game& played, workspace auto&& buffer,
                                        progress_callback auto... progress) {
    if constexpr (detail::is_sound_game<Game>()) {
        auto running = detail::driver_for(buffer, progress...);
        const auto census = detail::count_game(played, running, 1000);
        return running.problem.refused() ? result<game_size>(running.problem.cause) : size_from(census);
    }
    return error::no_positions;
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
