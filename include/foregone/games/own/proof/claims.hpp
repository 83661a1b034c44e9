// What the check of a game reads: a solution's own columns, or tables that came from elsewhere.
#pragma once

#include <foregone/games/own/proof/chance_proof.hpp>
#include <foregone/games/own/proof/proof.hpp>
#include <foregone/table/lookup_table.hpp>

namespace foregone {
namespace detail {

template <class Solution, class Game>
struct stored_claims {
    using rules = numbered<Game>;

    static constexpr bool counts_moves = true;
    static constexpr bool lists_positions = has_short_numbering<Game> && !has_canonical<Game>;

    decltype(store_of(declared<Solution>())) store;
    uint64_t last = rules::last(store.game());

    constexpr explicit stored_claims(const Solution* solution) : store(store_of(*solution)) {}

    constexpr const Game& game() const { return store.game(); }
    constexpr uint32_t size() const { return store.size(); }

    /// How many positions a class has is not known, so there is room for every number if that can be had.
    constexpr list_size reach() const {
        if constexpr (has_canonical<Game>) {
            constexpr bool compiled = stateless<Solution>;
            const uint64_t guess = larger<uint64_t>(uint64_t{16} * size(), compiled ? 100'000 : 1'000'000);
            const uint64_t most = last < (compiled ? most_short_numbers : most_proved) ? last + 1 : guess;
            return {static_cast<uint32_t>(smaller<uint64_t>(most, most_proved)), 4 * size()};
        }
        return {size(), size()};
    }

    constexpr void read(number_of<Game> position, claim& said) const {
        if constexpr (has_canonical<Game>) {
            const position_code stored = rules::representative(game(), position);
            const auto number = static_cast<number_of<Game>>(said.stands_for = stored.number);
            if (!stored.valid) {
                said.cause =
                    rules::not_a_position(game(), stored.number, error::canonical_out_of_range).cause;
                return;
            }
            read_slot(store.slot_of(number), said);
            if (number != position) {
                const position_code twice = rules::representative(game(), number);
                said.cause = twice.valid && twice.number == number ? said.cause : error::not_a_symmetry;
                said.move = no_move_claimed;
            }
        } else {
            read_slot(rules::indexed ? store.slot_of(position) : static_cast<uint32_t>(position), said);
        }
    }

    constexpr bool move_to(uint32_t slot, index_cursor& at) const {
        return store.move_to(slot, at) && at.position <= last;
    }

    constexpr void read_slot(uint32_t slot, claim& said) const {
        if (slot == no_slot) {
            said.cause = has_canonical<Game> ? error::not_a_symmetry : error::not_stored;
            return;
        }
        said.value = static_cast<int64_t>(store.template read<game_column::outcome>(slot));
        said.remoteness = store.template read<game_column::remoteness>(slot);
        said.move = store.template read<game_column::move>(slot);
        if constexpr (rules::scored) {
            const int64_t margin = store.template read<game_column::margin>(slot);
            said.cause = same_value(sign_of(margin), said.value) ? error::none : error::wrong_value;
            said.value = margin;
        }
    }
};

template <class Solution>
using proof_of_solution = conditional<chance_game<typename Solution::game_type>, chance_proof<Solution>,
                                      game_proof<typename Solution::game_type, typename Solution::claims>>;

template <class Solution>
    requires requires { typename Solution::claims; }
struct proof<Solution, own_rules> : proof_of_solution<Solution> {
    using base = proof_of_solution<Solution>;
    using base::base;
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
        static constexpr bool lists_positions = false;

        const proposed_solution* tables;

        constexpr const game_type& game() const { return *tables->game; }

        /// Play can reach one position past the tables, and fails there.
        constexpr list_size reach() const {
            const uint64_t last =
                smaller<uint64_t>(numbered<game_type>::last(game()), (*tables->values).last());
            const auto most = static_cast<uint32_t>(smaller<uint64_t>(last, most_proved - 2) + 2);
            return {most, most};
        }

        constexpr void read(uint64_t position, claim& said) const {
            said.value = entry_of(*tables->values, position, said.cause);
            said.remoteness = entry_of(*tables->remoteness, position, said.cause);
            if constexpr (lookup_table<unqualified<Moves>>) {
                // Anything that is not a position is no legal move either.
                const int64_t next = entry_of(*tables->moves, position, said.cause);
                said.move = next < 0 || next > INT32_MAX ? int64_t{INT32_MAX} + 1 : next;
            }
        }
    };

private:
    template <lookup_table Table>
    static constexpr int64_t entry_of(const Table& table, uint64_t position, error& cause) {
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
    if constexpr (chance_game<unqualified<Game>>) {
        static_assert(never<Game>,
                      "foregone: proposed takes no game with chance, whose proof needs the solver's bounds");
        return stand_in{};
    } else if constexpr (is_sound_game<unqualified<Game>>()) {
        return proposed_solution<Game, Values, Remoteness, Moves>{{game}, {values}, {remoteness}, {moves}};
    } else {
        return stand_in{};
    }
}

FOREGONE_DETAIL_USAGE(proposed, "a game, then two or three tables, such as adopt<array>")

} // namespace foregone
