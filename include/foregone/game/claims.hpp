// What the check of a game reads: a solution's own columns, or tables that came from elsewhere.
#pragma once

#include <foregone/game/proof.hpp>
#include <foregone/table/lookup_table.hpp>

namespace foregone {
namespace detail {

template <class Solution, class Game>
struct stored_claims {
    static constexpr bool counts_moves = true;

    decltype(store_of(declared<Solution>())) store;

    constexpr explicit stored_claims(const Solution* solution) : store(store_of(*solution)) {}

    constexpr const Game& game() const { return store.game(); }

    constexpr claim operator()(uint32_t position) const {
        using rules = numbered<Game>;
        const int64_t stored = has_canonical<Game> ? rules::representative(game(), position) : position;
        if (has_canonical<Game> && (stored < 0 || stored >= rules::positions(game()))) {
            return {.cause = rules::not_a_position(game(), stored, error::canonical_out_of_range).cause};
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
            said.cause = same_value(sign_of(margin), said.value) ? error::none : error::wrong_value;
            said.value = margin;
        }
        if (stored != position && rules::representative(game(), static_cast<uint32_t>(stored)) != stored) {
            said.cause = error::not_a_symmetry;
        }
        return said;
    }
};

template <class Solution>
    requires requires { typename Solution::claims; }
struct proof<Solution, own_rules> : game_proof<typename Solution::game_type, typename Solution::claims> {
    using proof::game_proof::game_proof;
};

struct no_move_table {};

template <class Game, class Values, class Remoteness, class Moves>
struct proposed_solution {
    using game_type = unqualified<Game>;

    FOREGONE_DETAIL_EMPTY_MEMBER held<Game, 0> game;
    FOREGONE_DETAIL_EMPTY_MEMBER held<Values, 1> values;
    FOREGONE_DETAIL_EMPTY_MEMBER held<Remoteness, 2> remoteness;
    FOREGONE_DETAIL_EMPTY_MEMBER held<Moves, 3> moves;

    struct claims {
        static constexpr bool counts_moves = false;

        const proposed_solution* tables;

        constexpr const game_type& game() const { return *tables->game; }

        constexpr claim operator()(uint32_t position) const {
            claim said;
            said.value = read(*tables->values, position, said.cause);
            said.remoteness = read(*tables->remoteness, position, said.cause);
            if constexpr (lookup_table<unqualified<Moves>>) {
                // Anything that is not a position is no legal move either.
                const int64_t next = read(*tables->moves, position, said.cause);
                said.move = next < 0 || next > INT32_MAX ? int64_t{INT32_MAX} + 1 : next;
            }
            return said;
        }
    };

private:
    template <lookup_table Table>
    static constexpr int64_t read(const Table& table, uint32_t position, error& cause) {
        const auto entry = table.at(position);
        cause = entry.has_value() ? cause : entry.error();
        return saturated(static_cast<widened<typename Table::value_type>>(entry.value_or({})));
    }
};

template <class Table>
concept given_table = lookup_table<unqualified<Table>>;

} // namespace detail

/// Tables from elsewhere, indexed by position, for `verified`, `check` or `check_now`: outcomes (margins in a
/// scored game), remoteness, and perhaps each best next position. Named ones must outlive it.
template <class Game, detail::given_table Values, detail::given_table Remoteness,
          class Moves = detail::no_move_table>
    requires(detail::given_table<Moves> || detail::same_as<Moves, detail::no_move_table>)
constexpr auto proposed(Game&& game, Values&& values, Remoteness&& remoteness, Moves&& moves = {}) {
    using namespace detail;
    if constexpr (is_sound_game<unqualified<Game>>()) {
        return proposed_solution<Game, Values, Remoteness, Moves>{{game}, {values}, {remoteness}, {moves}};
    } else {
        return stand_in{};
    }
}

FOREGONE_DETAIL_USAGE(proposed, "a game, then two or three tables, such as adopt<array>")

} // namespace foregone
