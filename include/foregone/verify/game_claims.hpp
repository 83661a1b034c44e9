// What the check of a game reads: a solution's own columns, or tables that came from elsewhere.
#pragma once

#include <foregone/game/exploration.hpp>
#include <foregone/game/queries.hpp>
#include <foregone/verify/game_rules.hpp>
#include <foregone/verify/oracles.hpp>

namespace foregone {
namespace detail {

/// The check keeps up to three cells for each position, whether or not play reaches it.
inline constexpr game_limits checked_game{500'000'000, 500'000'000, 0};

template <class Game, class Store>
struct stored_claims {
    static constexpr bool counts_moves = true;

    Store store;

    [[nodiscard]] constexpr const Game& game() const { return store.game(); }

    constexpr claim operator()(uint32_t position) const {
        using rules = numbered<Game>;
        const int64_t stored = has_canonical<Game> ? rules::representative(game(), position) : position;
        if (has_canonical<Game> && (stored < 0 || stored >= rules::positions(game()))) {
            return {.cause = rules::stray(game(), stored, error::canonical_out_of_range).cause};
        }
        const uint32_t slot = rules::indexed ? store.slot_of(static_cast<uint32_t>(stored)) : position;
        if (slot == no_slot) {
            return {.cause = has_canonical<Game> ? error::not_a_symmetry : error::not_stored};
        }
        claim said{static_cast<int64_t>(store.template read<game_column::outcome>(slot)),
                   store.template read<game_column::remoteness>(slot),
                   stored == position ? store.template read<game_column::move>(slot) : no_move_claimed,
                   stored};
        if constexpr (rules::scored) {
            const int64_t margin = store.template read<game_column::margin>(slot);
            said.cause =
                static_cast<int64_t>(sign_of(margin)) == said.value ? error::none : error::wrong_value;
            said.value = margin;
        }
        if (stored != position && rules::representative(game(), static_cast<uint32_t>(stored)) != stored) {
            said.cause = error::not_a_symmetry;
        }
        return said;
    }
};

template <class Solution>
    requires requires(const Solution& solution) { store_of(solution); }
struct own_probe<Solution> {
    static constexpr auto make(const Solution& solution) {
        using game = typename Solution::game_type;
        const stored_claims<game, decltype(store_of(solution))> claims{store_of(solution)};
        return game_probe<game, plain<decltype(claims)>>(claims, validate_game(claims.game(), checked_game));
    }
};

struct no_move_table {};

template <class Game, class Values, class Remoteness, class Moves>
struct proposed_solution {
    using game_type = Game;
    static constexpr bool counts_moves = false;

    [[no_unique_address]] held<Game, 0> rules;
    [[no_unique_address]] held<Values, 1> values;
    [[no_unique_address]] held<Remoteness, 2> remoteness;
    [[no_unique_address]] held<Moves, 3> moves;

    [[nodiscard]] constexpr const Game& game() const { return *rules; }

    constexpr claim operator()(uint32_t position) const {
        claim said;
        said.value = read(*values, position, said.cause);
        said.remoteness = read(*remoteness, position, said.cause);
        if constexpr (lookup_table<Moves>) {
            // Anything that is not a position is no legal move either.
            const int64_t next = read(*moves, position, said.cause);
            said.move = next < 0 || next > INT32_MAX ? INT32_MAX : next;
        }
        return said;
    }

private:
    template <lookup_table Table>
    static constexpr int64_t read(const Table& table, uint32_t position, error& cause) {
        const auto entry = table.at(position);
        cause = entry.has_value() ? cause : entry.error();
        return static_cast<int64_t>(entry.value_or({}));
    }
};

template <class Game, class... Tables>
struct own_probe<proposed_solution<Game, Tables...>> {
    static constexpr game_probe<Game, proposed_solution<Game, Tables...>>
    make(const proposed_solution<Game, Tables...>& claims) {
        return {claims, validate_game(claims.game(), checked_game)};
    }
};

} // namespace detail

/// Tables from elsewhere, indexed by position, for `verified`, `check` or `check_now`: outcomes (margins in a
/// scored game), remoteness, and perhaps each best next position. Arguments that hold data must outlive it.
template <class Game, lookup_table Values, lookup_table Remoteness, class Moves = detail::no_move_table>
    requires(lookup_table<Moves> || detail::same_as<Moves, detail::no_move_table>)
constexpr detail::proposed_solution<Game, Values, Remoteness, Moves>
proposed(const Game& game, const Values& values, const Remoteness& remoteness, const Moves& moves = {}) {
    using namespace detail;
    static_assert(is_sound_game<Game>(), "foregone: the first argument of proposed must be a game");
    return {held<Game, 0>(game), held<Values, 1>(values), held<Remoteness, 2>(remoteness),
            held<Moves, 3>(moves)};
}

} // namespace foregone
