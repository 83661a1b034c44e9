// How large a game's table and workspace will be, without keeping a solution.
#pragma once

#include <foregone/engine/run_time.hpp>
#include <foregone/games/own/solution/solution.hpp>
#include <foregone/games/own/solving/searched_game.hpp>
#include <foregone/games/play/plan.hpp>

namespace foregone {

struct game_size {
    uint32_t positions = 0;       ///< those that are stored
    uint32_t moves = 0;           ///< from those positions
    uint64_t outcome_bytes = 0;   ///< at most, for a program that reads only outcomes, or chances
    uint64_t table_bytes = 0;     ///< at most, for every column
    uint64_t workspace_bytes = 0; ///< the buffer that `solve` needs
};

namespace detail {

template <class Game>
constexpr graph_places run_time_graph(const Game& played, game_limits size) {
    return graph_places::for_solving<Game>(size, graph_index::at_run_time(played, size), false);
}

/// The bounds allow for draws, for a line of play through every position, and for any 32-bit margin.
/// `search_cells` is what a depth-first search takes, if it succeeds; `solve` needs that or the graph.
template <class Game>
constexpr game_size size_from(const Game& played, game_count count, uint64_t search_cells = UINT64_MAX) {
    using rules = numbered<Game>;
    const auto column = [&](unsigned width) { return cell_format{count.nodes, width}.bytes(); };
    const uint64_t outcomes =
        column(rules::chance ? 16 : 2) +
        (rules::indexed ? directory_shape::of(played, count.nodes, count.largest).bytes() : 0);
    // Narrower cells can need a byte or two more at their end than wider ones.
    const uint64_t others = (rules::chance ? 0 : column(bit_width(count.nodes - 1))) +
                            column(bit_width(larger<uint32_t>(count.most_moves, 1) - 1)) +
                            (rules::scored ? column(32) : 0) + 4;
    const uint64_t cells = smaller<uint64_t>(search_cells, run_time_graph(played, count).end);
    return {count.nodes, count.moves, outcomes, outcomes + others, 8 * cells + alignof(uint64_t) - 1};
}

template <class Game>
struct census_task : game_task<Game> {
    static constexpr exploration<Game, false> job() {
        return {instance<Game>,
                graph_places::for_counting(compiled_room<Game>(), graph_index::compiled<Game>())};
    }
};

/// Rehearses the search in the compiler, where memory cannot grow, until it needs more than `Cells`.
template <class Game, uint64_t Cells>
struct rehearsal_task : game_task<Game> {
    struct bounded_search : depth_first<Game> {
        using depth_first<Game>::depth_first;

        static constexpr uint64_t cells() { return Cells; }
        constexpr bool done() const { return depth_first<Game>::done() || needed() > Cells; }
        constexpr uint64_t needed() const { return depth_first<Game>::cells(); }
        constexpr uint64_t needed_to_solve() const { return this->solved() ? needed() : UINT64_MAX; }
    };

    static constexpr bounded_search job() { return bounded_search(instance<Game>); }
};

/// A search that writes all over its table costs the compiler too much memory past this many positions.
inline constexpr uint32_t most_rehearsed = 25'000;

template <class Game>
constexpr auto compiled_size() {
    if constexpr (succeeds<census_task<Game>>) {
        constexpr const auto& census = finished<census_task<Game>>::state.work;
        constexpr game_count count = census.counted();
        uint64_t search_cells = UINT64_MAX;
        if constexpr (!chance_game<Game> && (count.nodes <= most_rehearsed || census.is_one_way())) {
            using task = rehearsal_task<Game, run_time_graph(Game{}, count).end>;
            search_cells = result_of<task, &task::bounded_search::needed_to_solve>;
        }
        return size_from(Game{}, count, search_cells);
    }
    return game_size{};
}

/// Runs the jobs of a game one after another, each with a share of the progress that is still to come.
template <class Game, class Space, class Progress>
class game_run {
public:
    game_run(const Game& played, driver<Space, Progress>& running) : played_(played), running_(running) {
        running.problem = validate_game(played, run_time_game.nodes);
    }

    /// Tries a depth-first `Search`. Unless that solves the game, the workspace is left free.
    template <class Search>
    job_run<Search, Space> search() {
        if constexpr (chance_game<Game>) {
            return {Search(played_)};
        } else {
            auto ran = running_.run(Search(played_), share(900));
            if (!ran.work.solved()) {
                ran.block = {};
                running_.space = whole_;
                forgive(Space::shortage);
            }
            return ran;
        }
    }

    /// It leaves the workspace free. With a start, hash chains serve until there are enough positions to be
    /// worth a bitmap, and again if the workspace cannot hold that.
    game_count count() {
        const uint64_t last = numbered<Game>::last(played_);
        if constexpr (!has_start<Game>) {
            return count_with(numbered<Game>::indexed ? graph_index::bitmap(last) : graph_index{});
        }
        if (last <= UINT32_MAX && !running_.problem.refused()) {
            game_count found = count_with(graph_index::chains(1), static_cast<uint32_t>(last / 8'192 + 1));
            if (!forgive(error::too_many_positions)) {
                return found;
            }
            if (found = count_with(graph_index::bitmap(last)); !forgive(Space::shortage)) {
                return found;
            }
        }
        return count_with(graph_index::chains(1));
    }

    job_run<game_solver<Game>, Space> solve_graph(game_limits size) {
        return running_.run(game_solver<Game>(played_, run_time_graph(played_, size)), share(1000));
    }

    /// Reports that all is done.
    void finish() { running_.run(last_report{}, share(1000)); }

private:
    struct last_report : no_work {
        bool reported = false;

        bool done() const { return reported; }
        static work_done progress() { return {1, 1}; }
        void advance(auto& /*memory*/, uint32_t /*budget*/) { reported = true; }
    };

    /// Whether the last job failed for this cause, which is then forgotten.
    bool forgive(error cause) {
        const bool failed = running_.problem.cause == cause;
        running_.problem = failed ? refusal{} : running_.problem;
        return failed;
    }

    game_count count_with(graph_index index, uint32_t most_nodes = run_time_game.nodes) {
        const graph_places places = graph_places::for_counting({1, run_time_game.moves}, index);
        const game_count found =
            running_.run(exploration<Game, false>(played_, places, most_nodes), share(50)).work.counted();
        running_.space = whole_;
        return found;
    }

    /// A job's progress as thousandths of what is left of the whole. It never falls.
    auto share(uint64_t thousandths) {
        return [this, before = reached_, part = (1000 - reached_) * thousandths / 1000](work_done job) {
            return work_done{reached_ = larger(reached_, before + part * job.done / job.total), 1000};
        };
    }

    const Game& played_;
    driver<Space, Progress>& running_;
    Space whole_ = running_.space;
    uint64_t reached_ = 0;
};

/// Anything that is no other kind of subject, so that what a game lacks gets our message.
template <class Game>
concept meant_as_game = class_type<Game> && !search_rules<Game> && !table_rules<Game> && !has_rule<Game> &&
                        !lookup_table<Game> && !same_as<Game, stand_in>;

template <class Game, class Task = census_task<Game>>
concept countable_while_compiling = stateless<Game> && has_short_numbering<Game> && requires {
    requires same_as<constant<validate_game(Game{}, compiled_game<Game>.nodes).refused()>, constant<false>>;
    requires finished<Task>::state.work.done() && !finished<Task>::state.work.problem().refused();
};

} // namespace detail

/// The `game_size` of `solution<Game>` or `puzzle<Game>`, counted while compiling.
template <class Game>
inline constexpr auto measured = [] {
    using played = detail::game_or_puzzle<Game>;
    if constexpr (detail::admits_game<played>()) {
        return detail::compiled_size<played>();
    } else {
        return detail::stand_in{};
    }
}();

/// The run-time twin of `measured<Game>`. If the buffer cannot hold a depth-first search, the workspace that
/// it gives is the move graph's, which is enough for any game.
template <detail::meant_as_game Game>
[[nodiscard]] result<game_size> measure(const Game& rules, workspace auto&& buffer,
                                        progress_callback auto... progress) {
    using played_type = detail::game_or_puzzle<Game>;
    if constexpr (detail::is_sound_game<played_type>()) {
        const played_type& played = detail::as_played(rules);
        auto running = detail::driver_for(buffer, progress...);
        detail::game_run run(played, running);
        const auto search = run.template search<detail::depth_first<played_type>>().work;
        const detail::game_count count = search.solved() ? search.counted() : run.count();
        run.finish();
        if (running.problem.refused()) {
            return running.problem.cause;
        }
        return size_from(played, count, search.solved() ? search.cells() : UINT64_MAX);
    }
    return error::no_positions;
}

/// The buffer that `solve` needs; 0 if it would refuse. It is a constant for a game of up to 2,000,000
/// numbers that the compiler would solve; any other is measured now, on the heap.
template <detail::meant_as_game Game>
constexpr size_t workspace_bytes(const Game& rules) {
    using played = detail::game_or_puzzle<Game>;
    if constexpr (!detail::is_sound_game<played>()) {
        return 1;
    } else if constexpr (detail::countable_while_compiling<played>) {
        return detail::buffer_size(measured<Game>.workspace_bytes);
    } else {
        return detail::buffer_size(measure(rules, allocating).value_or({}).workspace_bytes);
    }
}

FOREGONE_DETAIL_USAGE(measure, "a game and a workspace: a named buffer, a span or allocating")

} // namespace foregone
