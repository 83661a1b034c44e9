// Subtraction games: a move takes one of the listed amounts from a heap.
#pragma once

#include <foregone/games/heap/rules.hpp>
#include <foregone/games/play/move_set.hpp>

namespace foregone {
namespace detail {

template <uint32_t Capacity>
struct subtraction_rules {
    using value_type = uint32_t;

    move_set<Capacity> removals;

    static constexpr uint32_t first() { return 0; }

    /// The compiler's work grows with heaps times moves.
    [[nodiscard]] constexpr uint64_t largest(stage when) const {
        return limit_at(when, 800'000 / larger<uint32_t>(removals.count, 8), largest_solved_heap);
    }

    [[nodiscard]] constexpr refusal problem() const { return removals.problem(); }

    [[nodiscard]] constexpr uint64_t last_to_check(uint32_t preperiod, uint32_t period) const {
        return uint64_t{preperiod} + period + removals.largest() - 1;
    }

    [[nodiscard]] constexpr uint32_t most_options(uint32_t /*n*/) const { return removals.count; }

    template <class Size>
    constexpr bool any_option(Size n, const auto& test) const {
        for (uint32_t i = 0; i != removals.count && removals.amounts[i] <= n; ++i) {
            if (test(static_cast<Size>(n - removals.amounts[i]), Size{0})) {
                return true;
            }
        }
        return false;
    }
};

template <auto Rules>
    requires same_as<unqualified<decltype(Rules)>, subtraction_rules<Rules.removals.capacity>>
inline constexpr auto normal_form<Rules> =
    subtraction_rules<Rules.removals.count>{Rules.removals.template trimmed<Rules.removals.count>()};

} // namespace detail

namespace heap {

/// The game in which a move takes one of these amounts, as for `race::moves`.
template <class... Amounts>
constexpr detail::subtraction_rules<detail::room_for<Amounts...>> subtract(const Amounts&... amounts) {
    return {detail::make_move_set<detail::room_for<Amounts...>>(amounts...)};
}

} // namespace heap
} // namespace foregone
