// A layout for games with a proved period: it stores the preperiod and one period, and answers every
// 64-bit index. N limits the search for the proof.
#pragma once

#include <foregone/core/period.hpp>
#include <foregone/layout/packed.hpp>

namespace foregone {

struct periodic {};

namespace detail {

template <class Rules>
concept has_periods = requires(const Rules rules) { root_of(rules).period_solver(uint32_t{}); };

/// A column looks back from n, so it starts to repeat `lookback()` later than the values it reads.
template <game_rules Rules>
constexpr proved_period period_of(const Rules& rules, proved_period of_root) {
    if constexpr (column<Rules>) {
        of_root.preperiod += rules.base.lookback() + 1;
    }
    return of_root;
}

template <auto Rules, uint32_t Limit>
struct period_start {
    static constexpr auto job() { return Rules.period_solver(Limit); }
};

template <auto Rules, uint32_t Limit>
struct storage<periodic, Rules, Limit> {
    using search = period_start<root_of(Rules), Limit>;

    static constexpr proved_period found = finished<search>::state.work.period();
    static constexpr proved_period period = found.length != 0 ? period_of(Rules, found) : proved_period{0, 1};

    using cells = flash_cells<decltype(select_values<Rules, period.preperiod + period.length - 1, search>())>;

    static constexpr uint32_t bytes = cells::bytes;

    /// Divides in the caller's own width: a 64-bit remainder is a library call on small targets.
    template <class Index>
    [[gnu::always_inline]] static constexpr auto read(Index index) {
        constexpr uint32_t preperiod = period.preperiod;
        constexpr uint32_t length = period.length;
        using number = conditional<preperiod + length <= static_cast<Index>(-1), Index, uint32_t>;
        constexpr auto start = static_cast<number>(preperiod);
        number folded = index;
        if (start == 0 || folded >= start) {
            folded = start + (folded - start) % static_cast<number>(length);
        }
        return cells::read(static_cast<typename cells::index_type>(folded));
    }
};

} // namespace detail
} // namespace foregone
