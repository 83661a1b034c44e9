// The race in which each listed entry may be used once in the whole game. Entry n of a table is a fresh game
// with target n; a game under way is the fresh game of the unused entries and the amount that remains.
#pragma once

#include <foregone/games/race/rules.hpp>

namespace foregone {
namespace detail {

inline constexpr uint32_t most_once_entries = 24;

struct once_rules {
    using value_type = outcome;
    static constexpr uint32_t most_compiled_entries = 14;

    move_set<most_once_entries> entries;
    race_ending rule = race_ending::reach;

    /// Whoever reaches or passes the target loses.
    [[nodiscard]] constexpr once_rules misere() const { return {entries, race_ending::misere}; }

    /// Passing the target is illegal, and whoever cannot move loses.
    [[nodiscard]] constexpr once_rules exact() const { return {entries, race_ending::exact}; }

    /// The column of winning first moves, 0 where none wins.
    [[nodiscard]] constexpr moves_of<once_rules> winning_move() const { return {*this}; }

    static constexpr uint32_t first() { return 0; }

    /// A table's work is the number of sets times the number of targets up to the sum of the entries.
    [[nodiscard]] constexpr uint64_t largest(stage when) const {
        if (when == stage::one_answer) {
            return UINT64_MAX;
        }
        const bool compiled = when == stage::compiled_table;
        const uint64_t targets = uint64_t{1} << ((compiled ? 23U : 35U) - entries.count);
        return smaller<uint64_t>(compiled ? 20'000 : 10'000'000,
                                 entries.sum() < targets ? UINT64_MAX : targets - 1);
    }

    [[nodiscard]] constexpr refusal problem() const { return entries.problem(); }

    /// The same rules, refused if they have too many entries for the compiler.
    [[nodiscard]] constexpr once_rules for_compiler() const {
        const bool fits = entries.count <= most_compiled_entries ||
                          (entries.bad_input.refused() && entries.bad_input.cause != error::too_many_moves);
        const refusal too_many{error::too_many_moves,
                               larger<int64_t>(entries.count, entries.bad_input.number),
                               most_compiled_entries};
        return fits ? *this : once_rules{{.bad_input = too_many}};
    }
};

template <auto Rules>
    requires same_as<unqualified<decltype(Rules)>, once_rules>
inline constexpr auto normal_form<Rules> = Rules.for_compiler();

} // namespace detail

namespace race {

/// The race in which whoever reaches or passes the target wins, and each entry is used at most once. A list
/// that cannot reach the target is a draw. Order does not matter; repeats do.
constexpr detail::once_rules once(const auto&... amounts) {
    return {detail::make_move_set<detail::most_once_entries, true>(amounts...)};
}

} // namespace race
} // namespace foregone
