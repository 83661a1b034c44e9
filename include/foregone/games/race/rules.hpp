// Race to a target: players take turns adding one of the listed moves to a total. Tables are indexed by
// the target, which is also the amount that remains in a game under way.
#pragma once

#include <foregone/games/play/move_set.hpp>
#include <foregone/games/play/rules.hpp>

namespace foregone {
namespace detail {

enum class race_ending : uint8_t { reach, exact, misere };

template <uint32_t Capacity>
struct race_rules {
    using value_type = outcome;

    move_set<Capacity> moves;
    race_ending rule = race_ending::reach;

    /// Whoever reaches or passes the target loses.
    [[nodiscard]] constexpr race_rules misere() const { return {moves, race_ending::misere}; }

    /// Passing the target is illegal, and whoever cannot move loses.
    [[nodiscard]] constexpr race_rules exact() const { return {moves, race_ending::exact}; }

    /// The column of winning moves, 0 where none wins.
    [[nodiscard]] constexpr moves_of<race_rules> winning_move() const { return {*this}; }

    static constexpr uint32_t first() { return 0; }

    static constexpr uint64_t largest(stage when) { return limit_at(when, 2'000'000, 100'000'000); }

    [[nodiscard]] constexpr refusal problem() const { return moves.problem(); }
    [[nodiscard]] constexpr uint32_t lookback() const { return moves.largest(); }
    [[nodiscard]] constexpr uint32_t moves_tried() const { return moves.count; }

    [[nodiscard]] constexpr uint64_t last_to_check(uint32_t preperiod, uint32_t period) const {
        return uint64_t{preperiod} + period + lookback();
    }

    constexpr bool any_move(uint64_t n, const auto& test) const {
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
    requires same_as<unqualified<decltype(Rules)>, race_rules<Rules.moves.capacity>>
inline constexpr auto normal_form<Rules> =
    race_rules<Rules.moves.count>{Rules.moves.template trimmed<Rules.moves.count>(), Rules.rule};

} // namespace detail

namespace race {

/// Whoever reaches or passes the target wins. It takes integers or one list, in any order and with repeats.
template <class... Amounts>
constexpr detail::race_rules<detail::room_for<Amounts...>> moves(const Amounts&... amounts) {
    return {detail::make_move_set<detail::room_for<Amounts...>>(amounts...)};
}

} // namespace race
} // namespace foregone
