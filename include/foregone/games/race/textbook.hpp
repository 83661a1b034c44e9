// The textbook methods that only the race has. Each is for targets up to 10^6.
#pragma once

#include <foregone/games/play/textbook.hpp>
#include <foregone/games/race/rules.hpp>

namespace foregone::reference {

/// Sweeps totals down from the target: each that loses makes a win of every total one move below it.
template <uint32_t Capacity>
constexpr result<bool> running_totals(const detail::race_rules<Capacity>& rules,
                                      detail::integer_argument auto target) {
    return detail::by_textbook(rules, target, detail::longest_sweep, [&](uint64_t goal, auto& wins) {
        wins[goal] = rules.rule == detail::race_ending::misere;
        for (uint64_t total = goal + 1; total-- != 0;) {
            if (rules.rule == detail::race_ending::reach && total != goal &&
                total + rules.moves.largest() >= goal) {
                wins[total] = 1;
            }
            for (const uint32_t amount : rules.moves) {
                if (wins[total] == 0 && amount <= total) {
                    wins[total - amount] = 1;
                }
            }
        }
        return wins[0] != 0;
    });
}

/// Whether some moves add up to exactly the target. This is not who wins.
template <uint32_t Capacity>
constexpr result<bool> reachable(const detail::race_rules<Capacity>& rules,
                                 detail::integer_argument auto target) {
    return detail::by_textbook(rules, target, detail::longest_sweep, [&](uint64_t goal, auto& reached) {
        const auto exact = rules.exact();
        for (uint64_t total = 0; total <= goal; ++total) {
            reached[total] = total == 0 || exact.any_move(total, [&](uint32_t /*amount*/, uint64_t before) {
                return reached[before] != 0;
            });
        }
        return reached[goal] != 0;
    });
}

} // namespace foregone::reference
