// Checks remoteness, budgets and ranks in the divisor game. One entry of these tables does not follow from
// the earlier ones alone, so the proof works each position out again, by trial division and with no sieve.
#pragma once

#include <foregone/check/table_proof.hpp>
#include <foregone/games/divisor/variant_rules.hpp>

namespace foregone::detail {

/// These three keep what they learn of n in cell n, and give its value and the first move that earns it.
struct worked_out {
    uint32_t value = 0;
    uint32_t move = 0;
};

/// The value is the remoteness. The cell is twice that, plus 1 for a win.
constexpr worked_out work_out(const divisor_variant& rules, auto& memory, uint32_t n) {
    uint64_t quickest_win = UINT64_MAX;
    uint64_t slowest_loss = 0;
    rules.any_move(n, [&](uint32_t /*amount*/, uint64_t next) {
        const uint64_t later = memory[static_cast<uint32_t>(next)];
        if (later % 2 == 0) {
            quickest_win = later + 3 < quickest_win ? later + 3 : quickest_win;
        } else {
            slowest_loss = later + 1 > slowest_loss ? later + 1 : slowest_loss;
        }
        return false;
    });
    const uint64_t with_no_win = slowest_loss == 0 && rules.stuck_wins ? 1 : slowest_loss;
    memory.set(n, quickest_win != UINT64_MAX ? quickest_win : with_no_win);
    return {static_cast<uint32_t>(memory[n] / 2)};
}

/// Whoever is to move when the plies run out is stuck, unless the other ending can be forced sooner.
constexpr worked_out work_out(const divisor_budget& rules, auto& memory, uint32_t n) {
    work_out(rules.game, memory, n);
    const auto wins = [&](uint64_t at, uint32_t plies) {
        const uint64_t cell = memory[static_cast<uint32_t>(at)];
        const bool stuck_player_wins = rules.game.ending(0) == outcome::win;
        return cell / 2 < plies ? cell % 2 != 0 : plies % 2 == 0 ? stuck_player_wins : !stuck_player_wins;
    };
    worked_out found{wins(n, rules.cutoff)};
    if (found.value != 0 && rules.cutoff != 0) {
        rules.game.any_move(n, [&](uint32_t amount, uint64_t next) {
            return (found.move = wins(next, rules.cutoff - 1) ? 0 : amount) != 0;
        });
    }
    return found;
}

/// The value and the cell are the mover's rank.
constexpr worked_out work_out(const divisor_podium& rules, auto& memory, uint32_t n) {
    worked_out best{static_cast<uint32_t>(rules.players)};
    divisor::rules::any_move(n, [&](uint32_t amount, uint64_t next) {
        const auto rank = static_cast<uint32_t>(
            memory[static_cast<uint32_t>(next)] % static_cast<uint64_t>(rules.players) + 1);
        best = rank < best.value || best.move == 0 ? worked_out{rank, amount} : best;
        return best.value == 1;
    });
    memory.set(n, best.value);
    return best;
}

template <lookup_table Table, table_rules Rules>
    requires same_as<Rules, column_rules<divisor_variant, plies_left>> ||
             (divisor_variant_rules<root_type<Rules>> && !win_game<root_type<Rules>>)
struct proof<Table, Rules> : rules_proof<Table, Rules> {
    using proof::rules_proof::rules_proof;
    static constexpr proof_traits traits{.uses_memory = true};

    constexpr uint64_t steps() const { return this->last + 1; }
    constexpr uint64_t cells() const { return this->last + 1; }
    static constexpr uint32_t cost() { return 900 + lookup_cost<Table>; }

    constexpr bool holds(job_memory auto& memory, uint64_t n, auto& found) const {
        const worked_out truth = work_out(this->rules, memory, static_cast<uint32_t>(n));
        const uint32_t expected = same_as<Rules, moves_of<root_type<Rules>>> ? truth.move : truth.value;
        return n < this->first || this->agrees(n, static_cast<typename Rules::value_type>(expected), found);
    }
};

} // namespace foregone::detail
