// Race to a target: players take turns adding one of the listed moves to a total. Tables are indexed by
// the target, which is also the amount that remains in a game under way.
#pragma once

#include <foregone/layout/table.hpp>
#include <foregone/race/solver.hpp>

namespace foregone {
namespace detail {

template <uint32_t Capacity>
struct race_rules {
    using value_type = outcome;

    /// One answer looks this far for a period.
    static constexpr uint32_t period_limit = uint32_t{1} << 27U;

    move_set<Capacity> moves;
    race_ending rule = race_ending::reach;

    /// Whoever reaches or passes the target loses.
    [[nodiscard]] constexpr race_rules misere() const { return {moves, race_ending::misere}; }

    /// Passing the target is illegal, and whoever cannot move loses.
    [[nodiscard]] constexpr race_rules exact() const { return {moves, race_ending::exact}; }

    /// The column of winning moves, 0 where none wins.
    [[nodiscard]] constexpr column_rules<race_rules, winning_move_reader> winning_move() const {
        return {*this};
    }

    static constexpr uint32_t first() { return 0; }

    static constexpr uint64_t largest(stage when) {
        return when == stage::compiled_table   ? 2'000'000
               : when == stage::run_time_table ? 100'000'000
                                               : UINT64_MAX;
    }

    [[nodiscard]] constexpr refusal problem() const { return moves.problem(); }
    [[nodiscard]] constexpr uint32_t lookback() const { return moves.largest(); }
    [[nodiscard]] constexpr uint32_t moves_tried() const { return moves.count; }
    [[nodiscard]] constexpr race_solver<Capacity> solver(uint32_t last) const { return {moves, rule, last}; }

    [[nodiscard]] constexpr period_search<race_solver<Capacity>> period_solver(uint32_t limit) const {
        return {solver(limit), limit};
    }

    [[nodiscard]] constexpr cycle_search<race_solver<Capacity>> answer_solver(uint64_t n) const {
        // After the proof it runs on for up to one period.
        const auto last = static_cast<uint32_t>(smaller(n, uint64_t{2} * period_limit));
        return {{moves, rule, last, true}, lookback(), n, period_limit};
    }

    template <class Test>
    constexpr bool any_move(uint64_t n, const Test& test) const {
        for (uint32_t i = 0; i != moves.count && n != 0; ++i) {
            const uint32_t amount = moves.amounts[i];
            if ((amount <= n || rule != race_ending::exact) && test(amount, amount <= n ? n - amount : 0)) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] constexpr outcome ending(uint64_t /*n*/) const {
        return rule == race_ending::misere ? outcome::win : outcome::loss;
    }
};

template <auto Rules>
    requires same_as<decltype(Rules.rule), race_ending> && requires { Rules.period_limit; }
inline constexpr auto canonical<Rules> =
    race_rules<Rules.moves.count>{Rules.moves.template trimmed<Rules.moves.count>(), Rules.rule};

} // namespace detail

namespace race {

/// The race in which whoever reaches or passes the target wins. Order and repeats do not matter.
template <detail::integer... Amounts>
constexpr detail::race_rules<sizeof...(Amounts)> moves(Amounts... amounts) {
    return {detail::make_move_set<sizeof...(Amounts)>(amounts...)};
}

/// The same from an array or container, whose length may be known only at run time.
template <detail::integer_range Range>
constexpr detail::race_rules<detail::most_moves> moves(const Range& amounts) {
    return {detail::make_move_set<detail::most_moves>(amounts)};
}

/// `table<moves(Moves...), N>` read as bool: whether the first player wins each target from 0 to N.
template <int64_t N, int64_t... Moves>
FOREGONE_DETAIL_FLASH inline constexpr detail::table_handle<detail::canonical<moves(Moves...)>, N, packed,
                                                            bool>
    wins{};

} // namespace race
} // namespace foregone
