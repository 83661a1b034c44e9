// A user's game solved at run time: by a depth-first search if it has no cycles, and otherwise by counting it
// and running the compiler's solver in memory of that size.
#pragma once

#include <foregone/games/own/solution/measure.hpp>

namespace foregone {

/// Why a game cannot be solved. A key of 2^63 or more is given modulo 2^64.
struct game_mistake {
    error cause = error::none;
    int64_t number = 0;     ///< the offending number
    int64_t position = -1;  ///< where the rules gave it, if at one position
    const char* field = ""; ///< the field that is out of bounds, if one is
};

namespace detail {

/// Reads the memory of the solver that finished.
template <class Game>
struct solver_store {
    using rules = numbered<Game>;

    const Game* played;
    const searched_game<Game>* search;
    const game_solver<Game>* graph;
    flat_memory<uint64_t> memory;

    const Game& game() const { return *played; }
    uint32_t size() const { return (search->solved() ? search->counted() : graph->counted()).nodes; }

    uint32_t slot_of(number_of<Game> position) const {
        if constexpr (rules::indexed) {
            return search->solved() ? search->slot_of(memory, position)
                                    : graph->places().slot_of(memory, position);
        }
        return static_cast<uint32_t>(position);
    }

    bool move_to(uint32_t slot, index_cursor& at) const {
        const uint64_t before = at.position;
        at.position = read<game_column::position>(slot);
        return (slot == 0 || at.position > before) && at.position <= rules::last(game()) &&
               slot_of(static_cast<number_of<Game>>(at.position)) == slot;
    }

    template <game_column Column>
    value_in_column<Game, Column> read(uint32_t slot) const {
        if constexpr (rules::chance) {
            return column_value<Game, Column>(*graph, memory, slot);
        } else if constexpr (Column == game_column::move) {
            return moves_before_best(slot);
        } else {
            return search->solved() ? column_value<Game, Column>(*search, memory, slot)
                                    : column_value<Game, Column>(*graph, memory, slot);
        }
    }

    chance_bounds bounds(uint32_t slot) const { return graph->bounds_at(memory, slot); }

    template <game_column Column>
    uint32_t bytes() const
        requires(!has_column<Game, Column>)
    {
        return 0;
    }

    /// The same as in a static solution, counted in one pass.
    template <game_column Column>
    uint32_t bytes() const
        requires has_column<Game, Column>
    {
        const auto values = [this](uint64_t slot) { return read<Column>(static_cast<uint32_t>(slot)); };
        using source = decltype(values);
        if constexpr (Column == game_column::position) {
            const auto shape = directory_shape::of(game(), size(), values(size() - 1));
            return packed_bytes(size(), low_bits_source<source>{values, shape}) +
                   packed_bytes(shape.buckets() + 1, first_slot_source<source>{values, shape});
        } else if constexpr (Column == game_column::outcome || Column == game_column::move) {
            return packed_bytes(size(), values, 0, Column == game_column::outcome);
        } else {
            return packed_bytes(size(), values);
        }
    }

private:
    static uint32_t packed_bytes(uint32_t count, const auto& source, int64_t lowest = INT64_MAX,
                                 int64_t highest = INT64_MIN) {
        for (uint32_t i = 0; i != count; ++i) {
            const auto value = static_cast<int64_t>(source(i));
            lowest = smaller(lowest, value);
            highest = larger(highest, value);
        }
        const stored_values range{.count = count, .highest = static_cast<uint64_t>(highest - lowest)};
        return static_cast<uint32_t>(cell_format::fitting(range).bytes());
    }

    /// No moves were kept, so the rules are asked again.
    uint32_t moves_before_best(uint32_t slot) const {
        uint32_t best = no_slot;
        list_moves(game(), read<game_column::position>(slot), [&](const listed_move<Game>& each) {
            if (best == no_slot) {
                const position_code to = rules::representative(game(), each.to);
                const uint32_t next = to.valid ? slot_of(static_cast<number_of<Game>>(to.number)) : no_slot;
                if (next != no_slot && (search->solved() ? is_best(*search, slot, next, each)
                                                         : is_best(*graph, slot, next, each))) {
                    best = each.place;
                }
            }
        });
        return best == no_slot ? 0 : best;
    }

    bool is_best(const auto& solver, uint32_t from, uint32_t to, const listed_move<Game>& move) const {
        if constexpr (rules::scored) {
            return keeps_margin(solver.margin_at(memory, from), solver.margin_at(memory, to),
                                move.same_player, move.gain);
        } else {
            return keeps_result(solver.state_at(memory, from), solver.state_at(memory, to), move.same_player);
        }
    }
};

/// It holds a copy of the game. A named one must outlive its columns, and stay where it is.
template <class Game, class Space>
class solved_game : public queries_for<solved_game<Game, Space>, Game> {
public:
    solved_game(const Game& played = Game{})
        : played_(played), searched_{searched_game<Game>(played)}, graph_{{played, {}}} {}

    solved_game(const Game& played, auto& running) : solved_game(played) {
        game_run run(played, running);
        searched_ = run.template search<searched_game<Game>>();
        if (!searched_.work.solved()) {
            graph_ = run.solve_graph(run.count());
        }
        run.finish();
    }

    friend solver_store<Game> store_of(const solved_game& it) {
        return {&it.played_, &it.searched_.work, &it.graph_.work,
                it.searched_.work.solved() ? it.searched_.memory : it.graph_.memory};
    }

private:
    Game played_;
    job_run<searched_game<Game>, Space> searched_;
    job_run<game_solver<Game>, Space> graph_;
};

} // namespace detail

/// The run-time twin of `solution<Game>` and `puzzle<Game>`, as a `result` that lives in `buffer`. The game
/// may hold data.
template <detail::meant_as_game Game, workspace Workspace>
[[nodiscard]] auto solve(const Game& rules, Workspace&& buffer, progress_callback auto... progress) {
    using played = detail::game_or_puzzle<Game>;
    if constexpr (detail::is_sound_game<played>()) {
        auto running = detail::driver_for(buffer, progress...);
        return result<detail::solved_game<played, detail::space_of<Workspace>>>{
            {detail::as_played(rules), running}, running.problem.cause};
    } else {
        return detail::stand_in{};
    }
}

/// The details behind an error from `solve`, found by solving again.
template <detail::meant_as_game Game, workspace Workspace>
[[nodiscard]] game_mistake diagnose(const Game& rules, Workspace&& buffer) {
    using played = detail::game_or_puzzle<Game>;
    auto running = detail::driver_for(buffer);
    const refusal& problem = running.problem;
    const char* field = "";
    if constexpr (detail::is_sound_game<played>()) {
        const detail::solved_game<played, detail::space_of<Workspace>> solved(detail::as_played(rules),
                                                                              running);
        if (problem.cause == error::field_out_of_range) {
            field = detail::numbering_of<Game>::field_name(problem.number);
        }
    }
    return {problem.cause, problem.number, problem.position, field};
}

} // namespace foregone
