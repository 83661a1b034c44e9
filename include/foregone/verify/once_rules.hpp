// Checks the race with single-use entries by working it out another way than the solver: for each set of
// unused entries, a row of bits by the amount that remains. Taking an entry shifts a row.
#pragma once

#include <foregone/race/once.hpp>
#include <foregone/verify/oracles.hpp>

namespace foregone::detail {

/// The first steps fill the rows, one cell each, with a bit set where the mover loses. The rest compare.
template <class Rules, lookup_table Table>
    requires same_as<decltype(root_of(Rules{})), once_rules>
struct rules_probe<Rules, Table> : covered {
    using report_type = report<typename Table::value_type, typename Rules::value_type>;

    const Table* table;
    once_rules rules;
    uint32_t sum;
    uint32_t row_cells;

    constexpr rules_probe(const Table& checked, const Rules& by, covered range)
        : covered(range), table(&checked), rules(root_of(by)), sum(sum_of(rules.entries)),
          row_cells(static_cast<uint32_t>(smaller<uint64_t>(last, sum) / 64 + 1)) {
        if (rules.problem().refused()) {
            outside = rules.problem();
        } else if (__builtin_is_constant_evaluated() && cells() > 65'536) {
            outside = {error::too_much_to_compile, shown(last)};
        } else if (cells() > uint64_t{1} << 27U) {
            outside = {error::past_limit, shown(last)};
        }
    }

    [[nodiscard]] constexpr uint64_t cells() const { return uint64_t{row_cells} << rules.entries.count; }
    [[nodiscard]] constexpr uint64_t steps() const { return cells() + covered::steps(); }
    [[nodiscard]] constexpr uint32_t cost() const {
        return 48 + lookup_cost_of<Table> + 16 * rules.entries.count;
    }

    template <class Memory>
    constexpr bool holds(Memory& memory, uint64_t step, report_type& found) const {
        if (step < cells()) {
            const auto cell = static_cast<uint32_t>(step);
            const uint64_t losses = losses_at(memory, cell / row_cells, cell % row_cells);
            *memory.write(cell) = losses;
            return true;
        }
        const uint64_t n = first + (step - cells());
        typename Rules::value_type expected{};
        if constexpr (column<Rules>) {
            expected = verdict_at(memory, n).winning_move;
        } else {
            expected = verdict_at(memory, n).result;
        }
        return same_value((*table)[n], expected) || found.differs(n, (*table)[n], expected);
    }

private:
    /// Cell `place` of the amounts from which taking `entry` out of `set` wins. Passing the target does so
    /// only under reach.
    template <class Memory>
    [[nodiscard]] constexpr uint64_t wins_by(const Memory& memory, uint32_t set, unsigned entry,
                                             uint32_t place) const {
        const uint32_t amount = rules.entries.amounts[entry];
        const uint32_t from = (set ^ (uint32_t{1} << entry)) * row_cells + place - amount / 64;
        const uint64_t passing = rules.rule == race_ending::reach ? UINT64_MAX : 0;
        return (place >= amount / 64 ? memory[from] : passing) << (amount % 64) |
               (place > amount / 64 ? memory[from - 1] : passing) >> 1U >> (63 - amount % 64);
    }

    template <class Memory>
    [[nodiscard]] constexpr uint64_t losses_at(const Memory& memory, uint32_t set, uint32_t place) const {
        uint64_t wins = 0;
        for (uint32_t rest = set; rest != 0; rest &= rest - 1) {
            wins |= wins_by(memory, set, static_cast<unsigned>(__builtin_ctzl(rest)), place);
        }
        return place != 0 ? ~wins : (~wins & ~uint64_t{1}) | uint64_t{rules.rule != race_ending::misere};
    }

    template <class Memory>
    [[nodiscard]] constexpr once_verdict verdict_at(const Memory& memory, uint64_t n) const {
        if (n == 0) {
            return {rules.rule == race_ending::misere ? outcome::win : outcome::loss, 0};
        }
        if (n > sum && rules.rule != race_ending::exact) {
            return {outcome::draw, 0};
        }
        // Under exact, every target from the sum up lets all entries be played.
        const auto target = static_cast<uint32_t>(smaller<uint64_t>(n, sum));
        const uint32_t all = (uint32_t{1} << rules.entries.count) - 1;
        for (unsigned entry = 0; entry != rules.entries.count; ++entry) {
            if ((wins_by(memory, all, entry, target / 64) >> (target % 64) & 1U) != 0) {
                return {outcome::win, rules.entries.amounts[entry]};
            }
        }
        return {outcome::loss, 0};
    }
};

} // namespace foregone::detail
