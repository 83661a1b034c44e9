// Checks a win game against its rules: a position wins exactly if some move leads to a loss. Moves only
// lower n, so by induction a table that passes is right.
#pragma once

#include <foregone/core/play.hpp>
#include <foregone/verify/oracles.hpp>

namespace foregone::detail {

/// Covers tables of outcomes, of bools and of winning moves.
template <class Rules, lookup_table Table>
    requires win_game<decltype(root_of(Rules{}))> &&
             (!column<Rules> || same_as<typename Rules::reader, winning_move_reader>)
struct rules_probe<Rules, Table> : covered {
    using value_type = typename Table::value_type;
    using report_type = report<value_type, value_type>;

    const Table* table;
    decltype(root_of(Rules{})) rules;

    constexpr rules_probe(const Table& checked, const Rules& by, covered range)
        : covered(range), table(&checked), rules(root_of(by)) {
        // Every earlier position may be consulted, so the table must start where the game does.
        if (problem_of(by).refused() || checked.first() != by.first()) {
            outside = problem_of(by).refused() ? problem_of(by) : refusal{error::below_first, by.first()};
        }
    }

    /// The divisor game tries up to sqrt(n) divisors and has up to 160 of them.
    [[nodiscard]] constexpr uint32_t cost() const {
        return (48 + lookup_cost_of<Table>)*(1 + larger<uint32_t>(rules.moves_tried(), bit_width(last)));
    }

    template <class Memory>
    constexpr bool holds(Memory& /*memory*/, uint64_t step, report_type& found) const {
        const uint64_t n = first + step;
        const auto expected = static_cast<value_type>(expected_at(n));
        return (*table)[n] == expected || found.differs(n, (*table)[n], expected);
    }

private:
    [[nodiscard]] constexpr bool ends_in_a_win(uint64_t n) const {
        return rules.ending(n) == outcome::win && !rules.any_move(n, [](uint32_t, uint64_t) { return true; });
    }

    [[nodiscard]] constexpr uint32_t expected_at(uint64_t n) const {
        if constexpr (column<Rules>) {
            return first_winning_move(rules, n, [this](uint64_t next) {
                return (next < rules.first() || (*table)[next] == 0) && !ends_in_a_win(next);
            });
        } else {
            const auto leads_to_loss = [this](uint32_t, uint64_t next) {
                return next < rules.first() ? !ends_in_a_win(next) : (*table)[next] == value_type{};
            };
            return rules.any_move(n, leads_to_loss) || ends_in_a_win(n) ? 1 : 0;
        }
    }
};

} // namespace foregone::detail
