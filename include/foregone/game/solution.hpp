// solution<Game>: an empty handle to a game that the compiler solves. Each column is its own array in flash,
// made only if something reads it.
#pragma once

#include <foregone/core/compiled.hpp>
#include <foregone/game/columns.hpp>
#include <foregone/game/queries.hpp>

namespace foregone {
namespace detail {

template <class Game>
inline constexpr game_limits compiled_game{2'000'000, numbered<Game>::indexed ? 100'000 : 200'000, 1'000'000};

// These only label values in the compiler's message.
template <int64_t Number>
struct from_position {};

/// Like `require`, with the position whose rules were at fault, and the field if one was.
template <class Game, refusal Problem, int64_t Culprit>
constexpr bool require_of_rules() {
    if constexpr (Problem.cause == error::field_out_of_range) {
        using label = typename numbering_of<Game>::template field_label<static_cast<size_t>(Problem.number)>;
        return sizeof(refuse<Problem.cause, label, from_position<Culprit>>) == 0;
    } else if constexpr (Problem.refused() && Culprit >= 0) {
        return sizeof(refuse<Problem.cause, offending_number<Problem.number>, from_position<Culprit>>) == 0;
    } else {
        return require<Problem>();
    }
}

/// Checks the game, and only then runs `Start<Game>`.
template <class Game, template <class> class Start>
constexpr bool runs_cleanly() {
    static_assert(stateless<Game>, "foregone: at compile time a game's members must be static; use solve "
                                   "for a game that holds data");
    if constexpr (stateless<Game>) {
        if constexpr (require<validate_game(Game{}, compiled_game<Game>)>()) {
            using last = finished<Start<Game>>;
            return require_of_rules<Game, last::state.work.problem(), last::state.work.culprit()>();
        }
    }
    return false;
}

/// The game if all went well, and `no_game` after a compile error.
template <class Game, template <class> class Start>
using game_after = conditional<runs_cleanly<Game, Start>(), Game, no_game>;

/// The room for a graph whose size is not yet known. Pages that are never used cost nothing.
template <class Game>
constexpr game_limits compiled_room() {
    const auto positions = static_cast<uint32_t>(numbered<Game>::positions(Game{}));
    return {positions, smaller(positions, compiled_game<Game>.nodes), compiled_game<Game>.moves};
}

template <class Game>
struct game_start {
    static constexpr game_solver<Game> job() { return {instance<Game>, compiled_room<Game>(), true}; }
};

/// The arrays of a game that was solved without error. Each is made when it is first read.
template <class Game>
struct game_arrays {
    using solved = finished<game_start<Game>>;
    static constexpr uint32_t size = solved::state.work.counted().nodes;

    template <class Job>
    struct start_of {
        static constexpr Job job() { return {}; }
    };

    template <auto Source, class Value, uint32_t Count, uint32_t Cost>
    struct reading {
        static constexpr evaluation<plain<decltype(Source)>, Value, false> job() {
            return {Source, 0, Count, Cost};
        }
    };

    struct position_source {
        constexpr uint32_t operator()(uint32_t slot) const {
            return solved::state.work.position_at(solved::state.memory, slot);
        }
    };

    template <game_column Column>
    struct column_source {
        constexpr value_in_column<Column> operator()(uint64_t index) const {
            const auto slot = static_cast<uint32_t>(index);
            if constexpr (Column == game_column::remoteness) {
                return solved::state.work.remoteness_at(solved::state.memory, slot);
            } else if constexpr (Column == game_column::margin) {
                return solved::state.work.margin_at(solved::state.memory, slot);
            } else {
                return sweep<Game>::choice_in(solved::state.memory[slot]);
            }
        }
    };

    template <class Start>
    using cells = flash_cells<compiled_values<Start>>;

    template <game_column Column>
    using column =
        cells<conditional<Column == game_column::outcome, start_of<outcome_column<Game, solved>>,
                          conditional<Column == game_column::move && !solved::state.work.swept(),
                                      start_of<best_move_column<Game, solved>>,
                                      reading<column_source<Column>{}, value_in_column<Column>, size, 40>>>>;

    static constexpr directory_shape shape =
        directory_shape::smallest(solved::state.work.counted().positions, size);
    using index = directory<
        cells<reading<low_bits_source<position_source>{{}, shape}, uint32_t, size, 32>>,
        cells<reading<first_slot_source<position_source>{{}, shape}, uint32_t, shape.buckets() + 1, 320>>,
        shape.low_width>;
};

template <class Game>
using arrays_of = game_arrays<game_after<Game, game_start>>;

/// Only the bodies of its members solve the game.
template <class Game>
struct flash_store {
    static constexpr const Game& game() { return instance<Game>; }
    static constexpr uint32_t size() { return arrays_of<Game>::size; }

    static constexpr uint32_t slot_of(uint32_t position) {
        if constexpr (failed()) {
            return 0;
        } else if constexpr (numbered<Game>::indexed) {
            return arrays_of<Game>::index::slot_of(position);
        } else {
            return position;
        }
    }

    template <game_column Column>
    static constexpr value_in_column<Column> read(uint32_t slot) {
        if constexpr (failed()) {
            return {};
        } else if constexpr (Column != game_column::position) {
            using cells = typename arrays_of<Game>::template column<Column>;
            return static_cast<value_in_column<Column>>(
                cells::read(static_cast<typename cells::index_type>(slot)));
        } else if constexpr (numbered<Game>::indexed) {
            return arrays_of<Game>::index::position_at(slot);
        } else {
            return slot;
        }
    }

    template <game_column Column>
    static constexpr uint32_t bytes() {
        if constexpr (Column == game_column::position
                          ? !numbered<Game>::indexed
                          : Column == game_column::margin && !numbered<Game>::scored) {
            return 0;
        } else if constexpr (Column == game_column::position) {
            return arrays_of<Game>::index::bytes;
        } else {
            return arrays_of<Game>::template column<Column>::bytes;
        }
    }

private:
    static constexpr bool failed() { return same_as<arrays_of<Game>, game_arrays<no_game>>; }
};

template <class Game>
struct solution_handle : game_queries<solution_handle<Game>, Game> {
    /// The index and every column. A program holds only those that it reads.
    static constexpr uint32_t bytes() {
        using store = flash_store<Game>;
        return store::template bytes<game_column::position>() +
               store::template bytes<game_column::outcome>() +
               store::template bytes<game_column::remoteness>() + store::template bytes<game_column::move>() +
               store::template bytes<game_column::margin>();
    }

    friend constexpr flash_store<Game> store_of(const solution_handle& /*solution*/) { return {}; }
};

} // namespace detail

/// Perfect play for `Game`, solved on first use.
template <class Game>
FOREGONE_DETAIL_FLASH inline constexpr detail::solution_handle<detail::sound_game<Game>> solution{};

} // namespace foregone
