// A user's game solved at run time: count it, then run the compiler's solver in memory of that size.
#pragma once

#include <foregone/game/measure.hpp>

namespace foregone {

/// Why a game cannot be solved.
struct game_mistake {
    error cause = error::none;
    int64_t number = 0;     ///< the offending number
    int64_t position = -1;  ///< where the rules gave it, if at one position
    const char* field = ""; ///< the field that is out of bounds, if one is
};

namespace detail {

/// Reads the solver's own memory.
template <class Game>
struct solver_store {
    using rules = numbered<Game>;

    const Game* played;
    const game_solver<Game>* solver;
    flat_memory<uint64_t> memory;

    const Game& game() const { return *played; }
    uint32_t size() const { return solver->counted().nodes; }

    uint32_t slot_of(uint32_t position) const {
        const graph_places& at = solver->places();
        const bool stored = !rules::indexed || at.is_stored(memory, position);
        return !stored ? no_slot : rules::indexed ? at.slot_of(memory, position) : position;
    }

    template <game_column Column>
    value_in_column<Column> read(uint32_t slot) const {
        if constexpr (Column == game_column::move) {
            return moves_before_best(slot);
        } else {
            return solver->template read<Column>(memory, slot);
        }
    }

    /// The same as in a static solution, counted in one pass.
    template <game_column Column>
    uint32_t bytes() const {
        const auto values = [this](uint64_t slot) { return read<Column>(static_cast<uint32_t>(slot)); };
        using source = decltype(values);
        if constexpr (!has_column<Game, Column>) {
            return 0;
        } else if constexpr (Column == game_column::position) {
            const auto shape = directory_shape::smallest(solver->counted().positions, size());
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
        return static_cast<uint32_t>(
            cell_format{count, bit_width(static_cast<uint64_t>(highest - lowest))}.bytes());
    }

    /// The graph was overwritten by its links, so the rules are asked again.
    uint32_t moves_before_best(uint32_t slot) const {
        uint32_t skipped = 0;
        bool found = false;
        list_moves(*played, read<game_column::position>(slot), [&](const listed_move& each) {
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

/// It holds a copy of the game. A named one must outlive its columns, and stay where it is.
template <class Game, class Space>
class solved_game : public game_queries<solved_game<Game, Space>, Game> {
public:
    solved_game(const Game& played = Game{}) : played_(played), solved_{{played, {}, false}} {}
    solved_game(const Game& played, auto& running)
        : played_(played),
          solved_(running.run(game_solver<Game>(played, count_game(played, running, 100).counted(), false),
                              part_of(100, 900))) {}

    friend solver_store<Game> store_of(const solved_game& it) {
        return {&it.played_, &it.solved_.work, it.solved_.memory};
    }

private:
    Game played_;
    job_run<game_solver<Game>, Space> solved_;
};

} // namespace detail

/// The run-time twin of `solution<Game>`, as a `result` that lives in `buffer`. The game may hold data.
template <detail::meant_as_game Game, workspace Workspace>
[[nodiscard]] auto solve(const Game& played, Workspace&& buffer, progress_callback auto... progress) {
    if constexpr (detail::is_sound_game<Game>()) {
        auto running = detail::driver_for(buffer, progress...);
        return result<detail::solved_game<Game, detail::space_of<Workspace>>>{{played, running},
                                                                              running.problem.cause};
    } else {
        return detail::stand_in{};
    }
}

/// The details behind an error from `solve`, found by solving again.
template <detail::meant_as_game Game, workspace Workspace>
[[nodiscard]] game_mistake diagnose(const Game& played, Workspace&& buffer) {
    auto running = detail::driver_for(buffer);
    const refusal& problem = running.problem;
    const char* field = "";
    if constexpr (detail::is_sound_game<Game>()) {
        const detail::solved_game<Game, detail::space_of<Workspace>> solved(played, running);
        if (problem.cause == error::field_out_of_range) {
            field = detail::numbering_of<Game>::field_name(problem.number);
        }
    }
    return {problem.cause, problem.number, problem.position, field};
}

} // namespace foregone
