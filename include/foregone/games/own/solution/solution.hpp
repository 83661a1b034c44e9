// solution<Game> and puzzle<Rules>: empty handles to a game that the compiler solves. Each column is its own
// array in flash, made only if something reads it.
#pragma once

#include <foregone/games/own/solution/chance_queries.hpp>
#include <foregone/games/own/solution/columns.hpp>
#include <foregone/store/flash_data.hpp>

namespace foregone {
namespace detail {

template <class Game>
inline constexpr game_limits compiled_game =
    chance_game<Game> ? game_limits{40'000, 60'000}
                      : game_limits{numbered<Game>::indexed ? 100'000 : 200'000, 1'000'000};

// This only labels the compiler's message.
template <uint64_t Number>
struct from_position;

template <refusal Problem, class Task>
    requires(Problem.position != -1 && Problem.cause != error::field_out_of_range)
inline constexpr type_list<offending_number<Problem.number>,
                           from_position<static_cast<uint64_t>(Problem.position)>>
    labels_of<Problem, Task>{};

template <refusal Problem, class Task>
    requires(Problem.cause == error::field_out_of_range)
inline constexpr auto labels_of<Problem, Task> =
    Task::numbering::template labels<Problem.number, from_position<static_cast<uint64_t>(Problem.position)>>;

/// Whether the compiler can start on this game, with our message if not.
template <class Game>
constexpr auto admits_game() {
    if constexpr (is_sound_game<Game>()) {
        static_assert(stateless<Game>, "foregone: at compile time a game's members must be static; use solve "
                                       "for a game that holds data");
        if constexpr (stateless<Game>) {
            return require<validate_game(Game{}, compiled_game<Game>.nodes)>();
        }
    }
    return false;
}

/// The room for a graph whose size is not yet known. Pages that are never used cost nothing.
template <class Game>
constexpr game_limits compiled_room() {
    const uint64_t last = smaller<uint64_t>(numbered<Game>::last(Game{}), compiled_game<Game>.nodes - 1);
    return {static_cast<uint32_t>(last + 1), compiled_game<Game>.moves};
}

template <class Game>
struct game_task {
    using after = void;
    using numbering = numbering_of<Game>;
    static constexpr game_solver<Game> job() {
        return {instance<Game>,
                graph_places::for_solving<Game>(compiled_room<Game>(), graph_index::compiled<Game>(),
                                                !chance_game<Game>)};
    }
};

/// Each array is made when it is first read.
template <class Game>
struct game_arrays {
    using solved = finished<game_task<Game>>;
    static constexpr uint32_t size = result_of<game_task<Game>, &game_solver<Game>::counted>.nodes;

    template <class Job>
    struct job_task {
        using after = game_task<Game>;
        static constexpr Job job() { return {}; }
    };

    template <auto Source, uint32_t Count, uint32_t Cost>
    struct source_task {
        using after = game_task<Game>;
        static constexpr auto job() {
            return evaluation<decltype(Source(0))>(Source, 0, {.count = Count}, Cost);
        }
    };

    // GCC keeps the address of a member each time that it takes one, so these are taken once.
    static constexpr const auto* solver = &solved::state.work;
    static constexpr const auto* memory = &solved::state.memory;

    template <game_column Column>
    struct source {
        /// Only a game that was swept has its moves here.
        constexpr value_in_column<Game, Column> operator()(uint64_t slot) const {
            if constexpr (Column == game_column::move && !chance_game<Game>) {
                return sweep<Game>::choice_in((*memory)[static_cast<uint32_t>(slot)]);
            } else {
                return column_value<Game, Column>(*solver, *memory, static_cast<uint32_t>(slot));
            }
        }
    };

    /// Two for each slot, the mover's first.
    struct bounds {
        constexpr uint64_t operator()(uint64_t place) const {
            const chance_bounds both = solver->bounds_at(*memory, static_cast<uint32_t>(place / 2));
            return place % 2 == 0 ? both.mover : both.opponent;
        }
    };

    /// The index reads each position twice, so this takes the shortest way.
    struct positions {
        static constexpr graph_places at = solved::state.work.places();

        constexpr uint64_t operator()(uint32_t slot) const {
            if constexpr (at.index.hashed) {
                return solver->position_at(*memory, slot);
            } else {
                return (*memory)[at.sorted + slot] >> 32U;
            }
        }
    };

    static constexpr auto shape =
        directory_shape::of(Game{}, larger<uint32_t>(size, 1), solved::state.work.counted().largest);

    /// A bitmap has the count of positions before each bucket already.
    struct ranks {
        constexpr uint32_t operator()(uint64_t bucket) const {
            const auto first = static_cast<uint32_t>(bucket << shape.low_width);
            return bucket == shape.buckets() ? size : positions::at.rank_of(*memory, first);
        }
    };

    static constexpr auto first_slot_of() {
        if constexpr (positions::at.index.hashed) {
            return first_slot_source<positions>{{}, shape};
        } else {
            return ranks{};
        }
    }

    using low_bits = source_task<low_bits_source<positions>{{}, shape}, size, 48>;
    using first_slots = source_task<first_slot_of(), shape.buckets() + 1, 640>;

    template <game_column Column>
    static auto column() {
        if constexpr (Column == game_column::position) {
            return directory<number_of<Game>, flash_cells<low_bits>, flash_cells<first_slots>,
                             shape.low_width, !has_short_numbering<Game>>{};
        } else if constexpr (Column == game_column::outcome) {
            return flash_cells<job_task<outcome_reading<Game, solved>>>{};
        } else if constexpr (Column == game_column::move && !chance_game<Game> &&
                             !solved::state.work.swept()) {
            return flash_cells<job_task<move_reading<Game, solved>>>{};
        } else {
            return flash_cells<source_task<source<Column>{}, size, chance_game<Game> ? 80 : 40>>{};
        }
    }
};

/// Only the bodies of its members solve the game.
template <class Game>
struct flash_store {
    template <game_column Column>
    using column = decltype(game_arrays<Game>::template column<Column>());

    static constexpr const Game& game() { return instance<Game>; }
    static constexpr uint32_t size() { return game_arrays<Game>::size; }

    template <game_column Index = game_column::position>
    static constexpr uint32_t slot_of(number_of<Game> position) {
        if constexpr (has_column<Game, Index> && succeeds<game_task<Game>>) {
            return column<Index>::slot_of(position);
        }
        return static_cast<uint32_t>(position);
    }

    template <game_column Index = game_column::position>
    static constexpr bool move_to(uint32_t slot, index_cursor& at) {
        return column<Index>::move_to(slot, at);
    }

    template <game_column Column>
    static constexpr value_in_column<Game, Column> read(uint32_t slot) {
        if constexpr (has_column<Game, Column>) {
            return static_cast<value_in_column<Game, Column>>(column<Column>::read(slot));
        }
        return static_cast<value_in_column<Game, Column>>(slot);
    }

    /// Only a proof reads these, so only `check_now` puts them in a program. AVR could not address them.
    static constexpr chance_bounds bounds(uint32_t slot) {
        using arrays = game_arrays<Game>;
        if constexpr (SIZE_MAX > UINT16_MAX) {
            using cells = flash_cells<
                typename arrays::template source_task<typename arrays::bounds{}, 2 * arrays::size, 80>>;
            return {cells::read(2 * slot), cells::read(2 * slot + 1)};
        } else {
            return arrays::solver->bounds_at(*arrays::memory, slot);
        }
    }

    template <game_column Column>
    static constexpr uint32_t bytes() {
        if constexpr (has_column<Game, Column>) {
            return column<Column>::bytes;
        }
        return 0;
    }
};

template <class Game>
struct solution_handle : queries_for<solution_handle<Game>, Game> {
    template <unsigned... Each>
    static type_list<column_data<flash_store<Game>, game_column{Each}>...> columns(numbers<Each...>);

    using parts = decltype(columns(every_column{}));
    using solved_by = game_task<Game>;

    friend constexpr flash_store<Game> store_of(const solution_handle& /*solution*/) { return {}; }
};

template <class Game>
struct as_solved {
    using type = Game;
};

template <chance_game Game>
struct as_solved<Game> {
    using type = game_or_puzzle<Game>;
};

template <class Game>
using solution_for = conditional<admits_game<Game>(), solution_handle<Game>, stand_in>;

} // namespace detail

/// Perfect play for `Game`, solved on first use. With chance it may have one player.
template <class Game>
FOREGONE_DETAIL_FLASH inline constexpr detail::solution_for<typename detail::as_solved<Game>::type>
    solution{};

/// The shortest way to a goal from each position of a puzzle, solved on first use.
template <class Rules>
FOREGONE_DETAIL_FLASH inline constexpr detail::solution_for<detail::one_player<Rules>> puzzle{};

} // namespace foregone
