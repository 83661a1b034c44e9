// Checks the race with single-use entries by working it out another way than the solver: for each set of
// unused entries, a row of bits by the amount that remains. Taking an entry shifts a row.
#pragma once

#include <foregone/check/table_proof.hpp>
#include <foregone/games/race/once_rules.hpp>

namespace foregone::detail {

/// The first steps fill the rows, one cell each, with a bit set where the mover loses. The rest compare.
template <lookup_table Table, table_rules Rules>
    requires same_as<root_type<Rules>, once_rules>
struct proof<Table, Rules> : rules_proof<Table, Rules> {
    using proof::rules_proof::rules;
    using proof::rules_proof::rules_proof;
    static constexpr proof_traits traits{.uses_memory = true, .most_compiled_work = 48'000'000};

    uint32_t sum = rules.entries.sum();
    uint32_t row_cells = static_cast<uint32_t>(smaller<uint64_t>(this->last, sum) / 64 + 1);

    constexpr refusal problem() const {
        return either(this->trouble, {cells() > uint64_t{1} << 27U ? error::past_limit : error::none,
                                      saturated(this->last)});
    }

    constexpr uint64_t cells() const { return uint64_t{row_cells} << rules.entries.count; }
    constexpr uint64_t steps() const { return cells() + this->last - this->first + 1; }
    constexpr uint32_t cost() const { return 48 + lookup_cost<Table> + 16 * rules.entries.count; }

    constexpr bool holds(job_memory auto& memory, uint64_t step, auto& found) const {
        if (step < cells()) {
            const auto cell = static_cast<uint32_t>(step);
            const uint64_t losses = losses_at(memory, cell / row_cells, cell % row_cells);
            *memory.write(cell) = losses;
            return true;
        }
        const uint64_t n = this->first + (step - cells());
        const uint32_t move = winning_move(memory, n);
        const outcome result = n > sum && rules.rule != race_ending::exact                  ? outcome::draw
                               : move != 0 || (n == 0 && rules.rule == race_ending::misere) ? outcome::win
                                                                                            : outcome::loss;
        const uint32_t expected = is_column<Rules> ? move : static_cast<uint32_t>(result);
        return this->agrees(n, static_cast<typename Rules::value_type>(expected), found);
    }

private:
    /// Cell `place` of the amounts from which taking `entry` out of `set` wins. Passing the target does so
    /// only under reach.
    constexpr uint64_t wins_by(const auto& memory, uint32_t set, unsigned entry, uint32_t place) const {
        const uint32_t amount = rules.entries.amounts[entry];
        const uint32_t from = (set ^ (uint32_t{1} << entry)) * row_cells + place - amount / 64;
        const uint64_t passing = rules.rule == race_ending::reach ? UINT64_MAX : 0;
        return (place >= amount / 64 ? memory[from] : passing) << (amount % 64) |
               (place > amount / 64 ? memory[from - 1] : passing) >> 1U >> (63 - amount % 64);
    }

    constexpr uint64_t losses_at(const auto& memory, uint32_t set, uint32_t place) const {
        uint64_t wins = 0;
        for (uint32_t rest = set; rest != 0; rest &= rest - 1) {
            wins |= wins_by(memory, set, FOREGONE_DETAIL_LOWEST_BIT(rest), place);
        }
        return place != 0 ? ~wins : (~wins & ~uint64_t{1}) | uint64_t{rules.rule != race_ending::misere};
    }

    constexpr uint32_t winning_move(const auto& memory, uint64_t n) const {
        if (n == 0 || (n > sum && rules.rule != race_ending::exact)) {
            return 0;
        }
        // Under exact, every target from the sum up lets all entries be played.
        const auto target = static_cast<uint32_t>(smaller<uint64_t>(n, sum));
        const uint32_t all = (uint32_t{1} << rules.entries.count) - 1;
        for (unsigned entry = 0; entry != rules.entries.count; ++entry) {
            if ((wins_by(memory, all, entry, target / 64) >> (target % 64) & 1U) != 0) {
                return rules.entries.amounts[entry];
            }
        }
        return 0;
    }
};

} // namespace foregone::detail
