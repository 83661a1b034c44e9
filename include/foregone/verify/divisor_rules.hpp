// Checks remoteness, budgets and ranks in the divisor game. One entry of these tables does not follow from
// the earlier ones alone, so the probe works each position out again, by trial division and with no sieve.
#pragma once

#include <foregone/divisor/variants.hpp>
#include <foregone/verify/oracles.hpp>

namespace foregone::detail {

/// Cell n is twice the remoteness, plus 1 for a win.
template <class Memory>
constexpr uint64_t work_out(const divisor_variant& rules, const Memory& memory, uint32_t n) {
    uint64_t quickest_win = UINT64_MAX;
    uint64_t slowest_loss = 0;
    rules.any_move(n, [&](uint32_t /*amount*/, uint64_t next) {
        const uint64_t after = memory[static_cast<uint32_t>(next)];
        if (after % 2 == 0) {
            quickest_win = after + 3 < quickest_win ? after + 3 : quickest_win;
        } else {
            slowest_loss = after + 1 > slowest_loss ? after + 1 : slowest_loss;
        }
        return false;
    });
    return quickest_win != UINT64_MAX              ? quickest_win
           : slowest_loss == 0 && rules.stuck_wins ? 1
                                                   : slowest_loss;
}

template <class Memory>
constexpr uint64_t work_out(const divisor_budget& rules, const Memory& memory, uint32_t n) {
    return work_out(rules.game, memory, n);
}

/// Cell n is the mover's rank.
template <class Memory>
constexpr uint64_t work_out(const divisor_podium& rules, const Memory& memory, uint32_t n) {
    const auto players = static_cast<uint64_t>(rules.players);
    uint64_t best = players;
    divisor::rules::any_move(n, [&](uint32_t /*amount*/, uint64_t next) {
        best = smaller(best, memory[static_cast<uint32_t>(next)] % players + 1);
        return best == 1;
    });
    return best;
}

constexpr timed_outcome meaning(const divisor_variant& rules, uint64_t cell,
                                uint32_t cutoff = unlimited_plies) {
    return {cell % 2 != 0, static_cast<uint32_t>(cell / 2), cutoff, rules.stuck_wins};
}

constexpr timed_outcome meaning(const divisor_budget& rules, uint64_t cell) {
    return meaning(rules.game, cell, rules.cutoff);
}

constexpr uint32_t meaning(const divisor_podium& /*rules*/, uint64_t cell) {
    return static_cast<uint32_t>(cell);
}

template <class Rules, lookup_table Table>
    requires same_as<Rules, column_rules<divisor_variant, remoteness_reader>> ||
             same_as<decltype(root_of(Rules{})), divisor_budget> ||
             same_as<decltype(root_of(Rules{})), divisor_podium>
struct rules_probe<Rules, Table> : covered {
    using report_type = report<typename Table::value_type, typename Rules::value_type>;

    const Table* table;
    Rules rules;

    constexpr rules_probe(const Table& checked, const Rules& by, covered range)
        : covered(range), table(&checked), rules(by) {
        first = larger<uint64_t>(first, 1);
        if (!outside.refused()) {
            outside = validate(
                by, last, __builtin_is_constant_evaluated() ? stage::compiled_table : stage::run_time_table);
        }
    }

    [[nodiscard]] constexpr uint64_t steps() const { return last + 1; }
    [[nodiscard]] constexpr uint64_t cells() const { return last + 1; }
    static constexpr uint32_t cost() { return 700 + lookup_cost_of<Table>; }

    template <class Memory>
    constexpr bool holds(Memory& memory, uint64_t n, report_type& found) const {
        const auto game = root_of(rules);
        const uint64_t cell = work_out(game, memory, static_cast<uint32_t>(n));
        *memory.write(static_cast<uint32_t>(n)) = cell;
        if (n < first) {
            return true;
        }
        const auto solution = [&](uint64_t at) { return meaning(game, memory[static_cast<uint32_t>(at)]); };
        typename Rules::value_type expected{};
        if constexpr (column<Rules>) {
            expected = Rules::reader::read(game, solution, n);
        } else {
            expected = static_cast<typename Rules::value_type>(solution(n));
        }
        return same_value((*table)[n], expected) || found.differs(n, (*table)[n], expected);
    }
};

} // namespace foregone::detail
